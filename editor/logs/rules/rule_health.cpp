#include "editor/logs/rules/rule_health.h"

#include "runtime/events/log_value.h"

namespace waygate {
namespace {

/// The plainest line that the prefix fits. Whatever outbids the prefix here does so on every line.
std::optional<RuleMatch> matchPlainest(const RuleMatcher& matcher, const EffectiveRule& rule,
                                       const LogPattern& pattern) {
    std::string message = pattern.beginning;
    for (const LogPattern::Capture& capture : pattern.captures) {
        const auto condition = rule.rule.when.find(capture.name);
        message += (condition == rule.rule.when.end() ? "\x01" : condition->second) + capture.literalAfter;
    }
    std::string category = "\x01";
    std::string module = "\x01";
    for (const auto& [name, value] : rule.rule.when) {
        if (name == categoryCondition || name == moduleCondition) {
            (name == categoryCondition ? category : module) = value;
        } else {
            const std::optional<Field> field = rule.fieldFor(name);
            message += " [" + (field ? std::string(rule.keyOf(*field)) : name) + ": " + escapeLogValue(value) + "]";
        }
    }
    const std::string text = category + module + message;
    ParsedLine line;
    line.category = std::string_view(text).substr(0, category.size());
    line.module = std::string_view(text).substr(category.size(), module.size());
    line.message = std::string_view(text).substr(category.size() + module.size());
    return matcher.match(line);
}

} // namespace

std::optional<std::size_t> RuleHealth::shadowedBy() const {
    const auto found =
        std::ranges::find_if(prefixes, [](const PrefixHealth& each) { return each.shadowedBy.has_value(); });
    return found == prefixes.end() ? std::nullopt : found->shadowedBy;
}

std::vector<RuleHealth> healthOfRules(const RuleMatcher& matcher, std::span<const ClientLog> logs) {
    std::vector<RuleHealth> health;
    for (const EffectiveRule& rule : matcher.rules()) {
        RuleHealth own;
        for (const LogPattern& pattern : rule.patterns) {
            const std::optional<RuleMatch> winner = matchPlainest(matcher, rule, pattern);
            own.prefixes.push_back(
                {0, winner && winner->rule != health.size() ? std::optional<std::size_t>(winner->rule) : std::nullopt});
        }
        health.push_back(std::move(own));
    }
    for (const ClientLog& log : logs) {
        for (const LogHit& hit : log.scan->hits) {
            ++health[hit.rule].hits;
            ++health[hit.rule].prefixes[hit.prefix].hits;
        }
    }
    return health;
}

std::vector<Message> ruleWarnings(const LogSet& logs) {
    const std::vector<EffectiveRule>& rules = logs.matcher->rules();
    const std::vector<RuleHealth> health = healthOfRules(*logs.matcher, logs.logs);
    std::vector<Message> warnings;
    for (std::size_t index = 0; index < rules.size() && rules[index].projectIndex; ++index) {
        const std::string& event = rules[index].rule.event;
        if (const std::optional<std::size_t> other = health[index].shadowedBy()) {
            warnings.push_back(
                Text("logs.rule_shadowed",
                     "A prefix of the rule for {event} is shadowed: the rule for {other} takes its lines.")
                    .with("event", event)
                    .with("other", rules[*other].rule.event));
        } else if (health[index].hits == 0) {
            warnings.push_back(
                Text("logs.rule_unused", "The rule for {event} matches no line of these logs.").with("event", event));
        }
    }
    return warnings;
}

} // namespace waygate
