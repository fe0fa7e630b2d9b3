#pragma once

#include "editor/ui/live/live_link.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace waygate {

class Banner;
class EmptyHint;
class GameTableModel;
class MainWindow;

/// Where the live link is switched on, and its games are listed. It adds the Live menu too.
class LivePanel : public QWidget {
    Q_OBJECT
public:
    /// The window owns the panel.
    static void addTo(MainWindow& window);

    [[nodiscard]] LiveLink& link() { return link_; }

private:
    explicit LivePanel(MainWindow& window);

    void addCommands(MainWindow& window);
    QWidget* makeControls();
    QWidget* makeRemoteRow();
    QWidget* makeTable(EditorContext& context);
    void setListening(bool listening);
    void refresh();
    [[nodiscard]] QString hintText() const;

    LiveLink link_;
    QSpinBox* port_;
    QCheckBox* remote_;
    QLineEdit* address_;
    QLineEdit* token_;
    Banner* banner_;
    GameTableModel* games_;
    EmptyHint* hint_ = nullptr;
    QAction* listen_ = nullptr;
    QAction* follow_ = nullptr;
    QAction* push_ = nullptr;
    QAction* pushEveryEdit_ = nullptr;
};

} // namespace waygate
