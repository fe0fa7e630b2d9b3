#include "editor/logs/set/log_search.h"

#include "editor/base/ascii.h"
#include "editor/logs/input/log_limits.h"

#include <QRegularExpression>

namespace waygate {
namespace {

class LineTest {
public:
    LineTest(const LineQuery& query, const LineGrammar& grammar, bool preferGbk)
        : query_(query), grammar_(grammar), preferGbk_(preferGbk),
          needle_(query.matchCase ? query.text : ascii::lower(query.text)) {
        if (query.regularExpression) {
            expression_ = QRegularExpression(QString::fromStdString(query.text),
                                             query.matchCase ? QRegularExpression::NoPatternOption
                                                             : QRegularExpression::CaseInsensitiveOption);
        }
    }

    [[nodiscard]] Status check() const {
        if (expression_.isValid()) {
            return Done{};
        }
        return Error{Text("logs.bad_expression", "This is not a regular expression: {cause}")
                         .with("cause", expression_.errorString().toStdString())};
    }

    /// `scratch` belongs to the calling thread.
    bool passes(std::string_view line, std::string& scratch) const {
        if (preferGbk_ || !isUtf8(line)) {
            scratch = decodeLine(line, preferGbk_);
            line = scratch;
        }
        if (query_.leastLevel > LineLevel::Verbose || !query_.module.empty()) {
            const ParsedLine parsed = grammar_.parse(line);
            if (parsed.level() < query_.leastLevel ||
                (!query_.module.empty() && parsed.moduleOrCategory() != query_.module)) {
                return false;
            }
        }
        return query_.text.empty() || holdsText(line, scratch);
    }

private:
    bool holdsText(std::string_view line, std::string& scratch) const {
        if (query_.regularExpression) {
            return expression_.match(QString::fromUtf8(QByteArrayView(line))).hasMatch();
        }
        if (!query_.matchCase) {
            scratch.resize(line.size());
            std::ranges::transform(line, scratch.begin(), [](char c) { return ascii::lower(c); });
            line = scratch;
        }
        return line.find(needle_) != std::string_view::npos;
    }

    const LineQuery& query_;
    const LineGrammar& grammar_;
    bool preferGbk_;
    std::string needle_;
    QRegularExpression expression_;
};

Result<std::vector<std::int64_t>> linesPassing(const ClientLog& log, const LineTest& test, const JobControl& control) {
    std::vector<std::int64_t> found;
    std::int64_t linesBefore = 0;
    const Status read = readChunks(log.file, {log.file.firstByte, log.scan->endByte}, log_limits::wholeLineBytes,
                                   control, [&](const LineChunk& chunk) -> InFileOrder {
                                       std::vector<std::uint32_t> passing;
                                       std::uint32_t count = 0;
                                       std::string scratch;
                                       chunk.forEachLine([&](std::string_view line, std::uint32_t /*start*/) {
                                           ++count;
                                           if (test.passes(line, scratch)) {
                                               passing.push_back(count);
                                           }
                                       });
                                       return [&found, &linesBefore, count, passing = std::move(passing)] {
                                           for (const std::uint32_t line : passing) {
                                               found.push_back(linesBefore + line);
                                           }
                                           linesBefore += count;
                                       };
                                   });
    if (!read) {
        return read.error();
    }
    return found;
}

} // namespace

Result<std::vector<std::int64_t>> findLines(const LogSet& logs, std::size_t log, const LineQuery& query,
                                            const JobControl& control) {
    const ClientLog& client = logs.logs[log];
    const LineTest test(query, logs.matcher->grammar(), client.encoding() == Encoding::Gbk);
    if (const Status valid = test.check(); !valid) {
        return valid.error();
    }
    if (!query.eventsOnly && !query.event) {
        return linesPassing(client, test, control);
    }
    std::vector<std::int64_t> events;
    for (const LogHit& hit : client.scan->hits) {
        if (!query.event || hit.event.kind == *query.event) {
            events.push_back(hit.event.line);
        }
    }
    if (query.text.empty() && query.leastLevel == LineLevel::Verbose && query.module.empty()) {
        return events;
    }
    Result<std::vector<std::int64_t>> found = linesPassing(client, test, control);
    if (found) {
        std::erase_if(*found, [&](std::int64_t line) { return !std::ranges::binary_search(events, line); });
    }
    return found;
}

} // namespace waygate
