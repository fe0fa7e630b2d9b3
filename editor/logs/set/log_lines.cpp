#include "editor/logs/set/log_lines.h"

#include "editor/logs/input/log_limits.h"
#include "editor/logs/scan/steady_time.h"

namespace waygate {
namespace {

LineText readOneLine(FileReader& reader, const ClientLog& log, std::int64_t line, std::size_t mostBytes) {
    if (line < 1 || line > log.scan->index.lineCount()) {
        return {};
    }
    constexpr std::size_t lineEndBytes = 2;
    const ByteRange range = log.scan->index.rangeOf(line);
    const bool whole = range.size() <= mostBytes + lineEndBytes;
    const std::string bytes = reader.read({range.from, whole ? range.to : range.from + mostBytes + 1});
    std::string_view shown = whole ? bytes : cutAtCharacter(bytes, mostBytes);
    while (shown.ends_with('\n') || shown.ends_with('\r')) {
        shown.remove_suffix(1);
    }
    return {decodeLine(shown, log.encoding() == Encoding::Gbk), whole ? 0 : range.size() - shown.size()};
}

/// The clock of one log, which may have been set back on the way, as of any line.
class LineTimes {
public:
    LineTimes(const LogSet& logs, std::size_t log)
        : log_(logs.logs[log]), grammar_(logs.matcher->grammar()), reader_(log_.file.text),
          startMs_(startTimesMs(logs)[log]) {
        states_.reserve(log_.scan->hits.size() + 1);
        SteadyTime time;
        time.next(log_.scan->tally.first, log_.scan->tally);
        states_.push_back(time);
        for (const LogHit& hit : log_.scan->hits) {
            time.next(hit, log_.scan->tally);
            states_.push_back(time);
        }
    }

    Millis at(std::int64_t line) {
        constexpr std::int64_t longestUntimedRun = 300;
        const std::vector<LogHit>& hits = log_.scan->hits;
        const auto after = std::ranges::upper_bound(hits, line, {}, [](const LogHit& hit) { return hit.event.line; });
        SteadyTime time = states_[static_cast<std::size_t>(after - hits.begin())];
        LogStamp stamp;
        for (std::int64_t each = line;
             each > std::max<std::int64_t>(0, line - longestUntimedRun) && stamp.clock != log_.scan->tally.first.clock;
             --each) {
            stamp = grammar_.parse(readOneLine(reader_, log_, each, 2 * log_limits::headerBytes).text).stamp();
        }
        return startMs_ + time.next(stamp, log_.scan->tally);
    }

private:
    const ClientLog& log_;
    const LineGrammar& grammar_;
    FileReader reader_;
    Millis startMs_;
    std::vector<SteadyTime> states_; ///< before the first hit, and after each
};

} // namespace

std::vector<LineText> readLines(const ClientLog& log, std::span<const std::int64_t> lines, std::size_t mostBytes) {
    FileReader reader(log.file.text);
    std::vector<LineText> texts;
    for (const std::int64_t line : lines) {
        texts.push_back(readOneLine(reader, log, line, mostBytes));
    }
    return texts;
}

LineText readLine(const ClientLog& log, std::int64_t line, std::size_t mostBytes) {
    return std::move(readLines(log, {&line, 1}, mostBytes).front());
}

const LogHit* hitAtLine(const ClientLog& log, std::int64_t line) {
    const std::vector<LogHit>& hits = log.scan->hits;
    const auto found = std::ranges::lower_bound(hits, line, {}, [](const LogHit& hit) { return hit.event.line; });
    return found != hits.end() && found->event.line == line ? &*found : nullptr;
}

Millis timeOfLine(const LogSet& logs, std::size_t log, std::int64_t line) {
    return LineTimes(logs, log).at(line);
}

std::int64_t lineAtTime(const LogSet& logs, std::size_t log, Millis timeMs) {
    LineTimes times(logs, log);
    std::int64_t high = logs.logs[log].scan->index.lineCount();
    std::int64_t low = std::min<std::int64_t>(1, high);
    while (low < high) {
        const std::int64_t middle = high - (high - low) / 2;
        if (times.at(middle) <= timeMs) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

} // namespace waygate
