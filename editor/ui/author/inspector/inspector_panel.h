#pragma once

#include "editor/base/debouncer.h"
#include "editor/document/forms/form_subject.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/widgets/field_form.h"

class QLabel;

namespace waygate {

class Banner;
class EmptyHint;

/// The fields that the selected objects share; with no selection, the project's own.
class InspectorPanel : public QWidget {
    Q_OBJECT
public:
    explicit InspectorPanel(Authoring& authoring);

    /// Puts the cursor in the id.
    void beginRenaming();

private:
    [[nodiscard]] FormSubject subject() const;
    [[nodiscard]] FieldBinding binding();

    void refresh();
    void addTools(FieldEditor* editor);
    void showHeading(const FormSubject& subject);
    void showProblem();
    [[nodiscard]] QString noteOn(const FormSubject& subject) const;

    Authoring& authoring_;
    EmptyHint* noProject_;
    QWidget* content_;

    QLabel* picture_;
    QLabel* heading_;
    QLabel* note_;
    Banner* refusal_;
    Banner* problem_;
    FieldForm* form_;
    std::optional<FormSubject> shown_; ///< only during refresh(), so that all its editors share one
    Debouncer due_{this, 0, &InspectorPanel::refresh};
};

} // namespace waygate
