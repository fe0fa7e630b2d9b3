#pragma once

#include "editor/ui/log_desk/log_desk.h"

#include <QTextBrowser>

namespace waygate {

/// What happened in the chosen episode, the lines that prove it, and what the logs cannot tell.
class LogVerdict : public QTextBrowser {
    Q_OBJECT
public:
    explicit LogVerdict(LogDesk& desk);

private:
    void showVerdict();
    void follow(const QUrl& link);

    [[nodiscard]] QString episodeHtml(const Episode& episode) const;
    [[nodiscard]] QString findingHtml(const Finding& finding, bool inFull) const;
    [[nodiscard]] QString nodeHtml(const Episode& episode) const;
    [[nodiscard]] QString coversHtml(const Episode& episode) const;
    [[nodiscard]] QString partyHtml(const Episode& episode) const;
    [[nodiscard]] QString otherFindingsHtml() const;
    [[nodiscard]] QString blindSpotsHtml() const;
    [[nodiscard]] QString evidenceLink(const Evidence& evidence) const;
    [[nodiscard]] const Report& report() const { return context_.session()->report(); }

    LogDesk& desk_;
    EditorContext& context_;
    QString html_;
};

} // namespace waygate
