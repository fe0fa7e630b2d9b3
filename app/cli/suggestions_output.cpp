#include "app/cli/suggestions_output.h"

#include "editor/base/escaping.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/project/yaml_writer.h"
#include "runtime/config/suggestions.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

std::vector<std::string> keysOf(const RuleCandidate& candidate) {
    std::vector<std::string> keys;
    std::ranges::transform(candidate.fields, std::back_inserter(keys), &CandidateField::key);
    return keys;
}

/// The present rules, and for each event that has no hit yet, the best candidate that sounds like it.
LogRules proposedRules(const LogSet& logs, const RuleCandidates& candidates) {
    std::set<EventKind> known;
    for (const ClientLog& log : logs.logs) {
        for (const LogHit& hit : log.scan->hits) {
            known.insert(hit.event.kind);
        }
    }
    LogRules rules = logs.matcher->projectRules();
    for (const RuleCandidate& candidate : candidates.ranked) {
        if (candidate.likelyEvent && candidate.during > candidate.elsewhere &&
            known.insert(*candidate.likelyEvent).second) {
            rules = withRuleAdded(std::move(rules), ruleFor(candidate, *candidate.likelyEvent), logs);
        }
    }
    return rules;
}

void printProposal(const Console& console, const LogSet& logs, const RuleCandidates& candidates) {
    const LogRules proposed = proposedRules(logs, candidates);
    if (proposed == logs.matcher->projectRules()) {
        return;
    }
    console.print("\n");
    console.say(Text("suggest.proposal", "A log_rules.yaml with these guesses, for you to check:"));
    const std::string yaml = "\n" + toYaml(proposed);
    for (std::size_t start = 0, end = 0; start < yaml.size(); start = end + 1) {
        end = std::min(yaml.find('\n', start), yaml.size());
        console.print(harmlessText(std::string_view(yaml).substr(start, end - start)) + "\n");
    }
}

} // namespace

void writeSuggestions(JsonWriter& json, const LogSet& logs, const RuleCandidates& candidates) {
    json.breakLine().key("suggestions").beginArray();
    for (const RuleCandidate& each : candidates.ranked) {
        json.breakLine()
            .beginObject()
            .member("prefix", each.prefix)
            .memberOrNull("module", each.module)
            .member("fields", keysOf(each));
        json.member("during", each.during).member("elsewhere", each.elsewhere).member("teleports", each.teleports);
        json.memberOrNull("likely_event", each.likelyEvent ? specOf(*each.likelyEvent).name : "");
        json.member("file", logs.logs[each.exampleLog].file.name).member("line", each.exampleLine).endObject();
    }
    json.endArray().breakLine().member("suggested_rules", toYaml(proposedRules(logs, candidates)));
}

void printSuggestions(const Console& console, const LogSet& logs, const RuleCandidates& candidates) {
    console.print("\n");
    console.say(introductionOf(candidates));
    int rank = 0;
    for (const RuleCandidate& each : candidates.ranked) {
        const std::string keys = each.fields.empty() ? "" : "  [" + commaSeparated(keysOf(each)) + "]";
        const std::string number = std::to_string(++rank);
        console.print(std::string(number.size() < 2 ? 2 : 1, ' ') + number + "  " + harmlessText(each.prefix + keys) +
                      "\n     ");
        const Text details =
            each.likelyEvent
                ? Text("suggest.likely",
                       "sounds like {event}; {during} during teleports, {elsewhere} elsewhere; {file}:{line}")
                : Text("suggest.counts", "{during} during teleports, {elsewhere} elsewhere; {file}:{line}");
        console.say(details.with("event", each.likelyEvent ? specOf(*each.likelyEvent).name : "")
                        .with("during", each.during)
                        .with("elsewhere", each.elsewhere)
                        .with("file", logs.logs[each.exampleLog].file.name)
                        .with("line", each.exampleLine));
    }
    printProposal(console, logs, candidates);
}

} // namespace waygate
