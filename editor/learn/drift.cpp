#include "editor/learn/drift.h"

#include <algorithm>

namespace waygate {
namespace {

Finding constantDrift(const LearnedConstant& constant) {
    const ConfigField& field = *constant.field;
    return {.code = "constant_drift",
            .severity = Severity::Error,
            .message = Text("learn.drift", "{name} is {value} in the game, but {key} is {project} in the project.")
                           .with("name", constant.name)
                           .with("value", formatValue(field, constant.value))
                           .with("key", field.key)
                           .with("project", formatValue(field, constant.projectValue)),
            .advice = Text("learn.drift.advice",
                           "Take the game's value over with waygate learn --write, or change it back in the game."),
            .file = constant.place.file,
            .line = constant.place.line,
            .object = field.key};
}

Finding ruleNotInSource(const LogRule& rule, const std::string& prefix) {
    const auto source = rule.sources.find(prefix);
    return {.code = "rule_not_in_source",
            .severity = Severity::Warning,
            .message = Text("learn.gone", "No log call can print \"{prefix}\", a prefix of the rule for {event}.")
                           .with("prefix", prefix)
                           .with("event", rule.event),
            .cause = source == rule.sources.end()
                         ? Message()
                         : Text("learn.gone.was", "It was learned from {place}.").with("place", source->second),
            .advice = Text("learn.gone.advice", "If the line was reworded, take the new words over with waygate learn "
                                                "--write. Remove the prefix once no build prints it."),
            .file = "log_rules.yaml",
            .object = rule.event};
}

Finding unreadableSource(const UnreadableSource& source) {
    return {.code = "unreadable_source",
            .severity = Severity::Warning,
            .message = Text("learn.unreadable", "This file could not be parsed: {cause}").with("cause", source.cause),
            .advice = Text("learn.unreadable.advice",
                           "Log calls and constants in it may be missed. If its syntax is newer than the installed "
                           "TypeScript, set NODE_PATH to a folder that holds a newer one."),
            .file = source.place.file,
            .line = source.place.line};
}

} // namespace

bool sourceCanPrint(const SourceScan& scan, std::string_view prefix) {
    const LogPattern pattern = LogPattern::parse(prefix);
    return std::ranges::any_of(scan.lines, [&](const SourceLine& line) { return line.canPrint(pattern); });
}

void addDrift(Learning& learning, const SourceScan& scan, const LogRules& project) {
    for (const LearnedConstant& constant : learning.constants) {
        if (constant.applied() && constant.value != constant.projectValue) {
            learning.findings.push_back(constantDrift(constant));
        }
    }
    for (const LogRule& rule : project.rules) {
        const std::optional<EventKind> kind = eventKindNamed(rule.event);
        for (const std::string& prefix : rule.prefixes) {
            if (kind && specOf(*kind).origin == EventOrigin::Script && !sourceCanPrint(scan, prefix)) {
                learning.findings.push_back(ruleNotInSource(rule, prefix));
                learning.goneFromSource.push_back(prefix);
            }
        }
    }
    std::ranges::transform(scan.unreadable, std::back_inserter(learning.findings), unreadableSource);
}

} // namespace waygate
