#include "runtime/json/json_writer.h"

#include "runtime/base/numbers.h"
#include "runtime/config/utf8.h"

#include <algorithm>

namespace waygate {
namespace {

bool needsNoEscape(char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

void appendEscaped(std::string& text, char32_t character) {
    if (character == '"' || character == '\\') {
        text += '\\';
        text += static_cast<char>(character);
    } else if (character == '\n') {
        text += "\\n";
    } else if (character < 0xA0) {
        constexpr std::string_view digits = "0123456789abcdef";
        text += "\\u00";
        text += digits[character >> 4U];
        text += digits[character & 0xFU];
    } else {
        appendUtf8(text, character);
    }
}

} // namespace

void JsonWriter::separate() {
    if (needsComma_) {
        text_ += ',';
    }
    needsComma_ = false;
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    text_ += bracket;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::literal(std::string_view token) {
    separate();
    text_ += token;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::breakLine() {
    return open('\n');
}

JsonWriter& JsonWriter::value(std::string_view words) {
    open('"');
    while (!words.empty()) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(words, needsNoEscape) - words.begin());
        text_.append(words.substr(0, plain));
        words.remove_prefix(plain);
        if (!words.empty()) {
            appendEscaped(text_, takeCodePointLeniently(words));
        }
    }
    return close('"');
}

JsonWriter& JsonWriter::value(double number) {
    return std::isfinite(number) ? literal(formatNumber(number)) : null();
}

JsonWriter& JsonWriter::value(Vec3 point) {
    return beginArray().value(point.x).value(point.y).value(point.z).endArray();
}

JsonWriter& JsonWriter::memberOrNull(std::string_view name, std::string_view words) {
    return words.empty() ? key(name).null() : member(name, words);
}

} // namespace waygate
