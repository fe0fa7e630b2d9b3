#include "editor/base/escaping.h"

#include "editor/base/translation.h"

#include <QList>

namespace waygate {
namespace {

bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

/// Line separators and direction overrides move other text about; the last two are no characters in XML.
bool disturbsLayout(char32_t character) {
    return within(character, 0x2028, 0x202E) || within(character, 0x2066, 0x2069) || within(character, 0xFFFE, 0xFFFF);
}

} // namespace

std::string harmlessText(std::string_view text) {
    QString result;
    for (const QChar letter : fromUtf8(text)) {
        const unsigned code = letter.unicode();
        if (letter == u'\t') {
            result += u' ';
        } else if (letter.category() == QChar::Other_Control) {
            result += QString::asprintf("\\x%02x", code);
        } else if (disturbsLayout(code)) {
            result += QString::asprintf("\\u%04x", code);
        } else {
            result += letter;
        }
    }
    return result.toStdString();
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
    for (const char32_t character : fromUtf8(text).toUcs4()) {
        const bool wide = within(character, 0x2E80, 0xA4CF) || within(character, 0xAC00, 0xD7A3) ||
                          within(character, 0xF900, 0xFAFF) || within(character, 0xFF00, 0xFF60) ||
                          character >= 0x1F300;
        columns += wide ? 2 : 1;
    }
    return columns;
}

} // namespace waygate
