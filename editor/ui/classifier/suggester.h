#pragma once

#include "editor/logs/guessing/suggestions.h"
#include "editor/ui/log_desk/log_desk.h"

namespace waygate {

/// Keeps the suggestions for the open logs, for the panels that show them. Ranking reads the logs again, so it waits
/// until one of those is in sight.
class Suggester : public QObject {
    Q_OBJECT
public:
    Suggester(LogDesk& desk, QObject* parent);

    [[nodiscard]] LogDesk& desk() const { return desk_; }
    [[nodiscard]] const Suggestions& suggestions() const { return found_.suggestions; }
    /// The logs that the suggestions are about; null while there are none.
    [[nodiscard]] std::shared_ptr<const LogSet> logs() const { return found_.logs; }
    /// False from a change of the rules until the suggestions have followed it.
    [[nodiscard]] bool isCurrent() const;
    /// What the ranking rests on, or why there is none.
    [[nodiscard]] QString introduction() const;

    /// A panel calls it whenever it is painted.
    void rankIfStale();

    [[nodiscard]] const CandidateChoices& choices() const { return choices_; }
    void ignore(const std::set<std::string>& keys);
    void merge(std::set<std::string> keys);
    void forgetChoices();

signals:
    void changed();
    /// A panel or a line of the log asks for this rule, whose effect is to be shown first.
    void proposed(const waygate::RuleCandidate& candidate, waygate::EventKind kind);

private:
    struct Found {
        std::shared_ptr<const LogSet> logs;
        std::shared_ptr<const LineCensus> census;
        Suggestions suggestions;
    };

    void rank();
    void markStale();
    void proposeLine(std::size_t log, std::int64_t line, EventKind kind);

    LogDesk& desk_;
    CandidateChoices choices_;
    Found found_;
    QString failure_;
    bool stale_ = false;
    BackgroundJob job_;
    BackgroundJob lineJob_;
};

} // namespace waygate
