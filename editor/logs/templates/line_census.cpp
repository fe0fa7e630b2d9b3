#include "editor/logs/templates/line_census.h"

#include "editor/base/text_codec.h"
#include "editor/logs/input/chunk_reader.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/scan/line_classifier.h"
#include "editor/logs/scan/steady_time.h"
#include "editor/logs/templates/grouping.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace waygate {
namespace {

constexpr std::size_t comparedBytes = 2048;
constexpr std::size_t mostFormsOfShape = 256;

/// What a thread finds out about one line.
struct ShapedLine {
    std::uint64_t shape; ///< the same for lines that differ only in evident values
    std::uint64_t form;  ///< the same if their labels agree too
    LogStamp stamp;
    std::uint32_t start; ///< in its chunk
    std::uint32_t bytes;
};

std::vector<ShapedLine> shapesIn(const LineChunk& chunk, const RuleMatcher& matcher, const ClientLog& log) {
    LineClassifier classifier(matcher);
    const bool gbk = log.encoding() == Encoding::Gbk;
    const bool decodes = gbk || !isUtf8(chunk.text);
    std::vector<ShapedLine> lines;
    lines.reserve(chunk.ends.size());
    MessageTerms split;
    std::string decoded;
    chunk.forEachLine([&](std::string_view whole, std::uint32_t start) {
        const std::string_view raw = cutAtCharacter(whole, comparedBytes + log_limits::headerBytes);
        const ParsedLine line =
            decodes ? matcher.grammar().parse(decoded = decodeLine(raw, gbk)) : classifier.parse(raw);
        const LineWords words = wordsOf(line);
        splitIntoTerms(words.message, split);
        std::uint64_t shape = hashOfText(words.module);
        for (const Term& term : split.terms) {
            shape = hashedOn(hashedOn(shape, hashOfGap(term)), hashOfText(term.word));
        }
        std::uint64_t form = hashedOn(shape, line.clock == log.scan->tally.first.clock ? 1 : 2);
        for (const std::string_view label : split.labels) {
            form = hashedOn(form, hashOfText(label));
        }
        lines.push_back({shape, form, line.stamp(), start, static_cast<std::uint32_t>(raw.size())});
    });
    return lines;
}

class CensusTaker {
public:
    explicit CensusTaker(const LogSet& logs) : logs_(logs) { census_.marks.resize(logs.logs.size()); }

    Status read(std::size_t index, const JobControl& control) {
        const ClientLog& log = logs_.logs[index];
        const std::size_t firstForm = census_.forms.size();
        SteadyTime time;
        time.next(log.scan->tally.first, log.scan->tally);
        auto nextHit = log.scan->hits.begin();
        std::deque<LineMark>& marks = census_.marks[index];
        const auto add = [&](const ShapedLine& shaped, std::uint64_t chunkOffset) {
            const std::int64_t line = std::ssize(marks) + 1;
            const Millis timeMs = log.scan->tally.first.clock == LogClock::None
                                      ? line * untimedLineMs
                                      : time.next(shaped.stamp, log.scan->tally);
            const bool matched = nextHit != log.scan->hits.end() && nextHit->event.line == line;
            nextHit += matched ? 1 : 0;
            const std::uint64_t from = chunkOffset + shaped.start;
            marks.push_back(
                {matched ? LineMark::matched : count(shaped, {index, line, {from, from + shaped.bytes}}),
                 static_cast<std::uint32_t>(std::min<Millis>(timeMs, std::numeric_limits<std::uint32_t>::max()))});
        };
        const Status read =
            readChunks(log.file, {log.file.firstByte, log.scan->endByte}, log_limits::classifiedLineBytes, control,
                       [&](const LineChunk& chunk) -> InFileOrder {
                           return [&add, lines = shapesIn(chunk, *logs_.matcher, log), offset = chunk.range.from] {
                               for (const ShapedLine& each : lines) {
                                   add(each, offset);
                               }
                           };
                       });
        if (read) {
            readFirstLines(log, std::span(census_.forms).subspan(firstForm));
        }
        return read;
    }

    LineCensus finish() && {
        std::vector<GroupedMessage> messages;
        messages.reserve(census_.forms.size());
        for (const LineForm& form : census_.forms) {
            messages.push_back({form.module, form.message, form.lines});
        }
        for (MessageGroup& group : groupMessages(messages)) {
            LineTemplate lineTemplate{.terms = std::move(group.terms)};
            for (const std::size_t member : group.members) {
                lineTemplate.forms.push_back(static_cast<std::uint32_t>(member));
                census_.forms[member].lineTemplate = static_cast<std::uint32_t>(census_.templates.size());
            }
            census_.templates.push_back(std::move(lineTemplate));
        }
        return std::move(census_);
    }

private:
    std::uint32_t count(const ShapedLine& shaped, const LinePlace& place) {
        constexpr std::int64_t firstSamples = 4;
        const std::uint32_t number = formOf(shaped);
        if (number == LineMark::ungrouped) {
            ++census_.ungroupedLines;
            return number;
        }
        LineForm& form = census_.forms[number];
        ++form.lines;
        if (form.lines <= firstSamples || std::has_single_bit(static_cast<std::uint64_t>(form.lines))) {
            form.samples.push_back(place);
        }
        return number;
    }

    std::uint32_t formOf(const ShapedLine& shaped) {
        if (const auto known = formsByHash_.find(shaped.form); known != formsByHash_.end()) {
            return known->second;
        }
        if (const auto rest = formsByHash_.find(shaped.shape); rest != formsByHash_.end()) {
            return rest->second;
        }
        if (census_.forms.size() >= log_limits::templates) {
            return LineMark::ungrouped;
        }
        // Half of the room is kept for new shapes.
        const std::size_t siblings = formCounts_[shaped.shape]++;
        const bool mixed = siblings >= mostFormsOfShape || census_.forms.size() >= log_limits::templates / 2;
        const auto number = static_cast<std::uint32_t>(census_.forms.size());
        census_.forms.push_back({.mixed = mixed});
        formsByHash_.emplace(mixed ? shaped.shape : shaped.form, number);
        return number;
    }

    void readFirstLines(const ClientLog& log, std::span<LineForm> forms) const {
        FileReader reader(log.file.text);
        for (LineForm& form : forms) {
            const std::string text =
                decodeLine(reader.read(form.samples.front().range), log.encoding() == Encoding::Gbk);
            const ParsedLine line = logs_.matcher->grammar().parse(text);
            form.module = wordsOf(line).module;
            form.message = wordsOf(line).message;
            form.script = line.script;
            form.continues = line.clock != log.scan->tally.first.clock;
        }
    }

    const LogSet& logs_;
    LineCensus census_;
    std::unordered_map<std::uint64_t, std::uint32_t> formsByHash_; ///< a mixed form is under its shape's hash
    std::unordered_map<std::uint64_t, std::size_t> formCounts_;    ///< of each shape
};

} // namespace

Result<LineCensus> takeCensus(const LogSet& logs, const JobControl& control) {
    CensusTaker taker(logs);
    for (std::size_t index = 0; index < logs.logs.size(); ++index) {
        if (const Status read = taker.read(index, controlForLog(control, logs, index)); !read) {
            return read.error();
        }
    }
    return std::move(taker).finish();
}

LineWords wordsOf(const ParsedLine& line) {
    // In a line with no header, what looks like a category is its first word.
    const bool bare = !line.framed && !line.script && line.clock == LogClock::None && !line.category.empty() &&
                      !line.category.starts_with("Log");
    const std::string_view message =
        bare ? std::string_view(std::to_address(line.category.begin()), std::to_address(line.message.end()))
             : line.message;
    return {bare ? std::string_view() : line.moduleOrCategory(), cutAtCharacter(message, comparedBytes)};
}

std::string readSample(const LogSet& logs, const LinePlace& place) {
    const ClientLog& log = logs.logs[place.log];
    return decodeLine(FileReader(log.file.text).read(place.range), log.encoding() == Encoding::Gbk);
}

Message ungroupedNote(const LineCensus& census) {
    if (census.ungroupedLines == 0) {
        return {};
    }
    return Text("logs.ungrouped",
                "The logs hold more than {most} different messages. {count} lines were left without a template.")
        .with("most", log_limits::templates)
        .with("count", census.ungroupedLines);
}

} // namespace waygate
