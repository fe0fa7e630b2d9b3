#include "editor/report/html_report.h"

#include "editor/base/clock_text.h"
#include "editor/base/escaping.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/set/log_lines.h"
#include "editor/logs/set/quoted_line.h"
#include "editor/report/report_parts.h"
#include "editor/report/timeline_svg.h"
#include "editor/session/comparison.h"
#include "editor/session/model/ranking.h"
#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"

#include <ranges>

namespace waygate {
namespace {

constexpr std::size_t mostEpisodesDrawn = 50;
constexpr std::size_t mostEpisodesListed = 500;
constexpr std::size_t mostFindingsShown = 10;
constexpr std::size_t mostLinesOfFinding = 6;
constexpr std::size_t mostLinesOfEpisode = 100;
constexpr std::size_t longestTextBytes = 600;

constexpr std::string_view pageStyle =
    ":root{color-scheme:light dark;--page:#f4f5f8;--card:#fff;--text:#1c212b;--dim:#5b6475;--line:#dde1e8;"
    "--error:#c4302b;--warning:#9a6400;--link:#1f66c1}"
    "@media(prefers-color-scheme:dark){:root{--page:#14171d;--card:#1d2129;--text:#e2e6ec;--dim:#98a2b3;"
    "--line:#313845;--error:#ff6b66;--warning:#f2b44b;--link:#74b1ff}}"
    "body{margin:0 auto;padding:24px;max-width:1100px;background:var(--page);color:var(--text);"
    "font:14px/1.5 Inter,system-ui,sans-serif;overflow-wrap:anywhere}"
    "h1{font-size:22px;margin:0}h2{font-size:16px;margin:0 0 8px}p{margin:4px 0}a{color:var(--link)}"
    "section{background:var(--card);border:1px solid var(--line);border-radius:8px;padding:16px 20px;margin:16px 0}"
    "table{border-collapse:collapse;width:100%}th{color:var(--dim);font-weight:500;text-align:left}"
    "td,th{padding:3px 14px 3px 0;border-bottom:1px solid var(--line);vertical-align:top;overflow-wrap:break-word}"
    ".dim,summary{color:var(--dim)}summary{cursor:pointer}.verdict{font-size:15px}"
    ".finding{border-left:3px solid var(--tone);padding:2px 12px;margin:12px 0}.finding b{color:var(--tone)}"
    ".finding.error{--tone:var(--error)}.finding.warning{--tone:var(--warning)}"
    ".lines td{font:12px/1.5 ui-monospace,Consolas,monospace;white-space:nowrap;color:var(--dim)}"
    ".lines .event td{color:var(--text)}"
    ".lines td:last-child{white-space:pre-wrap;overflow-wrap:anywhere;width:100%}";

class HtmlPage {
public:
    HtmlPage(const Session& session, const HtmlReportOptions& options)
        : session_(session), report_(session.report()), options_(options),
          drawn_(options.episodes.empty() ? notableEpisodes(report_, mostEpisodesDrawn) : options.episodes) {
        std::erase_if(drawn_, [&](std::size_t index) { return index >= report_.episodes.size(); });
    }

    std::string write() && {
        const std::string title = words(Text("page.title", "Waygate report"));
        // A browser picks the shapes of Chinese characters by the page's language.
        html_ =
            "<!DOCTYPE html>\n<html lang=\"" + words(Text("page.language_tag", "en")) +
            "\"><head><meta charset=\"utf-8\">"
            "<meta name=\"viewport\" content=\"width=device-width\">"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">";
        element("title", title);
        element("style", std::string(pageStyle).append(timelineStyle()));
        html_ += "</head><body>\n";
        element("h1", title);
        element("p", words(headlineOf(report_)), "verdict");
        for (const LogSummary& log : report_.logs) {
            element("p", words(logWords(log)), "dim");
        }
        if (report_.passedOver > 0) {
            element("p", words(passedOverWords(report_)), "dim");
        }
        if (!options_.note.empty()) {
            beginSection(words(Text("page.note", "The tester's note")));
            for (const auto line : std::views::split(options_.note, '\n')) {
                element("p", markupText(std::string_view(line.begin(), line.end())));
            }
            html_ += "</section>";
        }
        if (options_.episodes.empty()) {
            writeOverview();
        }
        writeLooseFindings();
        for (const std::size_t index : drawn_) {
            writeEpisode(index);
        }
        writeBlindSpots();
        if (session_.privacy() == Privacy::Redacted) {
            element("p",
                    words(Text("page.redacted", "This page shows only what is known to be safe. Other values, "
                                                "addresses, account ids and user folders are hidden.")),
                    "dim");
        }
        return html_ + "</body></html>\n";
    }

private:
    [[nodiscard]] std::string safe(std::string_view text) const {
        text = text.substr(0, 8 * longestTextBytes);
        const std::string shown = session_.privacy() == Privacy::Redacted ? withoutUserName(text) : std::string(text);
        std::size_t end = std::min(shown.size(), longestTextBytes);
        while (end < shown.size() && end > 0 && (static_cast<unsigned char>(shown[end]) & 0xC0U) == 0x80U) {
            --end;
        }
        return markupText(shown.substr(0, end)).append(end < shown.size() ? "…" : "");
    }

    [[nodiscard]] std::string words(const Message& message) const { return safe(message.words(options_.translator)); }

    void element(std::string_view tag, std::string_view markup, std::string_view style = {}) {
        html_.append("<").append(tag).append(style.empty() ? "" : " class=\"" + std::string(style) + "\"").append(">");
        html_.append(markup).append("</").append(tag).append(">");
    }

    void beginSection(const std::string& titleMarkup, const std::string& id = {}) {
        html_ += id.empty() ? "\n<section>" : "\n<section id=\"" + id + "\">";
        element("h2", titleMarkup);
    }

    void writeEpisodeRow(std::size_t index) {
        std::vector<std::string> cells = episodeCells(report_, index, options_.translator);
        std::ranges::transform(cells, cells.begin(), [&](const std::string& cell) { return safe(cell); });
        if (std::ranges::count(drawn_, index) > 0) {
            cells[1] = "<a href=\"#episode" + std::to_string(index + 1) + "\">" + cells[1] + "</a>";
        }
        html_ += "\n<tr>";
        for (const std::string& cell : cells) {
            element("td", cell);
        }
    }

    void writeOverview() {
        if (report_.episodes.empty()) {
            return;
        }
        beginSection(words(Text("page.episodes", "Episodes")));
        html_ += "<table><tr>";
        for (const Message& title : episodeColumnTitles()) {
            element("th", words(title));
        }
        const std::vector<std::size_t> listed = notableEpisodes(report_, mostEpisodesListed);
        for (const std::size_t index : listed) {
            writeEpisodeRow(index);
        }
        html_ += "</table>";
        noteLeftOut(report_.episodes.size() - listed.size());
        if (const auto rows = maskPathRows(report_, options_.translator); rows.size() > 1) {
            html_ += "<br><table>";
            for (const std::vector<std::string>& row : rows) {
                html_ += "<tr>";
                for (const std::string& cell : row) {
                    element(&row == &rows.front() ? "th" : "td", safe(cell));
                }
            }
            html_ += "</table>";
        }
        html_ += "</section>";
    }

    void noteLeftOut(std::size_t count) {
        if (count > 0) {
            element("p", words(Text("page.left_out", "Not shown: {count}.").with("count", count)), "dim");
        }
    }

    void writeFinding(const Finding& finding) {
        html_.append("\n<div class=\"finding ").append(nameOf(finding.severity)).append("\"><p>");
        element("b",
                words(severityWords(finding.severity)) + " " + safe(termWithName(finding.code, options_.translator)));
        element("span", " " + safe(joinedWith({finding.player, finding.atMs ? clockText(*finding.atMs) : ""}, " · ")),
                "dim");
        html_ += "</p>";
        element("p", words(finding.message));
        if (!finding.cause.empty()) {
            element("p", words(Text("page.cause", "Likely cause: {text}").with("text", finding.cause)));
        }
        if (!finding.advice.empty()) {
            element("p", words(Text("page.advice", "What to do: {text}").with("text", finding.advice)));
        }
        writeLines(finding.evidence, mostLinesOfFinding);
        html_ += "</div>";
    }

    /// Those that no drawn episode shows.
    void writeLooseFindings() {
        std::vector<const Finding*> loose;
        for (const Finding& finding : report_.findings) {
            if (!finding.episode || (options_.episodes.empty() && std::ranges::count(drawn_, *finding.episode) == 0)) {
                loose.push_back(&finding);
            }
        }
        if (loose.empty()) {
            return;
        }
        std::ranges::stable_sort(loose, std::greater(), &Finding::severity);
        beginSection(words(Text("page.other_findings", "Other findings")));
        for (const Finding* finding : std::span(loose).first(std::min(loose.size(), mostFindingsShown))) {
            writeFinding(*finding);
        }
        noteLeftOut(loose.size() - std::min(loose.size(), mostFindingsShown));
        html_ += "</section>";
    }

    void writeLines(std::span<const Evidence> evidence, std::size_t most) {
        const std::size_t shown = std::min(evidence.size(), most);
        html_ += "<table class=\"lines\">";
        for (const Evidence& item : evidence.first(shown)) {
            const std::string raw = session_.logs() && item.line > 0
                                        ? quotedLine(*session_.logs(), item.source, item.line, session_.privacy())
                                        : "";
            const std::string place = placeOf(report_, item);
            html_ += "\n<tr>";
            element("td", clockText(item.timeMs));
            element("td", safe(item.line > 0 ? place.substr(place.find_last_of("/\\") + 1)
                                             : report_.sources[item.source].player));
            element("td", safe(raw.empty() ? eventText(session_.recording().events[item.eventIndex]) : raw));
        }
        html_ += "</table>";
        noteLeftOut(evidence.size() - shown);
    }

    void writeEpisode(std::size_t index) {
        const Episode& episode = report_.episodes[index];
        beginSection(safe(joinedWith({clockText(episode.startMs), episode.player,
                                      termFor(nameOf(episode.kind)).words(options_.translator),
                                      episodeDetails(episode, options_.translator)},
                                     " · ")),
                     "episode" + std::to_string(index + 1));
        element("p", words(verdictOf(episode)), "verdict");
        const std::size_t shown = std::min(episode.findings.size(), mostFindingsShown);
        for (const std::size_t finding : std::span(episode.findings).first(shown)) {
            writeFinding(report_.findings[finding]);
        }
        noteLeftOut(episode.findings.size() - shown);
        if (episode.party && !episode.party->evidence.empty()) {
            writeLines(episode.party->evidence, mostLinesOfFinding);
        }
        html_ += timelineSvg(session_.timeline(), report_, episode,
                             [this](const Message& message) { return words(message); });
        html_ += "<details>";
        element("summary", words(Text("page.lines", "The episode's lines")));
        writeLines(episode.evidence, mostLinesOfEpisode);
        html_ += "</details>";
        if (session_.logs()) {
            writeLinesAround(episode);
        }
        html_ += "</section>";
    }

    /// Every line near one of the episode's own or its findings', as far as there is room.
    void writeLinesAround(const Episode& episode) {
        constexpr std::int64_t linesOnEachSide = 10;
        constexpr std::size_t mostLinesAround = 200;
        std::vector<Evidence> cited;
        for (const std::size_t finding : episode.findings) {
            std::ranges::copy(report_.findings[finding].evidence, std::back_inserter(cited));
        }
        std::ranges::copy(episode.evidence, std::back_inserter(cited));
        const ClientLog& log = session_.logs()->logs[episode.source];
        std::set<std::int64_t> lines;
        for (auto item = cited.begin(); item != cited.end() && lines.size() < mostLinesAround; ++item) {
            for (std::int64_t line = std::max<std::int64_t>(1, item->line - linesOnEachSide);
                 item->source == episode.source &&
                 line <= std::min(log.scan->tally.lines, item->line + linesOnEachSide);
                 ++line) {
                lines.insert(line);
            }
        }
        html_ += "<details>";
        element("summary", words(Text("page.lines_around", "The lines around it")));
        html_ += "<table class=\"lines\">";
        for (const std::int64_t line : lines) {
            html_ += line == *lines.begin() || lines.contains(line - 1) ? "" : "<tr><td>⋮<td>";
            html_ += hitAtLine(log, line) ? "\n<tr class=\"event\">" : "\n<tr>";
            element("td", std::to_string(line));
            element("td", safe(quotedLine(*session_.logs(), episode.source, line, session_.privacy())));
        }
        html_ += "</table></details>";
    }

    void writeBlindSpots() {
        if (report_.blindSpots.empty()) {
            return;
        }
        beginSection(words(Text("page.blind_spots", "What the record cannot tell")));
        for (const std::string& sentence : blindSpotSentences(report_, options_.translator)) {
            element("p", safe(sentence));
        }
        html_ += "</section>";
    }

    const Session& session_;
    const Report& report_;
    const HtmlReportOptions& options_;

    std::vector<std::size_t> drawn_;
    std::string html_;
};

} // namespace

std::string htmlReport(const Session& session, const HtmlReportOptions& options) {
    return HtmlPage(session, options).write();
}

std::string_view reportPageStyle() {
    return pageStyle;
}

const OutputKind htmlReportOutput{Text("output.html", "a report page"), [](std::string_view head) {
                                      return head.starts_with("<!DOCTYPE html>\n<html lang=") &&
                                             head.find("<title>Waygate") != std::string_view::npos;
                                  }};

} // namespace waygate
