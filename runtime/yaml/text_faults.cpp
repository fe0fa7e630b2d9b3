#include "runtime/yaml/text_faults.h"

#include "runtime/config/suggestions.h"
#include "runtime/yaml/syntax_tree.h"

#include <algorithm>
#include <array>

namespace waygate {
namespace {

constexpr std::string_view ideographicSpace = "\xE3\x80\x80";
constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// yaml-cpp queues a whole run of brackets before it gives the first event, so the real limit would come too late.
constexpr int mostOpenBrackets = 2000;

std::string_view takeTextLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return line;
}

Message lineFault(std::string_view line, bool bracketed) {
    for (const unsigned char letter : line) {
        if (letter == '\r') {
            return Text("yaml.bare_cr",
                        "A line ends in a bare carriage return. Save the file with LF or CRLF line ends.");
        }
        if (letter < ' ' && letter != '\t') {
            return Text("yaml.control_character", "This is not text: it holds the control character {code}.")
                .with("code", int{letter});
        }
    }
    if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>") || line.starts_with(">>>> ORIGINAL")) {
        return Text("yaml.conflict", "A merge conflict is still marked here. Resolve it first.");
    }

    const std::size_t content = line.find_first_not_of(" \t");
    if (!bracketed && content != std::string_view::npos && line[content] != '#' && line.find('\t') < content) {
        return Text("yaml.tab", "This line is indented with a tab. YAML needs spaces.");
    }
    return {};
}

/// A lower bound of the values that a line adds: each dash, colon, comma and opening bracket brings one.
std::size_t leastValuesIn(std::string_view line, int& flowDepth) {
    std::size_t values = 0;
    char quote = 0;
    for (std::size_t at = 0; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
        const char letter = line[at];
        const bool endsToken = at + 1 == line.size() || line[at + 1] == ' ';
        if (quote != 0 || letter == '"' || letter == '\'') {
            at += quote == '"' && letter == '\\' ? 1 : 0;
            quote = quote == 0 ? letter : quote == letter ? '\0' : quote;
        } else if (letter == '[' || letter == '{') {
            ++flowDepth;
            values += line.substr(at + 1, 1).find_first_of("]}") == 0 ? 0 : 1;
        } else if (letter == ']' || letter == '}') {
            flowDepth = std::max(flowDepth - 1, 0);
        } else if (flowDepth > 0) {
            values += letter == ',' || letter == ':' ? 1 : 0;
        } else if (endsToken) {
            values += letter == ':' ? 2 : letter == '-' ? 1 : 0;
        }
    }
    return values;
}

Message fullWidthHint(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, const char*>, 12> lookalikes{{{"：", ":"},
                                                                                   {"，", ","},
                                                                                   {"【", "["},
                                                                                   {"】", "]"},
                                                                                   {"［", "["},
                                                                                   {"］", "]"},
                                                                                   {"｛", "{"},
                                                                                   {"｝", "}"},
                                                                                   {"“", "\""},
                                                                                   {"－", "-"},
                                                                                   {"−", "-"},
                                                                                   {"＃", "#"}}};
    bool quoted = false;
    for (; !line.empty() && (quoted || line.front() != '#'); line.remove_prefix(1)) {
        quoted = quoted != (line.front() == '"');
        if (!quoted && (line.starts_with(ideographicSpace) || line.starts_with(noBreakSpace))) {
            return Text("yaml.wide_space",
                        "This line has a full-width or no-break space, where YAML needs a plain one.");
        }
        for (const auto& [wide, plain] : lookalikes) {
            if (!quoted && line.starts_with(wide)) {
                return Text("yaml.wide_sign", "This line has the full-width {wide}, where YAML needs a plain {plain}")
                    .with("wide", wide)
                    .with("plain", plain);
            }
        }
    }
    return {};
}

} // namespace

Message tooDeepMessage() {
    return Text("yaml.too_deep", "This is nested deeper than the limit of {limit} levels.")
        .with("limit", deepestYamlNesting);
}

Message tooManyValuesMessage() {
    return Text("yaml.past_value_limit", "By this line, the file passes the limit of {limit} values.")
        .with("limit", mostYamlValues);
}

Status checkYamlText(std::string_view text) {
    // JSON may be indented with tabs.
    const bool bracketed = withoutSpaceAround(text).starts_with('{') || withoutSpaceAround(text).starts_with('[');
    int openBrackets = 0;
    int flowDepth = 0;
    std::size_t values = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeTextLine(text);
        if (const Message fault = lineFault(line, bracketed); !fault.empty()) {
            return Error{fault, "", number};
        }
        if (values += leastValuesIn(line, flowDepth); values > mostYamlValues) {
            return Error{tooManyValuesMessage(), "", number};
        }
        for (const char letter : withoutSpaceAround(line).starts_with('#') ? std::string_view() : line) {
            openBrackets += letter == '[' || letter == '{' ? 1 : 0;
            openBrackets -= (letter == ']' || letter == '}') && openBrackets > 0 ? 1 : 0;
            if (openBrackets > mostOpenBrackets) {
                return Error{tooDeepMessage(), "", number};
            }
        }
    }
    return Done{};
}

Error withFullWidthHint(Error error, std::string_view text, bool alsoBefore) {
    std::string_view before;
    std::int64_t beforeNumber = 0;
    for (std::int64_t number = 1; number < error.line && !text.empty(); ++number) {
        if (const std::string_view line = takeTextLine(text); !withoutSpaceAround(line).empty()) {
            before = line;
            beforeNumber = number;
        }
    }
    Message hint = fullWidthHint(takeTextLine(text));
    if (alsoBefore && hint.empty()) {
        hint = fullWidthHint(before);
        error.line = hint.empty() ? error.line : beforeNumber;
    }
    if (!hint.empty()) {
        error.cause = Text("yaml.cause_and_hint", "{cause} {hint}").with("cause", error.cause).with("hint", hint);
    }
    return error;
}

bool hasWideSpaceAround(std::string_view text) {
    return std::ranges::any_of(std::array{ideographicSpace, noBreakSpace}, [&](std::string_view space) {
        return text.starts_with(space) || text.ends_with(space);
    });
}

} // namespace waygate
