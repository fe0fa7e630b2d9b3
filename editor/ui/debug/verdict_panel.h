#pragma once

#include "editor/ui/context/editor_context.h"

#include <QScrollArea>

class QBoxLayout;

namespace waygate {

/// The selected finding or episode in plain words; with neither, the whole session.
class VerdictPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit VerdictPanel(EditorContext& context);

private:
    void rebuild();
    void addFinding(QBoxLayout& column, const Finding& finding);
    void addEpisode(QBoxLayout& column, const Episode& episode);
    void addSummary(QBoxLayout& column, const EditorSession& session);

    EditorContext& context_;
};

} // namespace waygate
