#include "editor/logs/rules/template_census.h"

#include "editor/logs/input/log_limits.h"
#include "editor/logs/rules/message_template.h"
#include "editor/logs/scan/line_classifier.h"

namespace waygate {
namespace {

constexpr std::size_t samplesOfTemplate = 8;
constexpr std::size_t sampleBytes = 2048;

struct Sighting {
    std::uint64_t hash;
    Millis timeMs;
    std::uint32_t line; ///< in its chunk
    std::uint32_t start;
    std::uint32_t bytes;
    bool script;
};

std::vector<Sighting> sightingsIn(const LineChunk& chunk, const RuleMatcher& matcher, const ClientLog& log) {
    LineClassifier classifier(matcher);
    const bool gbk = log.encoding() == Encoding::Gbk;
    std::vector<Sighting> sightings;
    sightings.reserve(chunk.ends.size());
    std::string prefix;
    std::uint32_t number = 0;
    chunk.forEachLine([&](std::string_view raw, std::uint32_t start) {
        ++number;
        const ParsedLine line = classifier.parse(raw);
        if (line.clock != log.scan->tally.first.clock || classifier.match(line)) {
            return;
        }
        makeTemplate(gbk || !isUtf8(line.message) ? std::string_view(decodeLine(line.message, gbk)) : line.message,
                     prefix);
        if (!prefix.empty()) {
            sightings.push_back({std::hash<std::string>()(prefix), line.stamp().ms, number, start,
                                 static_cast<std::uint32_t>(cutAtCharacter(raw, sampleBytes).size()), line.script});
        }
    });
    return sightings;
}

std::optional<std::int64_t> windowAt(const std::vector<TimeWindow>& windows, Millis timeMs) {
    const auto after = std::ranges::upper_bound(windows, timeMs, {}, &TimeWindow::fromMs);
    return after != windows.begin() && timeMs <= std::prev(after)->toMs ? std::optional(after - windows.begin() - 1)
                                                                        : std::nullopt;
}

void countOne(TemplateCount& count, std::optional<std::int64_t> window, const LineSample& sample) {
    if (window && count.inside == 0) {
        count.samples.clear();
    }
    if (count.samples.empty() || (window && count.samples.size() < samplesOfTemplate)) {
        count.samples.push_back(sample);
    }
    ++(window ? count.inside : count.outside);
    if (window && std::exchange(count.latestWindow, *window) != *window) {
        ++count.windows;
    }
}

} // namespace

Result<TemplateCensus> takeCensus(const LogSet& logs, const std::vector<std::vector<TimeWindow>>& windows,
                                  std::optional<std::uint64_t> watched, const JobControl& control) {
    TemplateCensus census;
    census.timesOfWatched.resize(logs.logs.size());
    std::int64_t windowsBefore = 0;
    for (std::size_t index = 0; index < logs.logs.size(); ++index) {
        const ClientLog& log = logs.logs[index];
        std::int64_t linesBefore = 0;
        const auto add = [&](const Sighting& each, std::uint64_t chunkOffset) {
            const std::int64_t line = linesBefore + each.line;
            const Millis timeMs = log.scan->tally.first.clock == LogClock::None ? line * untimedLineMs : each.timeMs;
            const std::optional<std::int64_t> window = windowAt(windows[index], timeMs);
            // Half of the room is kept for the templates that matter.
            if (census.counts.size() < log_limits::templates / (window ? 1 : 2) || census.counts.contains(each.hash)) {
                TemplateCount& count = census.counts[each.hash];
                count.script |= each.script;
                countOne(count, window ? std::optional(windowsBefore + *window) : std::nullopt,
                         {index, line, {chunkOffset + each.start, chunkOffset + each.start + each.bytes}});
            }
            if (each.hash == watched) {
                census.timesOfWatched[index].push_back(timeMs);
            }
        };
        const Status read =
            readChunks(log.file, {log.file.firstByte, log.scan->endByte}, log_limits::classifiedLineBytes,
                       controlForLog(control, logs, index), [&](const LineChunk& chunk) -> InFileOrder {
                           return [&, sightings = sightingsIn(chunk, *logs.matcher, log), offset = chunk.range.from,
                                   lines = std::ssize(chunk.ends)] {
                               for (const Sighting& each : sightings) {
                                   add(each, offset);
                               }
                               linesBefore += lines;
                           };
                       });
        if (!read) {
            return read.error();
        }
        windowsBefore += std::ssize(windows[index]);
    }
    return census;
}

} // namespace waygate
