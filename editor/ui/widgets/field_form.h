#pragma once

#include "editor/ui/widgets/field_editor.h"

class QFormLayout;

namespace waygate {

/// An aligned form of field editors.
class FieldForm : public QWidget {
    Q_OBJECT
public:
    explicit FieldForm(FieldBinding binding);

    /// Shows those fields with their present values. It makes new editors only if the fields are other ones.
    void display(const std::vector<const ConfigField*>& fields);

    [[nodiscard]] bool isEmpty() const { return editors_.empty(); }
    void addWideRow(QWidget* widget);

signals:
    /// An editor has been added. A slot may add tools to it, or rows below it.
    void editorAdded(waygate::FieldEditor* editor);

private:
    void rebuild(const std::vector<const ConfigField*>& fields);

    FieldBinding binding_;
    std::vector<FieldEditor*> editors_;
    QFormLayout* rows_ = nullptr;
};

} // namespace waygate
