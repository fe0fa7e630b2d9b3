#pragma once

#include "editor/ui/widgets/field_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace waygate {

/// Opens a field editor in a table's cell. The editor applies its own edits, so the model is not told of them.
class FieldDelegate : public QStyledItemDelegate {
public:
    FieldDelegate(QObject* parent, std::function<FieldEditor*(const QModelIndex&)> makeEditor)
        : QStyledItemDelegate(parent), makeEditor_(std::move(makeEditor)) {
        // Closing takes the focus away, which after Escape would commit the text.
        connect(this, &FieldDelegate::closeEditor, this, [](QWidget* widget, EndEditHint hint) {
            if (auto* line = qobject_cast<QLineEdit*>(widget); line != nullptr && hint == RevertModelCache) {
                line->setModified(false);
            }
        });
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        QWidget* widget = makeEditor_(index)->widget();
        widget->setParent(parent);
        if (auto* box = qobject_cast<QComboBox*>(widget)) {
            connect(box, &QComboBox::activated, this,
                    [self = const_cast<FieldDelegate*>(this), box] { emit self->closeEditor(box); });
        }
        return widget;
    }

    void setEditorData(QWidget* widget, const QModelIndex& /*index*/) const override {
        widget->findChild<FieldEditor*>()->display();
    }

    void setModelData(QWidget* /*widget*/, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {
    }

private:
    std::function<FieldEditor*(const QModelIndex&)> makeEditor_;
};

} // namespace waygate
