#pragma once

#include "editor/ui/context/editor_context.h"

#include <QTreeWidget>

namespace waygate {

/// The watched player's runtime at the playhead. While paused, what the last step changed stands out.
class StatePanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit StatePanel(EditorContext& context);

    /// Empty if there is no row of that name.
    [[nodiscard]] QString valueOf(const QString& name) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Rows = QList<std::pair<QString, QString>>;

    void showState();
    void showGroup(int position, const QString& title, const Rows& rows);
    static Rows teleportRows(const PlayerState& state);
    static Rows screenRows(const PlayerState& state);
    static Rows timerRows(const PlayerState& state);
    static Rows rebornRows(const PlayerState& state);
    static Rows worldRows(const PlayerState& state);

    EditorContext& context_;
};

} // namespace waygate
