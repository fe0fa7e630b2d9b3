#include "editor/ui/classifier/answer_preview.h"

#include "editor/session/diagnosis.h"
#include "editor/ui/context/term_text.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace waygate {
namespace {

/// The verdicts on some logs in numbers, each under the name that the user reads.
struct VerdictCounts {
    Q_DECLARE_TR_FUNCTIONS(VerdictCounts)
public:
    using Counts = std::map<QString, std::int64_t>;

    static VerdictCounts of(const LogSet& logs) {
        VerdictCounts counts;
        for (const ClientLog& log : logs.logs) {
            counts.hits += std::ssize(log.scan->hits);
        }
        const SharedSession session = diagnose(logs);
        const Report& report = session->report();
        for (const Episode& episode : report.episodes) {
            if (episode.kind == Mover::Teleport) {
                counts.addTeleport(episode);
            }
        }
        for (const Finding& finding : report.findings) {
            ++(finding.severity == Severity::Error ? counts.errors : counts.warnings)[termText(finding.code)];
        }
        return counts;
    }

    void addTeleport(const Episode& episode) {
        ++totals[tr("teleports")];
        ++maskPaths[termText(episode.maskPath.value_or(MaskPath::Unknown))];
        totals[termText(Outcome::Completed)] += episode.outcome == Outcome::Completed ? 1 : 0;
        totals[tr("LoadDone sent")] += episode.loadDone.sentMs.empty() ? 0 : 1;
        totals[tr("LoadDone answered")] += episode.loadDone.answeredMs ? 1 : 0;
        totals[tr("ground confirmed")] += episode.groundConfirmedMs ? 1 : 0;
    }

    std::int64_t hits = 0;
    Counts totals;
    Counts maskPaths;
    Counts warnings;
    Counts errors;
};

} // namespace

Result<AnswerPreview> previewOf(const LogSet& logs, const LogRules& rules, const JobControl& control) {
    const Result<LogSet> changed = withRules(logs, rules, control);
    if (!changed) {
        return changed.error();
    }
    const VerdictCounts before = VerdictCounts::of(logs);
    const VerdictCounts after = VerdictCounts::of(*changed);
    QStringList changes;
    bool addsErrors = false;
    for (const auto part :
         {&VerdictCounts::totals, &VerdictCounts::maskPaths, &VerdictCounts::warnings, &VerdictCounts::errors}) {
        VerdictCounts::Counts both = before.*part;
        both.insert((after.*part).begin(), (after.*part).end());
        for (const auto& [name, unused] : both) {
            const std::int64_t from = (before.*part).contains(name) ? (before.*part).at(name) : 0;
            const std::int64_t to = (after.*part).contains(name) ? (after.*part).at(name) : 0;
            if (from != to) {
                changes << QString("%1 %2 → %3")
                               .arg(name, QString::number(from), QString::number(to))
                               .replace(' ', QChar::Nbsp);
                addsErrors = addsErrors || (part == &VerdictCounts::errors && to > from);
            }
        }
    }
    const QString lines = VerdictCounts::tr("More lines matched: %1.").arg(after.hits - before.hits);
    return AnswerPreview{
        lines + ' ' + (changes.isEmpty() ? VerdictCounts::tr("No verdict changes.") : changes.join(" · ")), addsErrors};
}

} // namespace waygate
