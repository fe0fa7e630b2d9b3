#include "runtime/events/rule_faults.h"

#include "runtime/config/suggestions.h"
#include "runtime/events/effective_rules.h"

#include <algorithm>

namespace waygate {
namespace {

constexpr std::size_t mostPrefixes = 5000;
constexpr std::size_t mostPatternBytes = 1000;

std::optional<Message> faultOfPattern(std::string_view text) {
    const LogPattern pattern = LogPattern::parse(text);
    if (text.size() > mostPatternBytes || text.find_first_of("\r\n") != std::string_view::npos) {
        return Text("rules.pattern_size", "A prefix or header pattern is one line of at most {most} bytes.")
            .with("most", mostPatternBytes);
    }
    for (std::size_t index = 0; index + 1 < pattern.captures.size(); ++index) {
        if (pattern.captures[index].literalAfter.empty()) {
            return Text("rules.adjacent_captures", "Two captures in \"{text}\" need some literal text between them.")
                .with("text", excerptOf(text));
        }
    }
    return std::nullopt;
}

std::optional<Message> faultOfHeader(const std::string& header) {
    const LogPattern pattern = LogPattern::parse(header);
    if (!pattern.captures.empty() && pattern.captures.back().literalAfter.empty()) {
        return Text("rules.header_end",
                    "A header pattern must end with the literal text, if only a blank, that comes before the message.");
    }
    return faultOfPattern(header);
}

Message unknownEvent(const std::string& given) {
    std::vector<std::string> names;
    for (const EventSpec& spec : eventTable()) {
        if (spec.origin != EventOrigin::Detail) {
            names.emplace_back(spec.name);
        }
    }
    return Text("rules.unknown_event",
                "No log line stands for an event \"{given}\". Did you mean \"{nearest}\"? The events are: {events}.")
        .with("given", excerptOf(given))
        .with("nearest", nearestName(given, names))
        .with("events", commaSeparated(names));
}

std::optional<Message> faultOfFields(const LogRule& rule, EventKind kind) {
    std::vector<std::string> known;
    for (const Field field : specOf(kind).fields) {
        known.emplace_back(specOf(field).key);
    }
    for (const auto& [name, key] : rule.fields) {
        if (known.empty()) {
            return Text("rules.no_fields", "The event {event} has no fields.").with("event", rule.event);
        }
        if (std::ranges::find(known, name) == known.end()) {
            return Text("rules.unknown_field",
                        "The event {event} has no field \"{given}\". Did you mean \"{nearest}\"? Its fields, which "
                        "stand before the line's keys, are: {fields}.")
                .with("event", rule.event)
                .with("given", excerptOf(name))
                .with("nearest", nearestName(name, known))
                .with("fields", commaSeparated(known));
        }
        if (key.empty() || key.find_first_of("[]:\"\r\n") != std::string::npos) {
            return Text("rules.bad_key", "\"{key}\" cannot be a line's key, which is not empty and has no bracket, "
                                         "colon or quotation mark.")
                .with("key", excerptOf(key));
        }
    }
    return std::nullopt;
}

std::optional<RuleFault> faultOfRule(const LogRule& rule) {
    const std::optional<EventKind> kind = eventKindNamed(rule.event);
    if (!kind || specOf(*kind).origin == EventOrigin::Detail) {
        return RuleFault{"event", unknownEvent(rule.event)};
    }
    for (const std::string& prefix : rule.prefixes) {
        if (LogPattern::parse(prefix).beginning.empty()) {
            return RuleFault{"prefixes", Text("rules.prefix_beginning",
                                              "A prefix must begin with literal text, and \"{text}\" does not.")
                                             .with("text", excerptOf(prefix))};
        }
        if (const std::optional<Message> fault = faultOfPattern(prefix)) {
            return RuleFault{"prefixes", *fault};
        }
    }
    const std::optional<Message> fault = faultOfFields(rule, *kind);
    return fault ? std::optional(RuleFault{"fields", *fault}) : std::nullopt;
}

} // namespace

std::optional<RuleFault> faultOfRules(const LogRules& rules) {
    if (const std::optional<Message> fault = faultOfHeader(rules.header)) {
        return RuleFault{"header", *fault};
    }
    std::size_t prefixes = 0;
    for (std::size_t index = 0; index < rules.rules.size(); ++index) {
        const std::string address = "rules." + std::to_string(index);
        prefixes += rules.rules[index].prefixes.size();
        if (prefixes > mostPrefixes) {
            return RuleFault{
                address,
                Text("rules.too_many", "The rules have more than {most} prefixes.").with("most", mostPrefixes)};
        }
        if (const std::optional<RuleFault> fault = faultOfRule(rules.rules[index])) {
            return RuleFault{address + "." + fault->address, fault->cause};
        }
    }
    return std::nullopt;
}

} // namespace waygate
