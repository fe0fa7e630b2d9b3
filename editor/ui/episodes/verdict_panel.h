#pragma once

#include "editor/ui/context/editor_context.h"

#include <QTextBrowser>

namespace waygate {

/// What happened in the chosen episode or in the whole session, the evidence, and what the record cannot tell.
class VerdictPanel : public QTextBrowser {
    Q_OBJECT
public:
    VerdictPanel(EditorContext& context, const QString& name);

signals:
    /// The reader wants to find the game's wording of the lines that are missing.
    void rulesWanted();

private:
    void showVerdict();
    void follow(const QUrl& link);

    [[nodiscard]] QString sessionHtml() const;
    [[nodiscard]] QString episodeHtml(const Episode& episode) const;
    [[nodiscard]] QString findingHtml(const Finding& finding, bool inFull) const;
    [[nodiscard]] QString nodeHtml(const Episode& episode) const;
    [[nodiscard]] QString coversHtml(const Episode& episode) const;
    [[nodiscard]] QString partyHtml(const Episode& episode) const;
    [[nodiscard]] QString otherFindingsHtml() const;
    [[nodiscard]] QString blindSpotsHtml() const;
    [[nodiscard]] QString evidenceLink(const Evidence& evidence) const;
    [[nodiscard]] const Report& report() const { return context_.session()->report(); }

    EditorContext& context_;
    QString html_;
};

} // namespace waygate
