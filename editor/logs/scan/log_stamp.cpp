#include "editor/logs/scan/log_stamp.h"

#include "editor/base/ascii.h"

#include <array>
#include <chrono>

namespace waygate {
namespace {

/// For a date without one. It is a leap year, so that every date exists.
constexpr int assumedYear = 2024;

class DigitRuns {
public:
    explicit DigitRuns(std::string_view text) : text_(text) {}

    /// The next number, or 0 if there is none.
    int next() {
        constexpr std::size_t mostDigits = 9;
        while (at_ < text_.size() && !ascii::isDigit(text_[at_])) {
            ++at_;
        }
        int value = 0;
        for (digits_ = 0; at_ < text_.size() && ascii::isDigit(text_[at_]); ++at_) {
            if (digits_ < mostDigits) {
                value = value * 10 + (text_[at_] - '0');
                ++digits_;
            }
        }
        return value;
    }

    /// After a colon come whole milliseconds, which need not be padded; after a point or comma, a fraction.
    Millis nextMilliseconds() {
        const char separator = at_ < text_.size() ? text_[at_] : ' ';
        if (separator != '.' && separator != ',') {
            return separator == ':' || separator == ';' ? next() : 0;
        }
        Millis value = Millis{next()} * 1000;
        for (std::size_t digit = 0; digit < digits_; ++digit) {
            value /= 10;
        }
        return value;
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t digits_ = 0;
};

Millis readDateMs(LogClock clock, std::string_view text, DigitRuns& runs) {
    const bool hasYear = text.size() > 4 && std::ranges::all_of(text.substr(0, 4), ascii::isDigit);
    if (!hasYear && clock != LogClock::Device) {
        return 0;
    }
    const int year = hasYear ? runs.next() % 10000 : assumedYear;
    const int named = monthNumber(text);
    const auto month = static_cast<unsigned>(std::clamp(named > 0 ? named : runs.next(), 1, 12));
    const auto day = static_cast<unsigned>(std::clamp(runs.next(), 1, 31));
    const std::chrono::sys_days date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    return std::chrono::milliseconds(date.time_since_epoch()).count();
}

} // namespace

LogStamp readStamp(LogClock clock, std::string_view text) {
    if (clock == LogClock::None) {
        return {};
    }
    DigitRuns runs(text);
    const Millis dateMs = clock == LogClock::Uptime ? 0 : readDateMs(clock, text, runs);
    Millis seconds = runs.next();
    if (clock != LogClock::Uptime) {
        seconds = seconds * 60 + runs.next();
        seconds = seconds * 60 + runs.next();
    }
    return {clock, dateMs + seconds * 1000 + runs.nextMilliseconds()};
}

int monthNumber(std::string_view text) {
    constexpr std::array<std::string_view, 12> names{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const auto found = std::ranges::find(names, text.substr(0, 3));
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

} // namespace waygate
