#pragma once

#include "editor/ui/context/editor_context.h"
#include "runtime/fields/field.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace waygate {

class Banner;
class FieldEditor;
class EmptyHint;
class LadderView;

/// Every constant of the field table, with its unit, range, default and reason.
class ConstantsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ConstantsPanel(EditorContext& context);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        const ConfigField* field;
        QTreeWidgetItem* item;
        FieldEditor* editor;
        QToolButton* reset;
        bool isChanged = false;
    };

    void addRow(const ConfigField& field, QTreeWidgetItem* group);
    void addLadder(QTreeWidgetItem* group);
    Status change(const std::string& key, const ConfigValue& value);
    void refresh();
    void applyFilter();
    void explain(const QTreeWidgetItem* item);

    EditorContext& context_;
    QWidget* bar_;
    QLineEdit* filter_;
    QCheckBox* changedOnly_;
    Banner* banner_;
    QTreeWidget* tree_;
    QLabel* reason_;
    EmptyHint* hint_;
    LadderView* ladder_ = nullptr;
    QTreeWidgetItem* ladderItem_ = nullptr;
    std::vector<Row> rows_;
    Constants constants_; ///< as shown
};

} // namespace waygate
