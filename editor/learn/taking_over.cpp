#include "editor/learn/taking_over.h"

#include "editor/document/document.h"
#include "editor/logs/rules/rule_edits.h"
#include "runtime/fields/field_table.h"

#include <algorithm>
#include <set>

namespace waygate {
namespace {

bool sameReading(const LogRule& one, const LogRule& other) {
    return std::tie(one.event, one.fields, one.when) == std::tie(other.event, other.fields, other.when);
}

/// Whether a prefix that was learned before has been replaced: reworded, narrowed, or read in another way.
bool isReplaced(const LogRule& rule, const std::string& prefix, const Learning& learning) {
    bool replaced = false;
    for (const LearnedRule& learned : learning.rules) {
        if (learned.applied() && learned.rule.event == rule.event) {
            if (learned.prefix() == prefix) {
                return false;
            }
            replaced = replaced || (!learned.inProject &&
                                    (learned.prefix().starts_with(prefix) || prefix.starts_with(learned.prefix()) ||
                                     std::ranges::count(learning.goneFromSource, prefix) > 0));
        }
    }
    return replaced;
}

LogRules withLearnedRules(LogRules rules, const Learning& learning) {
    for (LogRule& rule : rules.rules) {
        std::erase_if(rule.prefixes, [&](const std::string& prefix) {
            return rule.sources.contains(prefix) && isReplaced(rule, prefix, learning) &&
                   rule.sources.erase(prefix) > 0;
        });
    }
    std::erase_if(rules.rules, [](const LogRule& rule) { return rule.prefixes.empty(); });

    std::set<std::pair<EventKind, std::string>> placed;
    for (const LearnedRule& learned : learning.rules) {
        const std::string prefix(learned.prefix());
        if (!learned.applied() || prefix.empty() || !placed.emplace(learned.kind, prefix).second) {
            continue;
        }
        const auto holds = [&](const LogRule& rule) {
            return (learned.inProject ? rule.event == learned.rule.event : sameReading(rule, learned.rule)) &&
                   std::ranges::count(rule.prefixes, prefix) > 0;
        };
        if (!learned.inProject) {
            rules = withRuleAdded(std::move(rules), learned.rule, {});
        }
        const auto rule = std::ranges::find_if(rules.rules, holds);
        if (rule != rules.rules.end() && (!learned.inProject || rule->sources.contains(prefix))) {
            rule->sources[prefix] = learned.place.text();
            // The game's new names come in, and what a person has added or corrected stays.
            rule->owners.insert(learned.rule.owners.begin(), learned.rule.owners.end());
            for (const auto& [field, key] : learned.rule.fields) {
                rule->fields[field] = key;
            }
        }
    }
    return rules;
}

} // namespace

Status takeOver(Document& document, const Learning& learning) {
    Constants constants = document.project().constants;
    for (const LearnedConstant& constant : learning.constants) {
        if (constant.applied() && constant.canBeTaken()) {
            if (Status set = setValue(constants, constant.field->key, constant.value); !set) {
                return set;
            }
        }
    }
    const LogRules rules = withLearnedRules(document.project().logRules, learning);
    return document.edit(Text("learn.edit", "Learn from the source"), [&]() -> Status {
        const Status set =
            constants == document.project().constants ? Status(Done{}) : document.setConstants(constants);
        return !set || rules == document.project().logRules ? set : document.setLogRules(rules);
    });
}

} // namespace waygate
