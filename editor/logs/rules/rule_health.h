#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

struct PrefixHealth {
    std::int64_t hits = 0;
    std::optional<std::size_t> shadowedBy; ///< a rule that takes every line that this prefix fits
};

struct RuleHealth {
    std::int64_t hits = 0;
    std::vector<PrefixHealth> prefixes;

    /// The rule that shadows the first of its shadowed prefixes.
    [[nodiscard]] std::optional<std::size_t> shadowedBy() const;
};

/// One for each of the matcher's rules. With no logs, only the shadows are known.
std::vector<RuleHealth> healthOfRules(const RuleMatcher& matcher, std::span<const ClientLog> logs);

/// For each of the project's own rules that is shadowed or never hit, a sentence that says so.
std::vector<Message> ruleWarnings(const LogSet& logs);

} // namespace waygate
