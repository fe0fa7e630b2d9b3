#pragma once

#include "editor/ui/author/editing/form_subject.h"

#include <QWidget>

namespace waygate {

/// Where an editor's edits go.
class FormHost {
public:
    virtual ~FormHost() = default;

    /// As the project is now.
    [[nodiscard]] virtual FormSubject subject() const = 0;
    /// Takes every edit's result, and shows a refusal.
    virtual void report(const Status& status) = 0;
};

/// The widget for one field of the field table. Its object name is the field's key.
class FieldEditor : public QWidget {
    Q_OBJECT
public:
    FieldEditor(const ConfigField& field, FormHost& host);

    /// Where the objects differ, it says so instead of showing a value.
    virtual void display(const FormSubject& subject) = 0;
    /// Whether it takes a form's whole width and shows its label itself.
    [[nodiscard]] virtual bool isWide() const { return false; }
    /// A button in a wide editor's heading.
    virtual void addTool(QAction* /*action*/) {}

    [[nodiscard]] const ConfigField& field() const { return field_; }

protected:
    [[nodiscard]] FormHost& host() const { return host_; }
    void assign(const Result<ConfigValue>& value);
    static bool allSame(const std::vector<ConfigValue>& values);
    static QString mixedText() { return tr("Multiple values"); }

private:
    const ConfigField& field_;
    FormHost& host_;
};

FieldEditor* makeFieldEditor(const ConfigField& field, FormHost& host);

/// A small button for the action.
QWidget* toolButtonFor(QAction* action);

} // namespace waygate
