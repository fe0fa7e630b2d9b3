#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/ui/scenario/field_sheet.h"

#include <QStackedWidget>

class QComboBox;
class QToolBar;

namespace waygate {

class Banner;

/// The running scenario as a table of steps, beside the fields of a step, a player or the scenario itself.
/// A trace's scenario is shown, and cannot be edited.
class ScenarioEditor : public QStackedWidget {
    Q_OBJECT
public:
    explicit ScenarioEditor(EditorContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The entries of the chooser above the fields; the players follow.
    enum Subject { StepSubject, ScenarioSubject, ConstantsSubject, FirstPlayerSubject };

    QToolBar* makeToolBar();
    void reload();
    void listSteps();
    void listFields();
    [[nodiscard]] std::vector<const ConfigField*> subjectFields() const;
    [[nodiscard]] void* subjectIn(Scenario& scenario) const;
    [[nodiscard]] QStringList choicesFor(const ConfigField& field) const;
    void addStep(const ConfigField& action);
    void addPlayer();
    void removeSubject();
    void setField(const ConfigField* field, const QString& text);
    void apply(Scenario edited, int selectedStep);

    EditorContext& context_;
    Scenario scenario_; ///< as shown
    bool editable_ = false;
    QTableWidget* steps_;
    QComboBox* subject_;
    FieldSheet* fields_;
    Banner* problem_;
    QList<QAction*> editActions_;
    QAction* keep_ = nullptr;
};

} // namespace waygate
