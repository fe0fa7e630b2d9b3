#include "editor/logs/rules/rule_edits.h"

#include "editor/base/ascii.h"
#include "editor/logs/rules/event_words.h"

namespace waygate {
namespace {

const CandidateField* fieldThatHolds(const RuleCandidate& candidate, Field field, const std::set<std::string>& taken) {
    const auto first = [&](const std::function<bool(const CandidateField&)>& wanted) -> const CandidateField* {
        const auto found = std::ranges::find_if(
            candidate.fields, [&](const CandidateField& each) { return !taken.contains(each.key) && wanted(each); });
        return found == candidate.fields.end() ? nullptr : &*found;
    };
    const CandidateField* found = first([&](const CandidateField& each) {
        return soundsLikeField(each.key, field) && readValue(specOf(field).type, each.values.front());
    });
    if (!found && field == Field::Owner) {
        found = first([](const CandidateField& each) {
            return std::ranges::any_of(each.values,
                                       [](const std::string& value) { return guessOwner(value).has_value(); });
        });
    }
    return found;
}

/// Where no name sounds like the teleport, its own is the one that is usual during teleports.
std::map<std::string, std::string> ownersOf(const CandidateField& field) {
    std::map<std::string, std::string> owners;
    bool teleportIsNamed = false;
    for (const std::string& value : field.values) {
        const std::optional<Mover> ours = guessOwner(value);
        teleportIsNamed = teleportIsNamed || ours == Mover::Teleport;
        if (ours && nameOf(*ours) != value) {
            owners.emplace(value, nameOf(*ours));
        }
    }
    if (!teleportIsNamed && !field.usualValue.empty() && !guessOwner(field.usualValue)) {
        owners.emplace(field.usualValue, nameOf(Mover::Teleport));
    }
    return owners;
}

bool builtInRuleHits(const LogSet& logs, std::string_view event) {
    return std::ranges::any_of(logs.logs, [&](const ClientLog& log) {
        return std::ranges::any_of(log.scan->hits, [&](const LogHit& hit) {
            const EffectiveRule& rule = logs.matcher->rules()[hit.rule];
            return !rule.projectIndex && rule.rule.event == event;
        });
    });
}

} // namespace

LogRule ruleFor(const RuleCandidate& candidate, EventKind kind) {
    LogRule rule{.event = std::string(specOf(kind).name), .prefixes = {candidate.prefix}, .when = candidate.when};
    std::ranges::copy(candidate.otherPrefixes, std::back_inserter(rule.prefixes));
    std::set<std::string> taken;
    for (const Field field : specOf(kind).fields) {
        taken.emplace(specOf(field).key);
    }
    for (const Field field : specOf(kind).fields) {
        const auto sameKey = std::ranges::find(candidate.fields, specOf(field).key, &CandidateField::key);
        const CandidateField* holder =
            sameKey != candidate.fields.end() ? &*sameKey : fieldThatHolds(candidate, field, taken);
        if (!holder) {
            continue;
        }
        if (taken.insert(holder->key).second) {
            rule.fields.emplace(specOf(field).key, holder->key);
        }
        if (field == Field::Owner) {
            rule.owners = ownersOf(*holder);
        }
    }
    return rule;
}

LogRules withRuleAdded(LogRules rules, LogRule rule, const LogSet& logs) {
    const std::optional<EventKind> kind = eventKindNamed(rule.event);
    const bool firstOfEvent = std::ranges::find(rules.rules, rule.event, &LogRule::event) == rules.rules.end();
    const bool keepBuiltIn = kind && firstOfEvent && builtInRuleHits(logs, rule.event);
    const auto add = [&rules](LogRule added) {
        const auto alike = std::ranges::find_if(rules.rules, [&](const LogRule& each) {
            return std::tie(each.event, each.fields, each.when, each.owners) ==
                   std::tie(added.event, added.fields, added.when, added.owners);
        });
        if (alike == rules.rules.end()) {
            rules.rules.push_back(std::move(added));
            return;
        }
        for (std::string& prefix : added.prefixes) {
            if (std::ranges::find(alike->prefixes, prefix) == alike->prefixes.end()) {
                alike->prefixes.push_back(std::move(prefix));
            }
        }
        for (auto& [prefix, place] : added.sources) {
            alike->sources.insert_or_assign(prefix, std::move(place));
        }
    };
    add(std::move(rule));
    if (keepBuiltIn) {
        add(builtInRule(*kind));
    }
    return rules;
}

std::string labelOf(const RuleCandidate& candidate) {
    std::string label = candidate.prefix;
    for (const std::string& other : candidate.otherPrefixes) {
        label += " | " + other;
    }
    return candidate.when.empty() ? label : label + "  (" + pairsText(candidate.when) + ")";
}

std::string pairsText(const std::map<std::string, std::string>& pairs) {
    std::string text;
    for (const auto& [name, value] : pairs) {
        text.append(text.empty() ? "" : ", ").append(name).append(": ").append(value);
    }
    return text;
}

Result<std::map<std::string, std::string>> parsePairs(std::string_view typed) {
    // A Chinese keyboard types full-width punctuation.
    std::string text(typed);
    for (const auto& [wide, narrow] : {std::pair("，", ","), std::pair("：", ":")}) {
        for (std::size_t at = text.find(wide); at != std::string::npos; at = text.find(wide, at)) {
            text.replace(at, std::string_view(wide).size(), narrow);
        }
    }
    std::map<std::string, std::string> pairs;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const std::string_view pair = ascii::trimmed(std::string_view(text).substr(start, end - start));
        const std::size_t colon = pair.find_first_of(":=");
        if (colon != std::string_view::npos && colon > 0) {
            pairs.insert_or_assign(std::string(ascii::trimmed(pair.substr(0, colon))),
                                   std::string(ascii::trimmed(pair.substr(colon + 1))));
        } else if (!pair.empty()) {
            return Error{Text("logs.pair_form",
                              "Write pairs as \"name: value\", with commas between them. \"{text}\" is not one.")
                             .with("text", pair)};
        }
    }
    return pairs;
}

} // namespace waygate
