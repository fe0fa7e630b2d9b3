#pragma once

#include "editor/ui/context/editor_context.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace waygate {

/// Every finding and event, to tick as a breakpoint, with how often the session has it.
class BreakpointPanel : public QWidget {
    Q_OBJECT
public:
    explicit BreakpointPanel(EditorContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showBreakpoints();
    void takeBreakpoints();

    EditorContext& context_;
    QLineEdit* filter_;
    QTreeWidget* tree_;
    QTreeWidgetItem* findings_;
    QTreeWidgetItem* events_;
};

} // namespace waygate
