#include "editor/triage/report/triage_page.h"

#include "editor/base/escaping.h"
#include "editor/base/text_codec.h"
#include "editor/report/html_report.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/terms.h"
#include "editor/triage/report/triage_charts.h"
#include "editor/triage/report/triage_tables.h"
#include "editor/triage/report/triage_words.h"

namespace waygate {
namespace {

constexpr std::size_t mostRowsOnPage = 300;

class TriagePage {
public:
    TriagePage(const Triage& triage, const Project& project, const Translator& translator)
        : triage_(triage), project_(project), translator_(translator) {}

    std::string write() && {
        const PageWords safeWords = [this](const Message& message) { return words(message); };
        const Message title = Text("triage.page.title", "Waygate play-test triage");
        html_ =
            "<!DOCTYPE html>\n<html lang=\"" + words(Text("page.language_tag", "en")) +
            "\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">";
        element("title", title);
        html_.append("<style>").append(reportPageStyle()).append(chartStyle()).append("</style></head><body>\n");
        element("h1", title);
        element("p", headlineOf(triage_), "verdict");
        for (const Message& note : notesOn(triage_)) {
            element("p", note, "dim");
        }
        writeGroups(groupChart(triage_, safeWords));
        writeTable(teleportTable(triage_), teleportChart(triage_, safeWords));
        writeTable(hotSpotTable(triage_, project_), hotSpotMaps(triage_, project_, safeWords));
        writeTable(unreadableTable(triage_), {});
        writeGaps();
        element("p",
                Text("page.redacted", "This page shows only what is known to be safe. Other values, "
                                      "addresses, account ids and user folders are hidden."),
                "dim");
        return html_ + "</body></html>\n";
    }

private:
    [[nodiscard]] std::string words(const Message& message) const {
        constexpr std::size_t longestBytes = 1500;
        const std::string text = message.words(translator_);
        return markupText(cutAtCharacter(text, longestBytes)) + (text.size() > longestBytes ? "…" : "");
    }

    void element(std::string_view tag, const Message& message, std::string_view style = {}) {
        html_.append("<").append(tag).append(style.empty() ? "" : " class=\"" + std::string(style) + "\"").append(">");
        html_.append(words(message)).append("</").append(tag).append(">");
    }

    void beginSection(const Message& title) {
        html_ += "\n<section>";
        element("h2", title);
    }

    void endSection(std::size_t rows) {
        if (rows > mostRowsOnPage) {
            element("p", Text("page.left_out", "Not shown: {count}.").with("count", rows - mostRowsOnPage), "dim");
        }
        html_ += "</section>";
    }

    void writeGroup(std::size_t index) {
        const FindingGroup& group = triage_.groups[index];
        html_.append("\n<div id=\"group" + std::to_string(index + 1) + "\" class=\"finding ");
        html_.append(nameOf(group.severity)).append("\"><p><b>").append(words(severityWords(group.severity)));
        html_ +=
            " " + words(verbatim(termWithName(group.code, translator_))) + "</b> " + words(placeWords(group)) + "</p>";
        element("p", inSequence(extentWords(group), group.builds.empty() ? Message() : buildsWords(group.builds)));
        element("p", Text("triage.example_at", "Example, {place}: {message}")
                         .with("place", exampleWords(group.example))
                         .with("message", group.message.message()));
        if (const Message causes = causesWords(group); !causes.empty()) {
            element("p", Text("page.cause", "Likely cause: {text}").with("text", causes));
        }
        if (const Message advice = adviceFor(group); !advice.empty()) {
            element("p", Text("page.advice", "What to do: {text}").with("text", advice));
        }
        html_ += "</div>";
    }

    void writeGroups(const std::string& chart) {
        if (triage_.groups.empty()) {
            return;
        }
        beginSection(groupTable(triage_).title);
        html_ += chart;
        for (std::size_t index = 0; index < std::min(triage_.groups.size(), mostRowsOnPage); ++index) {
            writeGroup(index);
        }
        endSection(triage_.groups.size());
    }

    void writeTable(const TriageTable& table, const std::string& chart) {
        if (table.size == 0) {
            return;
        }
        beginSection(table.title);
        html_ += chart + "<table>";
        for (std::size_t row = 0; row <= std::min(table.size, mostRowsOnPage); ++row) {
            html_ += "\n<tr>";
            for (const Message& cell : row == 0 ? table.columns : table.cells(row - 1)) {
                element(row == 0 ? "th" : "td", cell);
            }
        }
        html_ += "</table>";
        endSection(table.size);
    }

    void writeGaps() {
        if (triage_.blindSpots.empty()) {
            return;
        }
        beginSection(Text("page.blind_spots", "What the record cannot tell"));
        for (const BlindSpotCount& gap : triage_.blindSpots) {
            element("p", gapWords(triage_, gap));
        }
        endSection(0);
    }

    const Triage& triage_;
    const Project& project_;
    const Translator& translator_;
    std::string html_;
};

} // namespace

std::string triagePage(const Triage& triage, const Project& project, const Translator& translator) {
    return TriagePage(triage, project, translator).write();
}

void protectInputs(const PlayTest& playTest, OutputGuard& guard) {
    // Without force, only an earlier page is replaced, so thousands of paths need not be looked up.
    if (guard.isForced()) {
        std::ranges::for_each(playTest.files, [&](const std::filesystem::path& file) { guard.protect(file); });
    }
}

} // namespace waygate
