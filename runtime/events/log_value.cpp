#include "runtime/events/log_value.h"

#include "runtime/base/numbers.h"
#include "runtime/base/utf8.h"

#include <charconv>

namespace waygate {
namespace {

constexpr std::string_view escapeOpening = "\\x{";
constexpr std::size_t escapeBytes = escapeOpening.size() + 3;

bool needsEscape(std::string_view value, std::size_t at) {
    const auto byte = static_cast<unsigned char>(value[at]);
    const bool looksLikeJson = at == 0 && (byte == '{' || byte == '"');
    return byte < 0x20 || byte == 0x7f || byte == '[' || byte == ']' || looksLikeJson ||
           value.substr(at).starts_with(escapeOpening);
}

} // namespace

std::string logText(const FieldValue& value) {
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*integer);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return formatNumber(*number);
    }
    if (const auto* vector = std::get_if<Vec3>(&value)) {
        return formatVector(*vector);
    }
    return std::get<std::string>(value);
}

std::string escapeLogValue(std::string_view value) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (std::size_t at = 0; at < value.size();) {
        const std::size_t bytes = needsEscape(value, at) ? 0 : utf8CharacterBytes(value.substr(at));
        if (bytes > 0) {
            text += value.substr(at, bytes);
            at += bytes;
        } else {
            const auto byte = static_cast<unsigned char>(value[at++]);
            text.append(escapeOpening).append({digits[byte / 16], digits[byte % 16], '}'});
        }
    }
    return text;
}

std::string unescapeLogValue(std::string_view text) {
    std::string value;
    for (std::size_t at = text.find(escapeOpening); at != std::string_view::npos && at + escapeBytes <= text.size();
         at = text.find(escapeOpening)) {
        const char* const digits = &text[at + escapeOpening.size()];
        unsigned char byte = 0;
        if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && digits[2] == '}') {
            value.append(text.substr(0, at)).push_back(static_cast<char>(byte));
            text.remove_prefix(at + escapeBytes);
        } else {
            value.append(text.substr(0, at + 1));
            text.remove_prefix(at + 1);
        }
    }
    return value.append(text);
}

} // namespace waygate
