#pragma once

#include "editor/document/forms/field_change.h"
#include "editor/ui/theme/widgets.h"

namespace waygate {

/// Ties field editors to the objects that they edit.
struct FieldBinding {
    /// Gives the field's value in each object. The value is Absent where an object has no such field.
    std::function<std::vector<ConfigValue>(const std::string& key)> values;
    /// Applies the changes as one undo step. `merge` asks to join a step that changed the same field.
    std::function<Status(std::span<const FieldChange> changes, bool merge)> apply;
    Banner* refusals = nullptr;
    std::function<FieldHints(const ConfigField&)> hints = [](const ConfigField& field) {
        return FieldHints{choicesOf(field)};
    };
};

/// Edits one field of the field table. Every panel that edits fields uses it.
/// It is the child of its widget, whose object name is the field's key.
class FieldEditor : public QObject {
    Q_OBJECT
public:
    static FieldEditor* make(const ConfigField& field, const FieldBinding& binding);

    /// Shows the value as it is now. Where the objects differ, it says so instead.
    virtual void display() = 0;

    /// Adds a button to the heading of a vector or group.
    void addTool(QAction* action);

    /// Whether the editor has a heading, as a vector or group does. It then takes a form's whole width.
    [[nodiscard]] bool hasHeading() const { return heading_ != nullptr; }
    [[nodiscard]] QWidget* widget() const { return static_cast<QWidget*>(parent()); }
    [[nodiscard]] const ConfigField& field() const { return field_; }

protected:
    FieldEditor(QWidget* widget, const ConfigField& field, FieldBinding binding);

    QBoxLayout* makeHeading(LabelRole role);
    [[nodiscard]] const FieldBinding& binding() const { return binding_; }
    [[nodiscard]] std::vector<ConfigValue> values() const { return binding_.values(field_.key); }

    /// The value that all the objects have, if they agree.
    [[nodiscard]] std::optional<ConfigValue> sharedValue() const;

    void apply(std::initializer_list<FieldChange> changes, bool merge = false);
    void assign(const Result<ConfigValue>& value);

private:
    void report(const Status& status);

    const ConfigField& field_;
    FieldBinding binding_;
    QBoxLayout* heading_ = nullptr;
};

} // namespace waygate
