#include "editor/logs/set/quoted_line.h"

#include "editor/base/ascii.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/scan/message_parts.h"
#include "editor/logs/set/log_lines.h"

namespace waygate {
namespace {

/// Without the margin, which may name a machine, and without the script's author.
std::string safeHeader(const ParsedLine& line) {
    std::string header = line.stampText.empty() ? "" : "[" + std::string(line.stampText) + "]";
    header += line.category.empty() ? "" : safeText(line.category) + ": ";
    header += line.level() == LineLevel::Error ? "Error: " : line.level() == LineLevel::Warning ? "Warning: " : "";
    return header + (line.module.empty() ? "" : "[" + safeText(line.module) + "] ");
}

std::string declaredValue(const EffectiveRule& rule, const NamedText& named) {
    const std::optional<Field> field = rule.fieldFor(named.name);
    if (!field) {
        return std::string(hiddenValue);
    }
    const bool numbers = specOf(*field).type != FieldType::Text &&
                         named.value.find_first_not_of("0123456789+-.,()= XYZxyzem") == std::string_view::npos;
    return numbers ? std::string(named.value) : safeValue(*field, named.value);
}

std::string safeMessage(std::string_view message, const EffectiveRule& rule, const LogPattern& pattern) {
    std::vector<NamedText> named;
    const std::optional<std::size_t> covered = matchPattern(pattern, message, named);
    if (!covered) {
        return templateText(message);
    }
    std::string safe = pattern.beginning;
    for (std::size_t index = 0; index < named.size(); ++index) {
        safe += declaredValue(rule, named[index]) + pattern.captures[index].literalAfter;
    }
    message.remove_prefix(*covered);
    // After a rule's "Join succeeded:", the rest is a value.
    const std::string_view words = message.substr(0, findField(message));
    const bool isValue = ascii::withoutTrailingBlanks(safe).ends_with(':') && !ascii::trimmed(words).empty();
    safe += isValue ? " " + std::string(hiddenValue) : templateText(words);
    named.clear();
    readFields(message, named);
    for (const NamedText& field : named) {
        safe += "[" + safeText(field.name) + ": " + declaredValue(rule, field) + "]";
    }
    return safe;
}

} // namespace

std::string quotedLine(const LogSet& logs, std::size_t log, std::int64_t line, Privacy privacy) {
    constexpr std::size_t quotedBytes = 4096;
    std::string raw = readLine(logs.logs[log], line, quotedBytes).text;
    if (privacy == Privacy::Raw) {
        return raw;
    }
    const ParsedLine parsed = logs.matcher->grammar().parse(raw);
    if (const LogHit* hit = hitAtLine(logs.logs[log], line)) {
        const EffectiveRule& rule = logs.matcher->rules()[hit->rule];
        const LogPattern& pattern = rule.patterns[hit->prefix];
        const std::size_t start =
            raw.rfind(ascii::withoutTrailingBlanks(pattern.beginning), raw.size() - parsed.message.size());
        if (start != std::string::npos) {
            return safeHeader(parsed) + safeMessage(std::string_view(raw).substr(start), rule, pattern);
        }
    }
    // A line with no header continues another, as in a dump of JSON, and may be nothing but a value.
    const bool headed = parsed.framed || parsed.script || !parsed.category.empty();
    return headed ? safeHeader(parsed) + templateText(parsed.message) : std::string(raw.empty() ? "" : hiddenValue);
}

} // namespace waygate
