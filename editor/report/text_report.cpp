#include "editor/report/text_report.h"

#include "editor/base/clock_text.h"
#include "editor/base/escaping.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/ranking.h"
#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"

namespace waygate {
namespace {

using TextRow = std::vector<std::string>;

constexpr std::string_view boldStyle = "1";
constexpr std::string_view dimStyle = "2";

} // namespace

std::vector<std::string> alignedRows(std::vector<TextRow> rows) {
    constexpr std::size_t widestAligned = 48;
    std::vector<std::size_t> widths;
    for (TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = harmlessText(row[column]);
            widths[column] = std::max(widths[column], std::min(columnsOf(row[column]), widestAligned));
        }
    }
    std::vector<std::string> lines;
    for (const TextRow& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line.append(row[column]).append(widths[column] + 2 - std::min(columnsOf(row[column]), widths[column]), ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

namespace {

class TextReportWriter {
public:
    TextReportWriter(const Report& report, const TextReportOptions& options) : report_(report), options_(options) {}

    std::string write() && {
        for (const LogSummary& log : report_.logs) {
            line(0, words(logWords(log)));
        }
        if (report_.passedOver > 0) {
            line(0, words(passedOverWords(report_)));
        }
        writeEpisodes();
        writeFindings();
        writeBlindSpots();
        writePlayers();
        writeExploration();
        gap();
        line(0, styled(boldStyle, words(headlineOf(report_))));
        return std::move(text_);
    }

private:
    [[nodiscard]] std::string words(const Message& message) const {
        return harmlessText(message.words(options_.translator));
    }

    [[nodiscard]] std::string styled(std::string_view style, const std::string& text) const {
        return options_.colour ? "\x1b[" + std::string(style) + "m" + text + "\x1b[0m" : text;
    }

    void line(std::size_t indent, std::string_view text) { text_.append(indent, ' ').append(text).append("\n"); }
    void gap() { text_.append(text_.empty() ? "" : "\n"); }

    void heading(const Message& title) {
        gap();
        line(0, styled(boldStyle, words(title)));
    }

    void noteLeftOut(std::size_t count) {
        if (count > 0) {
            line(2, words(Text("report.left_out", "Not shown: {count}. --json lists them all.").with("count", count)));
        }
    }

    void writeEpisodes() {
        if (report_.episodes.empty()) {
            return;
        }
        heading(Text("report.episodes", "Episodes"));
        const std::vector<std::size_t> shown = notableEpisodes(report_, options_.mostEpisodes);
        std::vector<TextRow> rows(1);
        for (const Message& title : episodeColumnTitles()) {
            rows.front().push_back(words(title));
        }
        for (const std::size_t index : shown) {
            rows.push_back(episodeCells(report_, index, options_.translator));
        }
        const std::vector<std::string> lines = alignedRows(std::move(rows));
        line(2, styled(dimStyle, lines.front()));
        for (std::size_t row = 0; row < shown.size(); ++row) {
            const Episode& episode = report_.episodes[shown[row]];
            line(2, lines[row + 1]);
            const bool rowSaysAll = (episode.kind == Mover::Travel && episode.outcome == Outcome::Completed) ||
                                    (episode.kind == Mover::Teleport && episode.outcome == Outcome::Unknown &&
                                     episode.masks.empty() && !episode.party);
            if (!rowSaysAll) {
                line(6, styled(dimStyle, words(verdictOf(episode))));
            }
            if (episode.party && episode.party->heldUpBy == episode.player) {
                writeEvidence(episode.party->evidence);
            }
        }
        noteLeftOut(report_.episodes.size() - shown.size());

        constexpr std::size_t fewestToSummarise = 4;
        if (auto summary = maskPathRows(report_, options_.translator);
            summary.size() > 1 && report_.episodes.size() >= fewestToSummarise) {
            gap();
            for (const std::string& row : alignedRows(std::move(summary))) {
                line(2, row);
            }
        }
    }

    [[nodiscard]] std::string whereFound(const Finding& finding) const {
        const std::string place = finding.line > 0 ? finding.file + ":" + std::to_string(finding.line) : finding.file;
        return harmlessText(
            joinedWith({place, finding.object, finding.player, finding.atMs ? clockText(*finding.atMs) : ""}, "  "));
    }

    void writeEvidence(std::span<const Evidence> evidence) {
        constexpr std::size_t mostShown = 8;
        for (const Evidence& item : evidence.first(std::min(evidence.size(), mostShown))) {
            line(6,
                 styled(dimStyle, harmlessText(placeOf(report_, item)) + "  " + std::string(specOf(item.kind).name)));
        }
    }

    void writeFinding(const Finding& finding) {
        const std::string label = words(severityWords(finding.severity)) + " " +
                                  harmlessText(termWithName(finding.code, options_.translator));
        line(2, styled(finding.severity == Severity::Error ? "1;31" : "1;33", label) + "  " + whereFound(finding));
        line(6, words(finding.message));
        if (!finding.cause.empty()) {
            line(6, words(Text("report.cause", "Likely cause: {text}").with("text", finding.cause)));
        }
        if (!finding.advice.empty()) {
            line(6, words(Text("report.advice", "What to do: {text}").with("text", finding.advice)));
        }
        if (finding.fixPosition) {
            line(
                6,
                words(Text("report.fix", "A position that passes: {position}").with("position", *finding.fixPosition)));
        }
        if (!finding.scenario.empty()) {
            line(6, words(Text("report.scenario", "Scenario: {scenario}").with("scenario", finding.scenario)));
        }
        writeEvidence(finding.evidence);
    }

    void writeFindings() {
        const std::size_t count = report_.count(Severity::Error) + report_.count(Severity::Warning);
        if (count == 0) {
            return;
        }
        heading(Text("report.findings", "Findings"));
        std::size_t shown = 0;
        for (const Severity severity : {Severity::Error, Severity::Warning}) {
            for (const Finding& finding : report_.findings) {
                if (finding.severity == severity && finding.accepted.empty() && shown < options_.mostFindings) {
                    writeFinding(finding);
                    ++shown;
                }
            }
        }
        noteLeftOut(count - shown);
    }

    void writeBlindSpots() {
        if (report_.blindSpots.empty()) {
            return;
        }
        heading(Text("report.blind_spots", "What the record cannot tell"));
        for (const std::string& sentence : blindSpotSentences(report_, options_.translator)) {
            line(2, harmlessText(sentence));
        }
    }

    void writePlayers() {
        if (report_.players.empty()) {
            return;
        }
        heading(Text("report.players", "Players at the end"));
        std::vector<TextRow> rows;
        for (const PlayerEndState& player : report_.players) {
            rows.push_back({player.id, player.level,
                            words(Text("report.position", "at {position}").with("position", player.pose.position)),
                            words(player.locked ? Text("report.locked", "locked") : Text("report.free", "free"))});
            for (const Cover cover : player.covers) {
                rows.back().push_back(words(termFor(nameOf(cover))));
            }
        }
        for (const std::string& row : alignedRows(std::move(rows))) {
            line(2, row);
        }
    }

    void writeExploration() {
        if (!report_.exploration) {
            return;
        }
        const auto countsText = [this](const std::map<std::string, std::int64_t>& counts) {
            TextRow parts;
            for (const auto& [name, count] : counts) {
                parts.push_back(words(termFor(name)) + " " + std::to_string(count));
            }
            return harmlessText(joinedWith(parts, ", "));
        };
        heading(Text("report.faults", "Faults injected"));
        line(2, countsText(report_.exploration->faults));
        heading(Text("report.coverage", "Covered"));
        for (const auto& [topic, counts] : report_.exploration->coverage) {
            line(2, words(termFor(topic)) + ": " + countsText(counts));
        }
    }

    const Report& report_;
    const TextReportOptions& options_;
    std::string text_;
};

} // namespace

std::string textReport(const Report& report, const TextReportOptions& options) {
    return TextReportWriter(report, options).write();
}

} // namespace waygate
