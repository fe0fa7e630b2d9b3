#include "runtime/fields/reason_rows.h"

#include "runtime/fields/field_declaration.h"

namespace waygate {
namespace {

constexpr Text typeLabel = Text("label.type", "Type");
constexpr Text asksForBlackLabel = Text("label.asks_for_black", "Asks for black");

Message rowInconsistency(const void* object) {
    const auto& row = *static_cast<const ReasonRow*>(object);
    if (row.id || row.removed || reasonNamed(defaultReasons(), row.name)) {
        return {};
    }
    return Text("field.new_reason_id", "\"{name}\" is a new reason, so it needs an id.").with("name", row.name);
}

} // namespace

template <>
const Schema& schemaOf<Reason>() {
    using namespace declare;
    static const Schema schema{fieldsOf<Reason>({
                                   value<&Reason::id>("id", idLabel).range(0, largestInt),
                                   value<&Reason::name>("name", nameLabel).refers(Refers::Itself).required(),
                                   value<&Reason::type>("type", typeLabel).numbered(),
                                   value<&Reason::asksForBlack>("asks_for_black", asksForBlackLabel),
                               }),
                               "name"};
    return schema;
}

template <>
const Schema& schemaOf<ReasonRow>() {
    using namespace declare;
    static const Schema schema{fieldsOf<ReasonRow>({
                                   value<&ReasonRow::id>("id", idLabel).range(0, largestInt),
                                   value<&ReasonRow::name>("name", nameLabel).refers(Refers::Itself).required(),
                                   value<&ReasonRow::type>("type", typeLabel).numbered(),
                                   value<&ReasonRow::asksForBlack>("asks_for_black", asksForBlackLabel),
                                   value<&ReasonRow::removed>("removed", Text("label.removed", "Removed")),
                               }),
                               "name", rowInconsistency};
    return schema;
}

template <>
const Schema& schemaOf<ReasonRows>() {
    using namespace declare;
    static const Schema schema{
        fieldsOf<ReasonRows>({objects<&ReasonRows::rows>("reasons", Text("label.reasons", "Reasons"))})};
    return schema;
}

std::optional<Reason> reasonNamed(const std::vector<Reason>& reasons, const std::string& name) {
    const auto found = std::ranges::find(reasons, name, &Reason::name);
    return found == reasons.end() ? std::nullopt : std::optional(*found);
}

Reason reasonFrom(const ReasonRow& row) {
    const Reason base = reasonNamed(defaultReasons(), row.name).value_or(Reason{});
    return {row.id.value_or(base.id), row.name, row.type.value_or(base.type),
            row.asksForBlack.value_or(base.asksForBlack)};
}

std::vector<Reason> reasonsFrom(const ReasonRows& file) {
    std::vector<Reason> reasons = defaultReasons();
    for (const ReasonRow& row : file.rows) {
        const auto found = std::ranges::find(reasons, row.name, &Reason::name);
        if (row.removed) {
            reasons.erase(found, found == reasons.end() ? found : found + 1);
        } else if (found == reasons.end()) {
            reasons.push_back(reasonFrom(row));
        } else {
            *found = reasonFrom(row);
        }
    }
    return reasons;
}

} // namespace waygate
