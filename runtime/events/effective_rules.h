#pragma once

#include "runtime/config/log_rules.h"
#include "runtime/events/event_table.h"
#include "runtime/events/log_pattern.h"

namespace waygate {

/// In a rule's `when`, these two name parts of the line's header. A line that lacks the part passes.
inline constexpr std::string_view categoryCondition = "category";
inline constexpr std::string_view moduleCondition = "module";

/// A rule that is in force.
struct EffectiveRule {
    LogRule rule;
    EventKind kind{};
    std::vector<LogPattern> patterns;        ///< one for each of the rule's prefixes
    std::optional<std::size_t> projectIndex; ///< into LogRules::rules; none if the rule is built in

    /// The line's key, or the capture's name, that holds the field.
    [[nodiscard]] std::string_view keyOf(Field field) const;
    /// The event's field that a key, a capture or a condition stands for.
    [[nodiscard]] std::optional<Field> fieldFor(std::string_view name) const;
};

/// Without prefixes for a detail event.
LogRule builtInRule(EventKind kind);

/// The project's rules in their order, then the built-in rule of every other event. A rule for an unknown event is
/// left out. Names for black's owners that one rule gives hold for all of black's events.
std::vector<EffectiveRule> effectiveRules(const LogRules& project);

} // namespace waygate
