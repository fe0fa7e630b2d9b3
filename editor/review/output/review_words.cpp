#include "editor/review/output/review_words.h"

#include "runtime/base/paths.h"

namespace waygate {

Message countedTitle(const Message& title, std::size_t count) {
    return Text("review.counted", "{title} ({count})").with("title", title).with("count", count);
}

std::string whereOf(const Finding& finding) {
    if (finding.object.empty()) {
        return finding.level.empty() ? toUtf8(pathFromUtf8(finding.file).filename()) : finding.level;
    }
    return finding.level.empty() || finding.level == finding.object ? finding.object
                                                                    : finding.level + " / " + finding.object;
}

std::string whereOf(const ObjectKey& node) {
    return node.level + " / " + node.id;
}

Message changeWords(const NodeChange& change) {
    return Text("review.change", "{before} → {after}")
        .with("before", playWords(change.before))
        .with("after", playWords(change.after));
}

std::vector<const Finding*> findingsThatAre(const Report& report, std::optional<FindingChange> change) {
    std::vector<const Finding*> found;
    for (const Finding& finding : report.findings) {
        if (finding.change == change && finding.accepted.empty()) {
            found.push_back(&finding);
        }
    }
    return found;
}

} // namespace waygate
