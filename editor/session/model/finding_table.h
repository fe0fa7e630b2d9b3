#pragma once

#include "editor/session/model/finding.h"

namespace waygate {

enum class FindingCode {
#define WAYGATE_FINDING(Name, ...) Name,
#include "editor/session/model/findings.def"
#undef WAYGATE_FINDING
};

/// Whether a finding is a fault of the game, or a limit of how its logs were read.
enum class FindingSubject { Game, Reading };

struct FindingSpec {
    FindingCode code;
    std::string_view name; ///< a Finding's `code`
    Severity severity;
    FindingSubject subject;
    Text term;
    Text meaning;
    Text advice;
};

/// In the order of FindingCode.
std::span<const FindingSpec> findingTable();

const FindingSpec& specOf(FindingCode code);
std::optional<FindingCode> findingCodeNamed(std::string_view name);

/// A finding with the table's severity and advice.
Finding makeFinding(FindingCode code, Message message, Message cause = {});

} // namespace waygate
