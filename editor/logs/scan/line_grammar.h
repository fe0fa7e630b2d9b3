#pragma once

#include "editor/logs/scan/log_stamp.h"
#include "runtime/events/log_pattern.h"

#include <array>

namespace waygate {

enum class LineLevel : std::uint8_t { Verbose, Info, Warning, Error };

/// A line taken apart. Every view points into the line, and a missing part is empty.
struct ParsedLine {
    std::string_view stampText;
    std::string_view category;
    std::string_view module;  ///< a script line's
    std::string_view message; ///< with its fields

    /// With parts of the header missing, the beginning of a message can pass for one: "LoadMap: " for a category,
    /// "[Teleport]" for a thread. These are the other places where the message may begin, the earliest first.
    std::array<const char*, 4> otherStarts;
    std::uint8_t otherStartCount = 0;

    LogClock clock = LogClock::None;
    LineLevel engineLevel = LineLevel::Info;
    LineLevel scriptLevel = LineLevel::Info;
    bool script = false;        ///< it has a script header
    bool projectHeader = false; ///< the project's own pattern matched
    bool framed = false;        ///< it has the engine's time or frame

    [[nodiscard]] LogStamp stamp() const { return readStamp(clock, stampText); }
    [[nodiscard]] std::string_view moduleOrCategory() const { return module.empty() ? category : module; }
    [[nodiscard]] LineLevel level() const {
        return script && engineLevel == LineLevel::Info ? scriptLevel
                                                        : std::max(engineLevel, script ? scriptLevel : engineLevel);
    }
};

/// Knows the engine's prefix, the script headers, and what logcat and journald put in front.
class LineGrammar {
public:
    /// `header` is a project's pattern for what stands between the engine's prefix and the message, written like a
    /// rule's prefix. Its captures {level}, {module} and {time} are understood, and any other is skipped.
    explicit LineGrammar(std::string_view header = {});

    /// The line is UTF-8, without its end.
    [[nodiscard]] ParsedLine parse(std::string_view line) const;

private:
    bool takeProjectHeader(std::string_view& rest, ParsedLine& line) const;

    LogPattern header_;
    bool hasHeader_;
};

} // namespace waygate
