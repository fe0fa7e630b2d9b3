#include "app/cli/suggestions_output.h"

#include "editor/base/escaping.h"
#include "editor/logs/guessing/suggestions.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/logs/rules/rule_health.h"
#include "editor/logs/rules/safe_patterns.h"
#include "editor/logs/templates/template_text.h"
#include "editor/project/yaml_writer.h"
#include "runtime/config/suggestions.h"
#include "runtime/json/json_writer.h"

#include <unordered_map>
#include <utility>

namespace waygate {
namespace {

constexpr std::size_t mostSuggestions = 20;

/// A guess whose rule would take other lines too, once its words are hidden, is left out with a note.
void hideSecrets(Suggestions& suggestions, const Console& console) {
    std::vector<bool> usable;
    std::multiset<std::string> labels;
    for (Suggestion& each : suggestions.ranked) {
        usable.push_back(makeSafe(each.candidate));
        labels.insert(labelOf(each.candidate));
    }
    for (std::size_t index = 0; index < usable.size(); ++index) {
        Suggestion& each = suggestions.ranked[index];
        if (each.candidate.likelyEvent && (!usable[index] || labels.count(labelOf(each.candidate)) > 1)) {
            console.note(
                Text("suggest.hidden",
                     "The guess for {event} is left out, since its words may hold a secret. Add --no-redact to see it.")
                    .with("event", specOf(*std::exchange(each.candidate.likelyEvent, {})).name));
            each.reason = {};
        }
    }
}

std::string shownTemplate(const LineCensus& census, const LineTemplate& lineTemplate, Privacy privacy) {
    const std::string pattern = patternOfTerms(lineTemplate.terms);
    // One word on a line of its own is a value that the line before has printed.
    const bool loneWord = census.forms[lineTemplate.forms.front()].continues && lineTemplate.terms.size() == 2;
    return privacy == Privacy::Raw ? pattern : loneWord ? "{hidden1}" : safePattern(pattern);
}

constexpr std::string_view templatesHeader = "file,line,template\n";

std::span<const Suggestion> listed(const Suggestions& suggestions) {
    return std::span(suggestions.ranked).first(std::min(suggestions.ranked.size(), mostSuggestions));
}

std::vector<std::string> keysOf(const RuleCandidate& candidate) {
    std::vector<std::string> keys;
    std::ranges::transform(candidate.fields, std::back_inserter(keys), &CandidateField::key);
    return keys;
}

void writeSuggestions(JsonWriter& json, const LogSet& logs, const Suggestions& suggestions) {
    json.breakLine().key("suggestions").beginArray();
    for (const Suggestion& suggestion : listed(suggestions)) {
        const RuleCandidate& each = suggestion.candidate;
        json.breakLine().beginObject().member("prefix", each.prefix).key("when").beginObject();
        for (const auto& [key, value] : each.when) {
            json.member(key, value);
        }
        json.endObject().memberOrNull("module", each.module).member("fields", keysOf(each));
        json.member("during", each.during).member("elsewhere", each.elsewhere).member("teleports", each.teleports);
        json.memberOrNull("likely_event", each.likelyEvent ? specOf(*each.likelyEvent).name : "");
        json.memberOrNull("paired_with",
                          suggestion.partner ? suggestions.ranked[*suggestion.partner].candidate.prefix : "");
        json.memberOrNull("reason", suggestion.reason.words());
        json.member("file", logs.logs[each.exampleLog].file.name).member("line", each.exampleLine).endObject();
    }
    json.endArray().breakLine().member("suggested_rules", toYaml(suggestedRules(logs, suggestions)));
}

void printSuggestions(const Console& console, const LogSet& logs, const Suggestions& suggestions) {
    console.print("\n");
    console.say(introductionOf(suggestions));
    std::size_t rank = 0;
    for (const Suggestion& suggestion : listed(suggestions)) {
        const RuleCandidate& each = suggestion.candidate;
        const std::string keys = each.fields.empty() ? "" : "  [" + commaSeparated(keysOf(each)) + "]";
        const std::string number = std::to_string(++rank);
        console.print(std::string(number.size() < 2 ? 2 : 1, ' ') + number + "  " + harmlessText(labelOf(each) + keys) +
                      "\n     ");
        const Text details =
            each.likelyEvent
                ? Text("suggest.likely",
                       "probably {event}; {during} during teleports, {elsewhere} elsewhere; {file}:{line}")
                : Text("suggest.counts", "{during} during teleports, {elsewhere} elsewhere; {file}:{line}");
        console.say(details.with("event", each.likelyEvent ? specOf(*each.likelyEvent).name : "")
                        .with("during", each.during)
                        .with("elsewhere", each.elsewhere)
                        .with("file", logs.logs[each.exampleLog].file.name)
                        .with("line", each.exampleLine));
        // A pair has one reason, which stands under its second half.
        if (each.likelyEvent && suggestion.partner.value_or(0) < rank) {
            console.print("     ");
            console.say(suggestion.partner ? Text("suggest.pair", "A pair with {rank}. {reason}")
                                                 .with("rank", *suggestion.partner + 1)
                                                 .with("reason", suggestion.reason)
                                           : suggestion.reason);
        }
    }
}

void printProposal(const Console& console, const LogSet& logs, const Suggestions& suggestions) {
    const LogRules proposed = suggestedRules(logs, suggestions);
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

ExitCode reportWithSuggestions(const LogSet& logs, const LineCensus& census, const Report& report, Privacy privacy,
                               const Console& console) {
    Suggestions suggestions = suggestRules(logs, census, mostSuggestions);
    if (privacy == Privacy::Redacted) {
        hideSecrets(suggestions, console);
    }
    const ExitCode code = console.report(report, [&](JsonWriter& json) { writeSuggestions(json, logs, suggestions); });
    if (!console.json()) {
        printSuggestions(console, logs, suggestions);
        printProposal(console, logs, suggestions);
    }
    std::ranges::for_each(ruleWarnings(logs), [&](const Message& warning) { console.note(warning); });
    return code;
}

const OutputKind templatesCsvOutput{Text("output.templates", "table of templates"),
                                    [](std::string_view head) { return head.starts_with(templatesHeader); }};

std::string templatesCsv(const LogSet& logs, const LineCensus& census, Privacy privacy) {
    std::vector<std::string> cells;
    std::unordered_map<std::string, int> uses;
    for (const LineTemplate& each : census.templates) {
        const std::string text = shownTemplate(census, each, privacy);
        const int use = ++uses[text];
        cells.push_back(csvCell(use == 1 ? text : text + " #" + std::to_string(use)));
    }
    std::string csv(templatesHeader);
    for (std::size_t log = 0; log < logs.logs.size(); ++log) {
        const std::string file = csvCell(logs.logs[log].file.name);
        std::int64_t line = 0;
        for (const LineMark& mark : census.marks[log]) {
            ++line;
            if (mark.form != LineMark::matched) {
                csv.append(file).append(",").append(std::to_string(line)).append(",");
                csv.append(mark.hasForm() ? cells[census.forms[mark.form].lineTemplate] : std::string_view())
                    .append("\n");
            }
        }
    }
    return csv;
}

} // namespace waygate
