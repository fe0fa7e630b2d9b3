#include "editor/logs/line_grammar.h"

#include "editor/logs/ascii.h"
#include "editor/logs/log_limits.h"
#include "editor/logs/message_parts.h"

namespace waygate {
namespace {

using ascii::isDigit;

constexpr std::size_t engineStampBytes = std::string_view("[2026.03.01-10.11.12:345]").size();
constexpr std::size_t longestGroup = 64;

constexpr std::array<bool, 256> categoryBytes = [] {
    std::array<bool, 256> table{};
    for (int c = 0; c < 128; ++c) {
        table[c] = ascii::isWord(static_cast<char>(c));
    }
    return table;
}();

bool opensWithEngineStamp(std::string_view text) {
    return text.size() >= engineStampBytes && text[0] == '[' && text[24] == ']' && text[5] == '.' && text[11] == '-' &&
           text[20] == ':' && isDigit(text[1]) && isDigit(text[23]);
}

/// What is between the brackets that `text` begins with; empty if it begins with none.
std::string_view leadingGroup(std::string_view text) {
    if (text.starts_with('[')) {
        const std::size_t limit = std::min(text.size(), longestGroup);
        for (std::size_t at = 1; at < limit; ++at) {
            if (text[at] == ']') {
                return {&text[1], at - 1};
            }
        }
    }
    return {};
}

void dropGroup(std::string_view& text, std::string_view group) {
    text.remove_prefix(group.size() + 2);
}

bool isCount(std::string_view group) {
    return !group.empty() && isDigit(group.back()) &&
           std::ranges::all_of(group, [](char c) { return isDigit(c) || c == ' '; });
}

bool isClockText(std::string_view group) {
    return group.size() > 2 && isDigit(group.front()) && isDigit(group.back()) &&
           std::ranges::all_of(group, [](char c) { return isDigit(c) || c == '.' || c == ':'; }) && !isCount(group);
}

void offerClock(ParsedLine& line, LogClock clock, std::string_view text) {
    if (clock > line.clock) {
        line.clock = clock;
        line.stampText = text;
    }
}

void offerStart(ParsedLine& line, std::string_view text) {
    if (line.otherStartCount < line.otherStarts.size()) {
        line.otherStarts[line.otherStartCount++] = std::to_address(text.begin());
    }
}

LineLevel levelNamed(std::string_view word) {
    switch (word.empty() ? 'i' : ascii::lower(word.front())) {
    case 'w': return LineLevel::Warning;
    case 'e':
    case 'f': return LineLevel::Error;
    case 'v':
    case 't': return LineLevel::Verbose;
    case 'd': return word == "Display" ? LineLevel::Info : LineLevel::Verbose;
    default: return word == "错误" ? LineLevel::Error : word == "警告" ? LineLevel::Warning : LineLevel::Info;
    }
}

/// The length of the date and time that logcat or journald begins a line with, or 0.
std::size_t deviceStampBytes(std::string_view text) {
    constexpr std::size_t clockBytes = std::string_view("10:11:12").size();
    const auto clockAt = [text](std::size_t at) {
        return at + clockBytes < text.size() && text[at + 2] == ':' && text[at + 5] == ':' && isDigit(text[at]);
    };
    std::size_t end = 0;
    if (clockAt(6) && text[2] == '-' && isDigit(text[0])) {
        end = 6 + clockBytes;
    } else if (clockAt(11) && text[4] == '-' && isDigit(text[0])) {
        end = 11 + clockBytes;
    } else if (clockAt(7) && monthNumber(text) > 0) {
        end = 7 + clockBytes;
    }
    return end == 0 ? 0 : std::min(text.find(' ', end), text.size());
}

/// Drops "D/UE4     : ", or a date with the process, tag or host that follow it.
void takeDevicePrefix(std::string_view& rest, ParsedLine& line) {
    const std::size_t stampBytes = deviceStampBytes(rest);
    if (stampBytes > 0) {
        offerClock(line, LogClock::Device, rest.substr(0, stampBytes));
        rest = ascii::withoutLeadingBlanks(rest.substr(stampBytes));
    } else if (rest.size() < 3 || rest[1] != '/' ||
               std::string_view("VDIWEFA").find(rest[0]) == std::string_view::npos) {
        return;
    }
    const std::size_t limit = std::min(rest.size(), log_limits::headerBytes);
    for (std::size_t at = 0; at < limit && !ascii::isHigh(rest[at]); ++at) {
        const std::string_view tail = rest.substr(at);
        if (tail.starts_with(": ") || opensWithEngineStamp(tail)) {
            rest = tail.substr(tail.front() == ':' ? 2 : 0);
            return;
        }
        if (tail.front() == '[' && (at == 0 || !isCount(leadingGroup(tail)))) {
            return;
        }
    }
}

/// "[C#][436][Info][Net][ZZB][832][10.11.12:345]", of which serial, level and module must be there.
bool takeScriptGroups(std::string_view& rest, ParsedLine& line) {
    std::string_view text = rest;
    std::string_view serial = leadingGroup(text);
    if (serial.size() == 2 && !isCount(serial)) {
        dropGroup(text, serial);
        serial = leadingGroup(text);
    }
    if (!isCount(serial)) {
        return false;
    }
    dropGroup(text, serial);
    const std::string_view level = leadingGroup(text);
    constexpr std::array<std::string_view, 17> levels{"I",     "W",       "E",     "D",    "V",       "F",
                                                      "L",     "T",       "Info",  "Warn", "Warning", "Error",
                                                      "Debug", "Verbose", "Fatal", "Log",  "Trace"};
    if (std::ranges::find(levels, level) == levels.end()) {
        return false;
    }
    dropGroup(text, level);
    const std::string_view module = leadingGroup(text);
    if (module.empty()) {
        return false;
    }
    dropGroup(text, module);
    line.module = module;
    line.scriptLevel = levelNamed(level);
    rest = text;

    // An author is told from a group that begins the message by the frame or clock after it.
    std::string_view group = leadingGroup(text);
    if (text.starts_with("[]") || (!group.empty() && !isCount(group) && !isClockText(group))) {
        dropGroup(text, group);
        group = leadingGroup(text);
    }
    if (isCount(group)) {
        dropGroup(text, group);
        group = leadingGroup(text);
        rest = text;
    }
    if (isClockText(group)) {
        offerClock(line, LogClock::Script, group);
        rest = text.substr(group.size() + 2);
    }
    return true;
}

bool takeScriptHeader(std::string_view& rest, ParsedLine& line) {
    if (rest.starts_with("(0x")) {
        const std::size_t close = rest.substr(0, longestGroup).find(')');
        if (close == std::string_view::npos) {
            return false;
        }
        rest = ascii::withoutLeadingBlanks(rest.substr(close + 1));
        line.script = true;
    }
    if (rest.starts_with('[') && takeScriptGroups(rest, line)) {
        rest = ascii::withoutLeadingBlanks(rest);
        line.script = true;
    }
    return line.script;
}

void takeTimeAndFrame(std::string_view& rest, ParsedLine& line) {
    if (opensWithEngineStamp(rest)) {
        offerClock(line, LogClock::Engine, rest.substr(1, engineStampBytes - 2));
        rest.remove_prefix(engineStampBytes);
        line.framed = true;
        if (rest.size() > 5 && rest[0] == '[' && rest[4] == ']' && isDigit(rest[3]) && rest[5] != '[') {
            rest.remove_prefix(5);
            return;
        }
    } else if (const std::string_view seconds = leadingGroup(rest); isClockText(seconds)) {
        offerClock(line, seconds.find(':') == std::string_view::npos ? LogClock::Uptime : LogClock::Script, seconds);
        dropGroup(rest, seconds);
        line.framed = true;
    }
    const std::string_view frame = leadingGroup(rest);
    if (isCount(frame)) {
        std::string_view afterHeader = rest;
        if (ParsedLine unused; !takeScriptGroups(afterHeader, unused)) {
            dropGroup(rest, frame);
            line.framed = true;
        }
    }
}

void takeThread(std::string_view& rest, ParsedLine& line) {
    const std::string_view thread = leadingGroup(rest);
    const std::string_view after = rest.substr(std::min(thread.size() + 2, rest.size()));
    if (!thread.empty() && ascii::isLetter(thread.front()) && !after.starts_with(' ')) {
        offerStart(line, rest);
        rest = after;
    }
}

bool takeVerbosity(std::string_view& rest, ParsedLine& line) {
    const auto take = [&](std::string_view word, LineLevel level) {
        if (!rest.starts_with(word)) {
            return false;
        }
        line.engineLevel = level;
        rest = ascii::withoutLeadingBlanks(rest.substr(word.size()));
        return true;
    };
    return take("Display:", LineLevel::Info) || take("Warning:", LineLevel::Warning) ||
           take("Error:", LineLevel::Error) || take("Verbose:", LineLevel::Verbose) ||
           take("VeryVerbose:", LineLevel::Verbose) || take("Fatal:", LineLevel::Error);
}

void takeCategoryAndVerbosity(std::string_view& rest, ParsedLine& line) {
    std::size_t end = 0;
    while (end < rest.size() && categoryBytes[static_cast<unsigned char>(rest[end])]) {
        ++end;
    }
    if (end == 0 || end == rest.size() || rest[end] != ':') {
        return;
    }
    const std::string_view whole = rest;
    if (!takeVerbosity(rest, line)) {
        std::string_view after = ascii::withoutLeadingBlanks(rest.substr(end + 1));
        const bool spaced = after.empty() || after.size() + end + 1 < rest.size();
        if (!takeVerbosity(after, line) && !spaced) {
            return;
        }
        line.category = whole.substr(0, end);
        rest = after;
    }
    offerStart(line, whole);
}

} // namespace

LineGrammar::LineGrammar(std::string_view header)
    : header_(LogPattern::parse(header)), hasHeader_(header_.literalBytes() > 0) {}

ParsedLine LineGrammar::parse(std::string_view text) const {
    ParsedLine line;
    std::string_view rest = text;
    if (!opensWithEngineStamp(rest)) {
        // A mark is left in the middle of logs that were joined.
        rest.remove_prefix(rest.starts_with("\xef\xbb\xbf") ? 3 : 0);
        const std::string_view whole = rest;
        takeDevicePrefix(rest, line);
        if (std::string_view own = whole; hasHeader_ && !opensWithEngineStamp(rest) && takeProjectHeader(own, line)) {
            offerStart(line, whole);
            line.message = own;
            return line;
        }
    }
    takeTimeAndFrame(rest, line);
    std::string_view afterEngine = rest;
    if (!rest.starts_with('[') || !takeScriptHeader(rest, line)) {
        if (rest.starts_with('[')) {
            takeThread(rest, line);
        }
        rest = ascii::withoutLeadingBlanks(rest);
        takeCategoryAndVerbosity(rest, line);
        afterEngine = line.category.empty() && line.engineLevel == LineLevel::Info ? afterEngine : rest;
        takeScriptHeader(rest, line);
    }
    if (std::string_view afterScript = rest; hasHeader_) {
        const bool instead = takeProjectHeader(afterEngine, line);
        if (instead || (afterScript.size() < afterEngine.size() && takeProjectHeader(afterScript, line))) {
            offerStart(line, rest);
            rest = instead ? afterEngine : afterScript;
        }
    }
    line.message = rest;
    return line;
}

bool LineGrammar::takeProjectHeader(std::string_view& rest, ParsedLine& line) const {
    thread_local std::vector<NamedText> captures;
    captures.clear();
    const std::optional<std::size_t> bytes = matchPattern(header_, rest.substr(0, log_limits::headerBytes), captures);
    if (!bytes) {
        return false;
    }
    for (const NamedText& capture : captures) {
        if (capture.name == "level") {
            line.scriptLevel = levelNamed(capture.value);
        } else if (capture.name == "module") {
            line.module = capture.value;
        } else if ((capture.name == "time" || capture.name == "clock") && !capture.value.empty() &&
                   isDigit(capture.value[0])) {
            offerClock(line, LogClock::Script, capture.value);
        }
    }
    rest = ascii::withoutLeadingBlanks(rest.substr(*bytes));
    line.script = true;
    line.projectHeader = true;
    return true;
}

} // namespace waygate
