#pragma once

#include "editor/ui/author/forms/field_editor.h"

class QFormLayout;

namespace waygate {

/// An aligned form for some fields of the field table.
class FieldForm : public QWidget {
    Q_OBJECT
public:
    /// `decorate` is called as each editor is added, and may add tools to it or rows below it.
    FieldForm(std::vector<const ConfigField*> fields, FormHost& host,
              const std::function<void(FieldForm&, FieldEditor&)>& decorate);

    [[nodiscard]] const std::vector<const ConfigField*>& fields() const { return fields_; }
    void addWideRow(QWidget* widget);
    void display(const FormSubject& subject);

private:
    std::vector<const ConfigField*> fields_;
    std::vector<FieldEditor*> editors_;
    QFormLayout* rows_;
};

} // namespace waygate
