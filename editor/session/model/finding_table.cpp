#include "editor/session/model/finding_table.h"

#include <algorithm>

namespace waygate {

std::span<const FindingSpec> findingTable() {
    static constexpr std::array table{
#define WAYGATE_FINDING(Name, severity, subject, term, meaning, advice)                                                \
    FindingSpec{FindingCode::Name, (term).english, Severity::severity, FindingSubject::subject, term, meaning, advice},
#include "editor/session/model/findings.def"
#undef WAYGATE_FINDING
    };
    return table;
}

Finding makeFinding(FindingCode code, Message message, Message cause) {
    const FindingSpec& spec = specOf(code);
    return {std::string(spec.name), spec.severity, std::move(message), std::move(cause), spec.advice};
}

const FindingSpec& specOf(FindingCode code) {
    return findingTable()[static_cast<std::size_t>(code)];
}

std::optional<FindingCode> findingCodeNamed(std::string_view name) {
    const auto table = findingTable();
    const auto found = std::ranges::find(table, name, &FindingSpec::name);
    return found == table.end() ? std::nullopt : std::optional(found->code);
}

} // namespace waygate
