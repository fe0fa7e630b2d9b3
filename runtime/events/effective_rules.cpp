#include "runtime/events/effective_rules.h"

#include <algorithm>

namespace waygate {
namespace {

bool concernsBlack(EventKind kind) {
    using enum EventKind;
    return kind == BlackOpened || kind == BlackFadingIn || kind == BlackClosed || kind == BlackSkipped;
}

EffectiveRule inForce(LogRule rule, EventKind kind, std::optional<std::size_t> projectIndex) {
    EffectiveRule effective{std::move(rule), kind, {}, projectIndex};
    for (const std::string& prefix : effective.rule.prefixes) {
        effective.patterns.push_back(LogPattern::parse(prefix));
    }
    return effective;
}

void shareOwners(std::vector<EffectiveRule>& rules) {
    std::map<std::string, std::string> owners;
    for (const EffectiveRule& each : rules) {
        if (concernsBlack(each.kind)) {
            owners.insert(each.rule.owners.begin(), each.rule.owners.end());
        }
    }
    for (EffectiveRule& each : rules) {
        if (concernsBlack(each.kind)) {
            each.rule.owners.insert(owners.begin(), owners.end());
        }
    }
}

} // namespace

std::string_view EffectiveRule::keyOf(Field field) const {
    const std::string_view own = specOf(field).key;
    for (const auto& [name, key] : rule.fields) {
        if (name == own) {
            return key;
        }
    }
    return own;
}

std::optional<Field> EffectiveRule::fieldFor(std::string_view name) const {
    std::optional<Field> byOwnKey;
    for (const Field field : specOf(kind).fields) {
        if (keyOf(field) == name) {
            return field;
        }
        if (specOf(field).key == name) {
            byOwnKey = field;
        }
    }
    return byOwnKey;
}

LogRule builtInRule(EventKind kind) {
    const EventSpec& spec = specOf(kind);
    LogRule rule{std::string(spec.name), {spec.prefixes.begin(), spec.prefixes.end()}, {}, {}, {}};
    if (kind == EventKind::RebornBelowMinZ) {
        rule.fields = {{"currentZ", "当前Z"}, {"minZ", "最小Z"}};
    }
    // Games print these words too, and only the engine's line means what they say.
    if (kind == EventKind::Browse || kind == EventKind::MapLoadStarted || kind == EventKind::SeamlessTravelStarted ||
        kind == EventKind::BuildNamed || kind == EventKind::GuestJoined) {
        rule.when.emplace(categoryCondition, spec.category);
    }
    return rule;
}

std::vector<EffectiveRule> effectiveRules(const LogRules& project) {
    std::vector<EffectiveRule> rules;
    for (std::size_t index = 0; index < project.rules.size(); ++index) {
        if (const std::optional<EventKind> kind = eventKindNamed(project.rules[index].event)) {
            rules.push_back(inForce(project.rules[index], *kind, index));
        }
    }
    for (const EventSpec& spec : eventTable()) {
        if (spec.origin != EventOrigin::Detail &&
            std::ranges::find(rules, spec.kind, &EffectiveRule::kind) == rules.end()) {
            rules.push_back(inForce(builtInRule(spec.kind), spec.kind, std::nullopt));
        }
    }
    shareOwners(rules);
    return rules;
}

} // namespace waygate
