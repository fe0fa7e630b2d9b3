#include "editor/session/log_damage.h"

#include "editor/base/ascii.h"

#include <algorithm>
#include <array>

namespace waygate {
namespace {

/// A line or two may quote anything.
bool isFrequent(std::string_view text, std::string_view mark) {
    constexpr int tellingLines = 5;
    int lines = 0;
    for (std::size_t at = text.find(mark); at != std::string_view::npos && lines < tellingLines; ++lines) {
        at = text.find(mark, std::min(text.find('\n', at), text.size()));
    }
    return lines == tellingLines;
}

std::string_view wrappingFormatOf(std::string_view head) {
    std::string start(head.substr(std::min(head.find_first_not_of(" \t\r\n"), head.size()), 16));
    std::ranges::transform(start, start.begin(), [](char letter) { return ascii::lower(letter); });
    std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
    return start.starts_with("{\\rtf")                                    ? "RTF"
           : start.starts_with("{\"") || start.starts_with("[{")          ? "JSON"
           : start.starts_with("<html") || start.starts_with("<!doctype") ? "HTML"
                                                                          : "";
}

} // namespace

Message damageIn(std::string_view head) {
    if (head.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return Text("logs.empty", "It is empty. Copy it again once the game has written or closed it.");
    }
    if (head.find('\n') >= head.size() - 1 && head.find("\r[") != std::string_view::npos) {
        return Text("logs.cr_only",
                    "Its lines end in a bare CR, so it reads as one line. Save it with LF or CRLF line ends.");
    }
    if (head.starts_with("{\"waygate_trace\"")) {
        return Text("logs.is_a_trace", "It is a trace, and not a log. Unpack it, and open the file on its own.");
    }
    if (const std::string_view format = wrappingFormatOf(head); !format.empty()) {
        return Text("logs.wrapped",
                    "It is {format}, and not the log as the game wrote it. Save its lines as plain text.")
            .with("format", format);
    }
    // Question marks, replacement characters, and how 传送 or 黑屏 looks when UTF-8 is read as Latin-1 or GBK.
    constexpr std::array<std::string_view, 7> garbled{"[??", "????", "\xef\xbf\xbd", "锟斤拷", "ä¼", "浼犻", "榛戝"};
    if (std::ranges::any_of(garbled, [&](std::string_view mark) { return isFrequent(head, mark); })) {
        return Text("logs.garbled", "Its Chinese was garbled when it was saved in another encoding, so no Chinese rule "
                                    "can match. Use the file as the game wrote it.");
    }
    if (isFrequent(head, ":\xc2\xa0")) {
        return Text("logs.from_a_page", "Its blanks are no-break spaces, as in text copied from a web page, so no rule "
                                        "can match. Use the file as the game wrote it.");
    }
    return {};
}

} // namespace waygate
