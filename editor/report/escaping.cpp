#include "editor/report/escaping.h"

#include "runtime/config/utf8.h"

namespace waygate {
namespace {

bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

/// Line separators and direction overrides move other text about; the last two are no characters in XML.
bool disturbsLayout(char32_t character) {
    return within(character, 0x2028, 0x202E) || within(character, 0x2066, 0x2069) || within(character, 0xFFFE, 0xFFFF);
}

void appendHex(std::string& text, char32_t value, unsigned digits) {
    while (digits-- > 0) {
        text += "0123456789abcdef"[(value >> (4 * digits)) & 0xFU];
    }
}

} // namespace

std::string harmlessText(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const char32_t character = takeCodePointLeniently(text);
        if (character == '\t') {
            result += ' ';
        } else if (character < ' ' || within(character, 0x7F, 0x9F)) {
            appendHex(result += "\\x", character, 2);
        } else if (disturbsLayout(character)) {
            appendHex(result += "\\u", character, 4);
        } else {
            appendUtf8(result, character);
        }
    }
    return result;
}

std::string markupText(std::string_view text) {
    std::string result;
    for (const char byte : harmlessText(text)) {
        switch (byte) {
        case '&': result += "&amp;"; break;
        case '<': result += "&lt;"; break;
        case '>': result += "&gt;"; break;
        case '"': result += "&quot;"; break;
        case '\'': result += "&#39;"; break;
        default: result += byte;
        }
    }
    return result;
}

std::string csvCell(std::string_view text) {
    std::string cell = harmlessText(text);
    const std::size_t first = cell.find_first_not_of(' ');
    if (first != std::string::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos) {
        cell = std::string("'").append(cell);
    }
    if (cell.find_first_of(",;\"") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char byte : cell) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
}

std::size_t columnsOf(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        const char32_t character = takeCodePointLeniently(text);
        const bool wide = within(character, 0x2E80, 0xA4CF) || within(character, 0xAC00, 0xD7A3) ||
                          within(character, 0xF900, 0xFAFF) || within(character, 0xFF00, 0xFF60) ||
                          character >= 0x1F300;
        columns += wide ? 2 : 1;
    }
    return columns;
}

} // namespace waygate
