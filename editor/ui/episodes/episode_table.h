#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/ui/episodes/episode_model.h"

#include <QTableView>

namespace waygate {

/// The episodes of the context's session. Choosing a row chooses the episode, and the other way round.
class EpisodeTable : public QTableView {
    Q_OBJECT
public:
    /// A narrow one leaves out the columns that the verdict repeats.
    enum class Width { Wide, Narrow };

    EpisodeTable(EditorContext& context, Width width);

    void setFilter(EpisodeModel::Filter filter);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSession(SessionChange change);
    void showRows();
    void showSelection();
    void revealSelection();

    EditorContext& context_;
    Width width_;
    EpisodeModel* model_;
    EpisodeModel::Filter filter_;
    bool selecting_ = false;
    bool growing_ = false;
};

} // namespace waygate
