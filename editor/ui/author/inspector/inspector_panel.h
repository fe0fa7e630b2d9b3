#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/forms/field_form.h"

class QBoxLayout;
class QLabel;

namespace waygate {

class Banner;
class EmptyHint;

/// The fields that the selected objects share; with no selection, the project's own.
class InspectorPanel : public QWidget, private FormHost {
    Q_OBJECT
public:
    explicit InspectorPanel(Authoring& authoring);

    /// Puts the cursor in the id.
    void beginRenaming();

private:
    [[nodiscard]] FormSubject subject() const override;
    void report(const Status& status) override;

    void refresh();
    void decorate(FieldForm& form, FieldEditor& editor);
    void showHeading(const FormSubject& subject);
    void showProblem();
    [[nodiscard]] QString noteOn(const FormSubject& subject) const;

    Authoring& authoring_;
    EmptyHint* noProject_;
    QWidget* content_;
    QBoxLayout* column_;
    QLabel* picture_;
    QLabel* heading_;
    QLabel* note_;
    Banner* refusal_;
    Banner* problem_;
    FieldForm* form_ = nullptr;
    QTimer due_;
};

} // namespace waygate
