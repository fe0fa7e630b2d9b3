#include "runtime/events/log_line.h"

#include "runtime/events/log_value.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

namespace waygate {
namespace {

constexpr Millis frameMs = 16;

struct KeyedValue {
    std::string key;
    std::string value;
    std::optional<Field> field;
};

std::string gamesWord(const EffectiveRule& rule, Field field, const FieldValue& value) {
    std::string text = logText(value);
    if (field == Field::Owner) {
        for (const auto& [games, ours] : rule.rule.owners) {
            if (ours == text) {
                return games;
            }
        }
    }
    return text;
}

bool meetsConditions(const EffectiveRule& rule, const Event& event) {
    return std::ranges::all_of(rule.rule.when, [&](const auto& condition) {
        const std::optional<Field> field = rule.fieldFor(condition.first);
        const FieldValue* value = field ? event.find(*field) : nullptr;
        return !field ||
               (value && (logText(*value) == condition.second || gamesWord(rule, *field, *value) == condition.second));
    });
}

std::vector<KeyedValue> valuesToWrite(const EffectiveRule& rule, const Event& event) {
    std::vector<KeyedValue> values;
    for (const Field field : specOf(event.kind).fields) {
        if (const FieldValue* value = event.find(field)) {
            values.push_back({std::string(rule.keyOf(field)), gamesWord(rule, field, *value), field});
        }
    }
    for (const auto& [name, value] : rule.rule.when) {
        if (!rule.fieldFor(name) && name != categoryCondition && name != moduleCondition) {
            values.push_back({name, value, std::nullopt});
        }
    }
    return values;
}

/// A capture has no escapes, and its reader trims blanks and quotes.
bool fitsInline(const std::string& value, const std::string& literalAfter) {
    const auto isTrimmed = [](char c) { return c == ' ' || c == '\''; };
    return !value.empty() && !isTrimmed(value.front()) && !isTrimmed(value.back()) && escapeLogValue(value) == value &&
           (literalAfter.empty() || (value + literalAfter).find(literalAfter) == value.size());
}

/// Takes what it writes out of `values`.
std::string withCapturesFilled(const EffectiveRule& rule, std::vector<KeyedValue>& values) {
    std::string text = rule.patterns.front().beginning;
    for (const LogPattern::Capture& capture : rule.patterns.front().captures) {
        const std::optional<Field> field = rule.fieldFor(capture.name);
        const auto found = std::ranges::find_if(
            values, [&](const KeyedValue& each) { return field ? each.field == field : each.key == capture.name; });
        if (found != values.end() && fitsInline(found->value, capture.literalAfter)) {
            text += found->value;
            values.erase(found);
        }
        text += capture.literalAfter;
    }
    return text;
}

std::string headerPart(const EffectiveRule& rule, std::string_view condition, std::string_view usual) {
    const auto found = rule.rule.when.find(std::string(condition));
    return found == rule.rule.when.end() ? std::string(usual) : found->second;
}

std::string_view verbosityWords(EventVerbosity verbosity) {
    constexpr std::array<std::string_view, 4> words{"", "Display: ", "Warning: ", "Error: "};
    return words[static_cast<std::size_t>(verbosity)];
}

std::string scriptHeader(const EffectiveRule& rule, std::int64_t serial, Millis frame, Millis sinceEpochMs) {
    const EventSpec& spec = specOf(rule.kind);
    const auto digits = [](std::int64_t value) { return std::to_string(value); };
    const Millis seconds = sinceEpochMs / 1000;
    return "[GameThread]" + headerPart(rule, categoryCondition, "Puerts") + ": " +
           std::string(verbosityWords(spec.verbosity)) + "(0x00000001ABAC0000) [" + digits(serial) + "][" +
           "IIWE"[static_cast<std::size_t>(spec.verbosity)] + "][" + headerPart(rule, moduleCondition, spec.category) +
           "][WG][" + digits(frame) + "][" + digits(seconds / 3600 % 24) + "." + digits(seconds / 60 % 60) + "." +
           digits(seconds % 60) + ":" + digits(sinceEpochMs % 1000) + "] ";
}

} // namespace

std::string formatLogStamp(Millis sinceEpochMs) {
    using namespace std::chrono;
    const sys_time<milliseconds> moment{milliseconds(sinceEpochMs)};
    const sys_days midnight = floor<days>(moment);
    const year_month_day date(midnight);
    const auto ms = static_cast<int>((moment - midnight).count());
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d.%02u.%02u-%02d.%02d.%02d:%03d", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), ms / 3'600'000,
                  ms / 60'000 % 60, ms / 1000 % 60, ms % 1000);
    return text.data();
}

LogLineWriter::LogLineWriter(const LogRules& rules, Millis startMs)
    : rules_(effectiveRules(rules)), startMs_(startMs) {}

std::optional<std::string> LogLineWriter::line(const Event& event) {
    const EffectiveRule* rule = ruleFor(event);
    if (!rule) {
        return std::nullopt;
    }
    const EventSpec& spec = specOf(event.kind);
    const Millis frame = std::max<Millis>(event.timeMs, 0) / frameMs;
    const std::string shortFrame = std::to_string(frame % 1000);
    std::string text = "[" + formatLogStamp(startMs_ + event.timeMs) + "][" + std::string(3 - shortFrame.size(), ' ') +
                       shortFrame + "]";
    if (spec.origin == EventOrigin::Script) {
        text += scriptHeader(*rule, ++serial_, frame, startMs_ + event.timeMs);
    } else {
        text.append(headerPart(*rule, categoryCondition, spec.category))
            .append(": ")
            .append(verbosityWords(spec.verbosity));
    }
    return text + messageBy(*rule, event);
}

std::optional<std::string> LogLineWriter::message(const Event& event) const {
    const EffectiveRule* rule = ruleFor(event);
    return rule ? std::optional(messageBy(*rule, event)) : std::nullopt;
}

const EffectiveRule* LogLineWriter::ruleFor(const Event& event) const {
    if (specOf(event.kind).origin == EventOrigin::Detail) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(rules_, [&](const EffectiveRule& rule) {
        return rule.kind == event.kind && !rule.patterns.empty() && meetsConditions(rule, event);
    });
    return found == rules_.end() ? nullptr : &*found;
}

std::string LogLineWriter::messageBy(const EffectiveRule& rule, const Event& event) const {
    std::vector<KeyedValue> values = valuesToWrite(rule, event);
    std::string text = withCapturesFilled(rule, values);
    const std::size_t ownBytes = rule.patterns.front().beginning.size();
    const auto outbids = [&](const LogPattern& other) {
        return other.beginning.size() > ownBytes && text.starts_with(other.beginning);
    };
    const bool spellsAnotherPrefix =
        text.size() > ownBytes && std::ranges::any_of(rules_, [&](const EffectiveRule& other) {
            return other.kind != rule.kind && std::ranges::any_of(other.patterns, outbids);
        });
    if (spellsAnotherPrefix) {
        values.clear();
        text = withCapturesFilled(rule, values);
        values = valuesToWrite(rule, event);
    }
    if (!values.empty()) {
        text += ' ';
    }
    for (const KeyedValue& each : values) {
        text += "[" + each.key + ": " + escapeLogValue(each.value) + "]";
    }
    return text;
}

std::string logOf(const Recording& recording, std::size_t source, const LogRules& rules) {
    LogLineWriter writer(rules);
    std::string log;
    for (const Event& event : recording.events) {
        if (const auto line = event.source == source ? writer.line(event) : std::nullopt) {
            log.append(*line).push_back('\n');
        }
    }
    return log;
}

} // namespace waygate
