#include "editor/logs/scan/line_grammar.h"

#include "editor/base/ascii.h"
#include "editor/base/per_thread.h"
#include "editor/logs/input/engine_stamp.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/scan/byte_window.h"
#include "editor/logs/scan/flatten.h"
#include "editor/logs/scan/message_parts.h"

#include <bit>

namespace waygate {
namespace {

using ascii::isDigit;

constexpr std::size_t longestGroup = 64;

/// What is between a pair of brackets.
struct Group {
    std::string_view text;
    bool isCount = false; ///< digits, which blanks may pad
    bool isClock = false; ///< digits with points or colons

    [[nodiscard]] bool empty() const { return text.empty(); }
    [[nodiscard]] std::string_view after(std::string_view whole) const { return whole.substr(text.size() + 2); }
};

/// Empty if the text begins with none.
inline Group leadingGroup(std::string_view text) {
    if (!text.starts_with('[')) {
        return {};
    }
    text.remove_prefix(1);
    const ByteWindow window(text);
    const std::uint32_t closers = window.equal(']');
    if (closers == 0) {
        const std::size_t close = text.substr(0, longestGroup).find(']');
        return {text.substr(0, close == std::string_view::npos ? 0 : close)};
    }
    const std::uint32_t inside = (closers - 1) & ~closers;
    const std::uint32_t digits = window.within('0', '9') & inside;
    const bool endsInDigit = digits > inside / 2;
    const bool isCount = endsInDigit && (inside & ~digits & ~window.equal(' ')) == 0;
    const bool isClock = endsInDigit && !isCount && (inside & ~window.within('0', ';') & ~window.equal('.')) == 0;
    return {text.substr(0, static_cast<std::size_t>(std::countr_zero(closers))), isCount, isClock};
}

std::size_t leadingWordBytes(std::string_view text) {
    for (std::size_t bytes = 0;; bytes += ByteWindow::size) {
        const auto run = static_cast<std::size_t>(std::countr_one(ByteWindow(text.substr(bytes)).word()));
        if (run < ByteWindow::size) {
            return bytes + run;
        }
    }
}

bool isLevelWord(std::string_view word) {
    constexpr std::array<std::string_view, 9> words{"Info",    "Warn",  "Warning", "Error", "Debug",
                                                    "Verbose", "Fatal", "Log",     "Trace"};
    return word.size() == 1 ? ascii::isLetter(word.front()) : std::ranges::find(words, word) != words.end();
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
        if (tail.front() == '[' && (at == 0 || !leadingGroup(tail).isCount)) {
            return;
        }
    }
}

/// Drops whatever a tool put before the engine's line, such as a container's name or grep's line number. In a line that
/// has a header of its own, a later one is only quoted.
void takeMargin(std::string_view& rest) {
    const bool categorised = rest.substr(leadingWordBytes(rest)).starts_with(": ");
    if (categorised && rest.starts_with("Log")) {
        return;
    }
    const std::string_view head = rest.substr(0, log_limits::headerBytes + engineStampBytes);
    if (const std::size_t stamp = findEngineStamp(head); stamp != std::string_view::npos) {
        rest.remove_prefix(stamp);
        return;
    }
    // A log's opening lines have no time, and begin with their category.
    const std::size_t category = categorised || leadingGroup(rest).isClock ? std::string_view::npos : head.find(" Log");
    if (category != std::string_view::npos && category > 0 && !ascii::isLetter(head[category - 1]) &&
        head[category - 1] != ' ' &&
        head.substr(category + 1 + leadingWordBytes(head.substr(category + 1))).starts_with(": ")) {
        rest.remove_prefix(category + 1);
    }
}

/// "[C#][436][Info][Net][ZZB][832][10.11.12:345]", of which serial, level and module must be there.
bool takeScriptGroups(std::string_view& rest, ParsedLine& line) {
    std::string_view text = rest;
    text.remove_prefix(text.size() > 4 && text[3] == ']' && ascii::isLetter(text[1]) ? 4 : 0);
    const Group serial = leadingGroup(text);
    if (!serial.isCount) {
        return false;
    }
    text = serial.after(text);
    const Group level = leadingGroup(text);
    if (!isLevelWord(level.text)) {
        return false;
    }
    text = level.after(text);
    const Group module = leadingGroup(text);
    if (module.empty()) {
        return false;
    }
    line.module = module.text;
    line.scriptLevel = levelNamed(level.text);
    rest = text = module.after(text);

    // An author is told from a group that begins the message by the frame or clock after it.
    Group group = leadingGroup(text);
    if (group.empty() ? text.starts_with("[]") : !group.isCount && !group.isClock) {
        text = group.after(text);
        group = leadingGroup(text);
    }
    if (group.isCount) {
        rest = text = group.after(text);
        group = leadingGroup(text);
    }
    if (group.isClock) {
        offerClock(line, LogClock::Script, group.text);
        rest = group.after(text);
    }
    return true;
}

bool takeScriptHeader(std::string_view& rest, ParsedLine& line) {
    if (rest.starts_with("(0x")) {
        constexpr std::size_t usualClose = std::string_view("(0x00000001ABAC6970").size();
        const std::size_t close =
            rest.size() > usualClose && rest[usualClose] == ')' && ByteWindow(rest.substr(3)).equal(')') == 0
                ? usualClose
                : rest.substr(0, longestGroup).find(')');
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

LogClock clockOfTime(std::string_view time) {
    // The engine writes a timecode with colons, or with semicolons if it drops frames.
    const bool timecode =
        time.size() == std::string_view("10:00:00:23").size() && time[2] >= ':' && time[5] >= ':' && time[8] >= ':';
    return timecode                                   ? LogClock::Timecode
           : time.find(':') == std::string_view::npos ? LogClock::Uptime
                                                      : LogClock::Script;
}

void takeTimeAndFrame(std::string_view& rest, ParsedLine& line) {
    if (opensWithEngineStamp(rest)) {
        offerClock(line, LogClock::Engine, rest.substr(1, engineStampBytes - 2));
        rest.remove_prefix(engineStampBytes);
        line.framed = true;
        // Only a script header's serial could be mistaken for a frame, and a level follows that.
        const bool padded = rest.size() > 7 && rest[0] == '[' && rest[4] == ']' && isDigit(rest[3]);
        if (padded && (rest[5] != '[' || rest.substr(5).starts_with("[GameThread]"))) {
            rest.remove_prefix(5);
            return;
        }
    } else if (const Group time = leadingGroup(rest); time.isClock) {
        offerClock(line, clockOfTime(time.text), time.text);
        rest = time.after(rest);
        line.framed = true;
    }
    if (const Group frame = leadingGroup(rest); frame.isCount) {
        std::string_view afterHeader = rest;
        if (ParsedLine unused; !takeScriptGroups(afterHeader, unused)) {
            rest = frame.after(rest);
            line.framed = true;
        }
    }
}

void takeThread(std::string_view& rest, ParsedLine& line) {
    const std::string_view thread = leadingGroup(rest).text;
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
    switch (rest.empty() ? ' ' : rest.front()) {
    case 'D': return take("Display:", LineLevel::Info);
    case 'W': return take("Warning:", LineLevel::Warning);
    case 'E': return take("Error:", LineLevel::Error);
    case 'F': return take("Fatal:", LineLevel::Error);
    case 'V': return take("Verbose:", LineLevel::Verbose) || take("VeryVerbose:", LineLevel::Verbose);
    default: return false;
    }
}

void takeCategoryAndVerbosity(std::string_view& rest, ParsedLine& line) {
    const std::size_t end = leadingWordBytes(rest);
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

WAYGATE_FLATTEN ParsedLine LineGrammar::parse(std::string_view text) const {
    ParsedLine line;
    std::string_view rest = text;
    if (!opensWithEngineStamp(rest)) {
        rest.remove_prefix(std::min(rest.find_first_not_of('\0'), rest.size()));
        // A mark is left in the middle of logs that were joined.
        rest.remove_prefix(rest.starts_with("\xef\xbb\xbf") ? 3 : 0);
        const std::string_view whole = rest;
        takeDevicePrefix(rest, line);
        if (std::string_view own = whole; hasHeader_ && !opensWithEngineStamp(rest) && takeProjectHeader(own, line)) {
            offerStart(line, whole);
            line.message = own;
            return line;
        }
        takeMargin(rest);
    }
    takeTimeAndFrame(rest, line);
    std::string_view afterEngine = rest;
    // Most lines with a thread have this one, which needs no guessing.
    constexpr std::string_view gameThread = "[GameThread]";
    const bool onGameThread =
        rest.size() > gameThread.size() && rest.starts_with(gameThread) && rest[gameThread.size()] != ' ';
    if (onGameThread || !rest.starts_with('[') || !takeScriptHeader(rest, line)) {
        if (onGameThread) {
            rest.remove_prefix(gameThread.size());
        } else if (rest.starts_with('[')) {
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
    static const PerThread<std::vector<NamedText>> reused;
    std::vector<NamedText>& captures = *reused;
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
