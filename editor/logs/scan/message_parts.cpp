#include "editor/logs/scan/message_parts.h"

#include "editor/base/ascii.h"
#include "editor/logs/input/log_limits.h"
#include "runtime/base/numbers.h"
#include "runtime/events/log_value.h"

#include <charconv>

namespace waygate {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

/// The length of the key of a field that opens at `open`, or 0.
std::size_t keyBytesAt(std::string_view text, std::size_t open) {
    const std::string_view rest = text.substr(open + 1, log_limits::fieldKeyBytes + 2);
    for (std::size_t at = 0; at + 1 < rest.size() && rest[at] != '[' && rest[at] != ']' && rest[at] != '"'; ++at) {
        if (rest[at] == ':') {
            return rest[at + 1] == ' ' ? at : 0;
        }
    }
    return 0;
}

std::size_t closingBracket(std::string_view value, bool skipStrings) {
    std::size_t depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char c = value[at];
        if (inString) {
            at += c == '\\' ? 1 : 0;
            inString = c != '"';
        } else if (c == '"') {
            inString = skipStrings;
        } else if (c == '[') {
            ++depth;
        } else if (c == ']' && depth-- == 0) {
            return at;
        }
    }
    return notFound;
}

/// A value that never closes goes on in the next line, or was cut off.
std::size_t valueBytes(std::string_view value) {
    const bool json = value.starts_with('{') || value.starts_with('[') || value.starts_with('"');
    std::size_t end = closingBracket(value, json);
    if (end == notFound && json) {
        end = closingBracket(value, false);
    }
    return std::min(end == notFound && !json ? value.find(']') : end, value.size());
}

std::string_view withoutQuotes(std::string_view text) {
    return text.size() >= 2 && text.front() == '\'' && text.back() == '\'' ? text.substr(1, text.size() - 2) : text;
}

/// Loggers add blanks to a line's end and editors drop them, so there a literal's own last blanks need not match.
std::size_t findLiteral(std::string_view text, std::string_view literal, std::size_t from) {
    const std::size_t at = text.find(literal, from);
    const std::string_view shorter = ascii::withoutTrailingBlanks(literal);
    const std::string_view rest = ascii::withoutTrailingBlanks(text.substr(from));
    return at == notFound && rest.ends_with(shorter) ? from + rest.size() - shorter.size() : at;
}

/// Takes the next number out of `text`, with whatever comes before it.
std::optional<double> takeNumber(std::string_view& text) {
    for (; !text.empty(); text.remove_prefix(1)) {
        double value = 0;
        const bool opens = ascii::isDigit(text[0]) || text[0] == '-' || text[0] == '.';
        const char* const first = std::to_address(text.begin());
        const auto [end, error] = std::from_chars(first, first + (opens ? text.size() : 0), value);
        if (error == std::errc::result_out_of_range) {
            return std::nullopt;
        }
        if (error == std::errc()) {
            text.remove_prefix(static_cast<std::size_t>(end - first));
            return std::isfinite(value) ? std::optional(value) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> takeVector(std::string_view text) {
    const std::optional<double> x = takeNumber(text);
    const std::optional<double> y = takeNumber(text);
    const std::optional<double> z = takeNumber(text);
    return x && y && z ? std::optional(Vec3{*x, *y, *z}) : std::nullopt;
}

std::optional<double> leadingNumber(std::string_view text) {
    const std::size_t first = text.find_first_not_of("\"'+-.");
    return first < text.size() && ascii::isDigit(text[first]) ? takeNumber(text) : std::nullopt;
}

} // namespace

std::size_t findField(std::string_view text, std::size_t from) {
    std::size_t open = text.find('[', from);
    while (open != notFound && keyBytesAt(text, open) == 0) {
        open = text.find('[', open + 1);
    }
    return std::min(open, text.size());
}

void readFields(std::string_view message, std::vector<NamedText>& fields) {
    std::size_t open = findField(message);
    for (std::size_t count = 0; open < message.size() && count < log_limits::fieldsInLine; ++count) {
        const std::size_t keyBytes = keyBytesAt(message, open);
        const std::size_t valueAt = open + keyBytes + 3;
        const std::size_t bytes = valueBytes(message.substr(valueAt));
        fields.push_back({ascii::trimmed(message.substr(open + 1, keyBytes)), message.substr(valueAt, bytes)});
        open = findField(message, valueAt + bytes);
    }
}

std::optional<std::size_t> matchPattern(const LogPattern& pattern, std::string_view text,
                                        std::vector<NamedText>& captures) {
    if (!text.starts_with(pattern.beginning) &&
        ascii::withoutTrailingBlanks(text) != ascii::withoutTrailingBlanks(pattern.beginning)) {
        return std::nullopt;
    }
    std::size_t at = std::min(pattern.beginning.size(), text.size());
    for (const LogPattern::Capture& capture : pattern.captures) {
        const std::size_t end =
            capture.literalAfter.empty() ? findField(text, at) : findLiteral(text, capture.literalAfter, at);
        if (end == notFound) {
            return std::nullopt;
        }
        captures.push_back({capture.name, withoutQuotes(ascii::trimmed(text.substr(at, end - at)))});
        at = std::min(end + capture.literalAfter.size(), text.size());
    }
    return at;
}

std::optional<FieldValue> readValue(FieldType type, std::string_view text) {
    constexpr double largestInteger = 9e18;
    if (type == FieldType::Text) {
        return unescapeLogValue(text);
    }
    text = ascii::trimmed(text);
    if (type == FieldType::Vector) {
        const std::optional<Vec3> vector = takeVector(text);
        return vector ? std::optional<FieldValue>(*vector) : std::nullopt;
    }
    if (const auto integer = type == FieldType::Integer ? parseInteger(text) : std::nullopt) {
        return *integer;
    }
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if (std::int64_t integer = 0; hexadecimal && type == FieldType::Integer) {
        const char* const digits = std::to_address(text.begin()) + 2;
        const bool read = std::from_chars(digits, std::to_address(text.end()), integer, 16).ec == std::errc();
        return read ? std::optional<FieldValue>(integer) : std::nullopt;
    }
    const std::optional<double> number = leadingNumber(text);
    if (number && type == FieldType::Number) {
        return *number;
    }
    return number && std::abs(*number) < largestInteger ? std::optional<FieldValue>(std::int64_t{std::llround(*number)})
                                                        : std::nullopt;
}

} // namespace waygate
