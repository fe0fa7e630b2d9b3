#include "editor/ui/classifier/suggester.h"

#include "editor/base/translation.h"
#include "editor/logs/set/log_lines.h"

namespace waygate {
namespace {

Result<std::shared_ptr<const LineCensus>> censusOf(const LogSet& logs, std::shared_ptr<const LineCensus> known,
                                                   const JobControl& control) {
    if (known) {
        return known;
    }
    Result<LineCensus> census = takeCensus(logs, control);
    if (!census) {
        return census.error();
    }
    return std::make_shared<const LineCensus>(*std::move(census));
}

} // namespace

Suggester::Suggester(LogDesk& desk, QObject* parent)
    : QObject(parent), desk_(desk), job_(desk.context().jobs()), lineJob_(desk.context().jobs()) {
    connect(&desk, &LogDesk::logsChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            job_.cancel();
            lineJob_.cancel();
            found_ = {};
        }
        // A list that changed with every new line of a running game could not be read.
        if (change != SessionChange::Grew || found_.suggestions.around != RankedAround::Teleports) {
            markStale();
        }
    });
    connect(&desk, &LogDesk::rulesChanged, this, &Suggester::changed);
    connect(&desk, &LogDesk::lineAssigned, this, &Suggester::proposeLine);
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        failure_ = tr("The ranking was cancelled. Open the logs again to rank their lines.");
        found_ = {};
        emit changed();
    });
}

bool Suggester::isCurrent() const {
    return found_.logs && !stale_ && !job_.isRunning() && found_.logs->matcher->projectRules() == desk_.rules();
}

QString Suggester::introduction() const {
    if (!desk_.logs()) {
        return tr("Open a log to find your game's wording in it.");
    }
    if (!found_.logs) {
        return failure_.isEmpty() ? tr("Ranking the lines that no rule matches…") : failure_;
    }
    const Suggestions& all = found_.suggestions;
    return (all.note.empty() ? QString() : toQString(all.note) + ' ') + toQString(introductionOf(all));
}

void Suggester::rankIfStale() {
    if (stale_) {
        QMetaObject::invokeMethod(this, &Suggester::rank, Qt::QueuedConnection);
    }
}

void Suggester::ignore(const std::set<std::string>& keys) {
    choices_.ignored.insert(keys.begin(), keys.end());
    markStale();
}

void Suggester::merge(std::set<std::string> keys) {
    std::erase_if(choices_.merged,
                  [&keys](const std::set<std::string>& earlier) { return std::ranges::includes(keys, earlier); });
    choices_.merged.push_back(std::move(keys));
    markStale();
}

void Suggester::forgetChoices() {
    choices_ = {};
    markStale();
}

void Suggester::rank() {
    constexpr std::size_t mostCandidates = 300;
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    if (!std::exchange(stale_, false) || !logs) {
        return;
    }
    const auto work = [logs, known = logs == found_.logs ? found_.census : nullptr,
                       choices = choices_](const JobControl& job) -> Result<Found> {
        Result<std::shared_ptr<const LineCensus>> census = censusOf(*logs, known, job);
        if (!census) {
            return census.error();
        }
        return Found{logs, *census, suggestRules(*logs, **census, mostCandidates, choices)};
    };
    job_.start(tr("Ranking candidates"), work, [this](Result<Found> found) {
        failure_ = found ? QString() : toQString(found.error());
        found_ = found ? *std::move(found) : Found{};
        emit changed();
    });
}

void Suggester::markStale() {
    stale_ = true;
    failure_.clear();
    emit changed();
}

void Suggester::proposeLine(std::size_t log, std::int64_t line, EventKind kind) {
    constexpr std::size_t mostBytes = 4096;
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    const auto work = [logs, known = logs == found_.logs ? found_.census : nullptr, log, line](const JobControl& job) {
        const Result<std::shared_ptr<const LineCensus>> census = censusOf(*logs, known, job);
        if (std::optional<RuleCandidate> grouped = census ? candidateAt(*logs, **census, log, line) : std::nullopt) {
            return *std::move(grouped);
        }
        // A line that a rule matches already has no template.
        RuleCandidate alone =
            candidateOfLine(logs->matcher->grammar(), readLine(logs->logs[log], line, mostBytes).text);
        alone.exampleLog = log;
        alone.exampleLine = line;
        return alone;
    };
    lineJob_.start(tr("Finding the lines like this one"), work, [this, kind](const RuleCandidate& candidate) {
        if (candidate.prefix.empty()) {
            emit desk_.context().failed(
                tr("This line's message begins with a value or is empty, so no prefix can match it."));
        } else {
            emit proposed(candidate, kind);
        }
    });
}

} // namespace waygate
