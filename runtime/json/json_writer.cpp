#include "runtime/json/json_writer.h"

#include "runtime/base/numbers.h"
#include "runtime/base/utf8.h"

#include <algorithm>

namespace waygate {
namespace {

bool needsNoEscape(char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

/// `character` is empty for a byte that is not UTF-8.
void appendEscaped(std::string& text, std::string_view character) {
    const auto last = static_cast<unsigned char>(character.empty() ? 0 : character.back());
    if (character == "\"" || character == "\\") {
        text.append("\\").append(character);
    } else if (character == "\n") {
        text += "\\n";
    } else if (character.size() == 1 || (character.starts_with('\xC2') && last < 0xA0)) {
        constexpr std::string_view digits = "0123456789abcdef";
        text.append("\\u00").append({digits[last >> 4U], digits[last & 0xFU]});
    } else {
        text += character.empty() ? replacementCharacter : character;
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
            const std::size_t bytes = utf8CharacterBytes(words);
            appendEscaped(text_, words.substr(0, bytes));
            words.remove_prefix(std::max<std::size_t>(bytes, 1));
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
