#include "editor/logs/scan/log_scan.h"

#include "editor/logs/input/engine_stamp.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/scan/flatten.h"
#include "editor/logs/scan/line_classifier.h"
#include "editor/logs/scan/usual_line.h"

#include <atomic>
#include <charconv>
#include <numeric>

namespace waygate {
namespace {

constexpr std::size_t mostSampledLines = 64;

/// What a chunk knows without having seen the chunks before it.
struct ChunkScan {
    LogTally tally;
    std::vector<LogHit> hits;
    std::vector<StreamingLines> streaming;
    std::vector<std::uint32_t> starts;
    std::vector<std::string> modules; ///< in order of appearance
    ByteRange range;
    bool unterminated = false;

    /// A bare "Error: ..." counts only if it is not part of a stack trace: if no line before it has a better clock.
    std::array<std::int64_t, logClockCount> bareWarnings{};
    std::array<std::int64_t, logClockCount> bareErrors{};
};

class ChunkScanner {
public:
    ChunkScanner(const RuleMatcher& matcher, bool indexed, bool samples)
        : matcher_(matcher), classifier_(matcher), stampReader_(matcher), indexed_(indexed), samples_(samples) {}

    ChunkScan scan(const LineChunk& chunk) {
        found_.range = chunk.range;
        found_.unterminated = chunk.unterminated;
        found_.starts.reserve(indexed_ ? chunk.ends.size() : 0);
        if (samples_ && ascii::isHigh(std::reduce(chunk.text.begin(), chunk.text.end(), char{}, std::bit_or<char>()))) {
            chunk.forEachLine([this](std::string_view raw, std::uint32_t /*start*/) { sampleEncoding(raw); });
        }
        const std::size_t skimmedBytes = matcher_.projectRules().header.empty() ? chunk.text.size() : 0;
        chunk.forEachLine([this, skimmedBytes](std::string_view raw, std::uint32_t start) {
            if (start + usual_line::readBytes > skimmedBytes || !skim(raw, start)) {
                read(raw, start);
            }
        });
        found_.tally.last = latestStamp();
        return std::move(found_);
    }

private:
    /// Looking into every line for a second timestamp would double the time of a scan.
    static constexpr std::size_t usualLineBytes = 500;

    /// Takes a line that only needs counting, as nearly all do.
    WAYGATE_FLATTEN bool skim(std::string_view raw, std::uint32_t start) {
        ParsedLine line;
        if (raw.size() > usualLineBytes || found_.tally.first.clock != LogClock::Engine ||
            !usual_line::parse(raw, line) || matcher_.mayMatch(line)) [[unlikely]] {
            return false;
        }
        count(line);
        latestTimedLine_ = raw;
        index(line, start);
        return true;
    }

    void read(std::string_view raw, std::uint32_t start) {
        const ParsedLine line = classifier_.parse(raw);
        count(line);
        keepTime(line, raw);
        index(line, start);
        if (std::optional<RuleMatch> match = classifier_.match(line)) {
            keep(std::move(*match), line, raw);
            noteRunOn(line);
        } else if (raw.size() > usualLineBytes) {
            noteRunOn(line);
        }
    }

    void index(const ParsedLine& line, std::uint32_t start) {
        if (indexed_) {
            found_.starts.push_back(start);
            noteModule(line.moduleOrCategory());
        }
    }

    void sampleEncoding(std::string_view raw) {
        if (found_.tally.sampledAsGbk.size() < mostSampledLines && std::ranges::any_of(raw, ascii::isHigh)) {
            found_.tally.sampledAsGbk.push_back(!isUtf8(raw) && gbkToUtf8(raw) == decodeLine(raw, false));
        }
    }

    void noteRunOn(const ParsedLine& line) {
        const std::size_t stamp = findEngineStamp(line.message, 1);
        if (found_.tally.firstRunOnLine == 0 && stamp != std::string_view::npos &&
            line.message.substr(stamp + engineStampBytes).starts_with('[')) {
            found_.tally.firstRunOnLine = found_.tally.lines;
        }
    }

    static bool isNamed(std::string_view category, std::string_view name) {
        return category.size() == name.size() && usual_line::begins(std::to_address(category.begin()), name);
    }

    static bool isAboutStreaming(std::string_view category) {
        return isNamed(category, "LogStreaming") || isNamed(category, "LogLevelStreaming") ||
               isNamed(category, "LogWorldPartition");
    }

    void noteStreaming(LineLevel level) {
        std::vector<StreamingLines>& runs = found_.streaming;
        if (runs.empty() || (!found_.hits.empty() && found_.hits.back().event.line > runs.back().firstLine)) {
            runs.push_back({found_.tally.lines});
        }
        ++runs.back().count;
        if (runs.back().firstWarningLine == 0 && level >= LineLevel::Warning) {
            runs.back().firstWarningLine = found_.tally.lines;
        }
    }

    void count(const ParsedLine& line) {
        LogTally& tally = found_.tally;
        ++tally.lines;
        tally.scriptLines += line.script ? 1 : 0;
        tally.projectHeaderLines += line.projectHeader ? 1 : 0;
        tally.categorisedLines += line.category.empty() ? 0 : 1;
        tally.logLoadLines += isNamed(line.category, "LogLoad") ? 1 : 0;
        tally.logWorldLines += isNamed(line.category, "LogWorld") ? 1 : 0;

        if (isAboutStreaming(line.category)) {
            noteStreaming(line.engineLevel);
        }
        if (line.engineLevel < LineLevel::Warning) {
            tally.scriptWarnings += line.scriptLevel == LineLevel::Warning ? 1 : 0;
            tally.scriptErrors += line.scriptLevel == LineLevel::Error ? 1 : 0;
            return;
        }
        const bool error = line.engineLevel == LineLevel::Error;
        if (line.framed || line.script || !line.category.empty()) {
            ++(error ? tally.errors : tally.warnings);
        } else if (line.clock >= tally.first.clock) {
            ++(error ? found_.bareErrors : found_.bareWarnings)[static_cast<std::size_t>(line.clock)];
        }
    }

    /// Few lines' times are ever needed, so only the line is remembered.
    void keepTime(const ParsedLine& line, std::string_view raw) {
        if (line.clock > found_.tally.first.clock) {
            found_.tally.first = line.stamp();
        }
        if (line.clock == found_.tally.first.clock) {
            latestTimedLine_ = raw;
        }
        if (line.clock == LogClock::Timecode) {
            found_.tally.highestFrame = std::max(found_.tally.highestFrame, static_cast<int>(line.stamp().ms % 1000));
        }
    }

    LogStamp latestStamp() { return stampReader_.parse(latestTimedLine_).stamp(); }

    static std::int32_t ownSerialOf(std::string_view raw) {
        constexpr std::string_view mark = "(0x00000001ABAC0000) [";
        std::int32_t serial = 0;
        if (const std::size_t at = raw.substr(0, log_limits::headerBytes).find(mark); at != std::string_view::npos) {
            std::from_chars(std::to_address(raw.begin()) + at + mark.size(), std::to_address(raw.end()), serial);
        }
        return serial;
    }

    void keep(RuleMatch match, const ParsedLine& line, std::string_view raw) {
        const bool ownTime = line.clock == found_.tally.first.clock;
        if (ownTime || !match.headless) {
            const LogStamp stamp = ownTime ? line.stamp() : latestStamp();
            match.event.timeMs = stamp.ms;
            match.event.line = found_.tally.lines;
            found_.hits.push_back({std::move(match), stamp.clock, line.clock, line.script ? ownSerialOf(raw) : 0});
        }
    }

    void noteModule(std::string_view module) {
        if (module.empty()) {
            return;
        }
        // A small cache in front of the search, since a few modules write most lines.
        const std::size_t hash = module.size() * 31 + static_cast<unsigned char>(module.back()) * 7 +
                                 static_cast<unsigned char>(module[module.size() / 2]);
        std::size_t& recent = recentModules_[hash % recentModules_.size()];
        std::vector<std::string>& modules = found_.modules;
        if ((recent >= modules.size() || modules[recent] != module) && modules.size() < log_limits::modulesInLog) {
            recent = static_cast<std::size_t>(std::ranges::find(modules, module) - modules.begin());
            if (recent == modules.size()) {
                modules.emplace_back(module);
            }
        }
    }

    const RuleMatcher& matcher_;
    LineClassifier classifier_;
    LineClassifier stampReader_;
    bool indexed_;
    bool samples_;
    ChunkScan found_;
    std::string_view latestTimedLine_;
    std::array<std::size_t, 256> recentModules_{};
};

void addCounts(LogTally& total, const ChunkScan& chunk) {
    if (total.firstRunOnLine == 0 && chunk.tally.firstRunOnLine > 0) {
        total.firstRunOnLine = total.lines + chunk.tally.firstRunOnLine;
    }
    std::ranges::copy(chunk.tally.sampledAsGbk, std::back_inserter(total.sampledAsGbk));
    total.sampledAsGbk.resize(std::min(total.sampledAsGbk.size(), mostSampledLines));
    for (const auto count : {&LogTally::lines, &LogTally::warnings, &LogTally::errors, &LogTally::scriptWarnings,
                             &LogTally::scriptErrors, &LogTally::scriptLines, &LogTally::projectHeaderLines,
                             &LogTally::categorisedLines, &LogTally::logLoadLines, &LogTally::logWorldLines}) {
        total.*count += chunk.tally.*count;
    }
    for (auto clock = static_cast<std::size_t>(total.last.clock); clock < logClockCount; ++clock) {
        total.warnings += chunk.bareWarnings[clock];
        total.errors += chunk.bareErrors[clock];
    }
    total.highestFrame = std::max(total.highestFrame, chunk.tally.highestFrame);
    if (chunk.tally.first.clock > total.first.clock) {
        total.first = chunk.tally.first;
    }
    if (chunk.tally.last.clock >= total.last.clock) {
        total.last = chunk.tally.last;
    }
}

void absorb(ChunkScan& chunk, LogScan& scan) {
    const LogStamp before = scan.tally.last;
    for (LogHit& hit : chunk.hits) {
        if (hit.headless && hit.lineClock < before.clock) {
            continue;
        }
        if (hit.clock < before.clock) {
            hit.clock = before.clock;
            hit.event.timeMs = before.ms;
        }
        hit.event.line += scan.tally.lines;
        scan.hits.push_back(std::move(hit));
    }
    for (const StreamingLines& run : chunk.streaming) {
        scan.streaming.push_back({run.firstLine + scan.tally.lines, run.count,
                                  run.firstWarningLine == 0 ? 0 : run.firstWarningLine + scan.tally.lines});
    }
    addCounts(scan.tally, chunk);
    scan.index.append(chunk.range.from, std::move(chunk.starts), chunk.range.to);
    for (const std::string& module : chunk.modules) {
        if (scan.modules.size() < log_limits::modulesInLog) {
            scan.modules.insert(decodeLine(module, false));
        }
    }
    scan.endByte = chunk.range.to;
    if (!chunk.unterminated) {
        scan.settled = {scan.tally, scan.hits.size(), scan.endByte};
    }
}

} // namespace

Millis LogTally::msOf(LogStamp stamp) const {
    if (stamp.clock != LogClock::Timecode) {
        return stamp.ms;
    }
    constexpr std::array usualRates{24, 25, 30, 48, 50, 60, 100};
    const Millis frame = stamp.ms % 1000;
    return stamp.ms - frame +
           frame * 1000 / *std::ranges::upper_bound(usualRates, std::min(highestFrame, usualRates.back() - 1));
}

Encoding LogTally::encoding(Encoding unmarked) const {
    return 2 * std::ranges::count(sampledAsGbk, true) > std::ssize(sampledAsGbk) ? Encoding::Gbk : unmarked;
}

Status continueScan(const LogFile& file, const RuleMatcher& matcher, const JobControl& control, LogScan& scan) {
    scan.tally = scan.settled.tally;
    scan.hits.resize(scan.settled.hits);
    std::erase_if(scan.streaming, [&](const StreamingLines& run) { return run.firstLine > scan.tally.lines; });
    scan.index.rewindTo(scan.tally.lines);
    scan.endByte = std::max(scan.settled.endByte, file.firstByte);
    const std::optional<FileStamp> stamp = stampOf(file.text);
    if (!stamp || stamp->bytes < scan.endByte) {
        return cannotRead(file.name);
    }
    const std::uint64_t size = stamp->bytes;
    scan.fingerprint = fingerprintOf(file, size);
    std::atomic<bool> samples = true;
    return readChunks(file, {scan.endByte, size}, log_limits::classifiedLineBytes, control,
                      [&, indexed = scan.indexed](const LineChunk& chunk) -> InFileOrder {
                          return [&, found = ChunkScanner(matcher, indexed, samples).scan(chunk)]() mutable {
                              absorb(found, scan);
                              samples = scan.tally.sampledAsGbk.size() < mostSampledLines;
                          };
                      });
}

std::string fingerprintOf(const LogFile& file, std::uint64_t endByte) {
    const std::uint64_t bytes = std::min<std::uint64_t>(endByte, 2048);
    FileReader reader(file.text);
    return reader.read({0, bytes}) + reader.read({endByte - bytes, endByte});
}

void continueScan(const LineChunk& chunk, const RuleMatcher& matcher, LogScan& scan) {
    ChunkScan found =
        ChunkScanner(matcher, scan.indexed, scan.tally.sampledAsGbk.size() < mostSampledLines).scan(chunk);
    absorb(found, scan);
}

} // namespace waygate
