#include "editor/review/output/review_text.h"

#include "editor/base/escaping.h"
#include "editor/report/report_parts.h"
#include "editor/review/output/review_words.h"

namespace waygate {

std::string reviewText(const Review& review, const Translator& translator) {
    std::string text;
    const auto line = [&](std::size_t indent, const std::string& words) {
        text.append(indent, ' ').append(harmlessText(words)).append("\n");
    };
    const auto list = [&](std::size_t indent, std::size_t most, const auto& items, const auto& write) {
        std::for_each_n(items.begin(), std::min(items.size(), most), write);
        if (items.size() > most) {
            line(indent, Text("report.left_out", "Not shown: {count}. --json lists them all.")
                             .with("count", items.size() - most)
                             .words(translator));
        }
    };
    const auto section = [&](const Text& title, std::size_t count, const auto& items, const auto& write) {
        constexpr std::size_t mostRows = 50;
        if (count > 0) {
            line(0, countedTitle(title, count).words(translator));
            list(2, mostRows, items, write);
            text += '\n';
        }
    };

    const NodeChanges& nodes = review.nodes;
    section(review_titles::changes, nodes.changed.size(), groupByCause(nodes.changed), [&](const CauseGroup& group) {
        constexpr std::size_t mostOfOneCause = 10;
        line(2, countedTitle(causeWords(group.cause), group.changes.size()).words(translator));
        list(6, mostOfOneCause, group.changes, [&](const NodeChange* change) {
            line(6, whereOf(change->node) + "  " + changeWords(*change).words(translator));
        });
    });
    const auto writeNode = [&](const ObjectKey& node) { line(2, whereOf(node)); };
    section(review_titles::added, nodes.added.size(), nodes.added, writeNode);
    section(review_titles::removed, nodes.removed.size(), nodes.removed, writeNode);
    section(review_titles::fixed, review.fixed.size(), review.fixed, [&](const Finding& finding) {
        line(2, severityWords(finding.severity).words(translator) + " " + finding.code + "  " + whereOf(finding));
    });
    section(review_titles::notes, review.notes.size(), review.notes,
            [&](const Message& note) { line(2, note.words(translator)); });
    return text;
}

} // namespace waygate
