#include "editor/ui/scenario/scenario_editor.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/project/field_words.h"
#include "editor/project/level_objects.h"
#include "editor/project/player_edits.h"
#include "editor/project/scenario_references.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/field_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace waygate {
namespace {

/// "load_done, count 2": what a step says besides its action's name.
QString detailsOf(const Step& step) {
    const std::string_view action = actionKeyOf(step);
    QStringList parts;
    for (const ConfigField& field : schemaOf<Step>().fields) {
        if (field.action != action || !field.holdsValue() || (field.key == action && field.type == ConfigType::Flag)) {
            continue;
        }
        const ConfigValue value = field.get(&step);
        if (!isAbsent(value) &&
            (field.required || field.key == action || value != field.defaultValue || parts.isEmpty())) {
            parts << (parts.isEmpty() ? "" : fromUtf8(field.name()) + ' ') + fromUtf8(valueWithUnit(field, value));
        }
    }
    parts.removeAll(QString());
    return parts.join("; ");
}

} // namespace

ScenarioEditor::ScenarioEditor(EditorContext& context)
    : context_(context), steps_(new QTableWidget(0, 4)), subject_(new QComboBox), problem_(new Banner),
      fields_(new FieldForm(binding())) {
    addWidget(new EmptyHint("table", tr("Choose a scenario to edit its steps, or record one with Play It Yourself.")));
    steps_->setObjectName("stepTable");
    steps_->setAccessibleName(tr("Steps"));
    styleItemView(steps_);
    steps_->setHorizontalHeaderLabels({tr("At"), tr("Player"), tr("Step"), tr("Details")});
    steps_->setSelectionMode(QAbstractItemView::SingleSelection);
    steps_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    steps_->setColumnWidth(0, 74);
    steps_->setColumnWidth(1, 56);
    steps_->setColumnWidth(2, 116);
    EmptyHint::over(steps_, "add", tr("Nothing happens yet. Add a step at the playhead."));
    subject_->setObjectName("stepSubject");
    subject_->setToolTip(tr("Whose fields are listed below"));
    problem_->setObjectName("stepProblem");

    auto* left = new QWidget;
    flushColumn(left, {makeToolBar(), steps_});
    auto* right = new QWidget;
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(fields_);
    fields_->setObjectName("stepFields");
    fields_->layout()->setContentsMargins(2, 2, 4, 4);
    fields_->layout()->setAlignment(Qt::AlignTop);
    QBoxLayout* column = flushColumn(right, {subject_, problem_, scroller});
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(3);
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({600, 400});
    addWidget(splitter);

    connect(&context.runner(), &ScenarioRunner::changed, this, &ScenarioEditor::reload);
    connect(&context, &EditorContext::sessionChanged, this, &ScenarioEditor::reload);
    connect(steps_, &QTableWidget::itemSelectionChanged, this, [this] {
        subject_->setCurrentIndex(StepSubject);
        listFields();
    });
    connect(steps_, &QTableWidget::cellClicked, this,
            [this](int row) { context_.playhead().seek(scenario_.steps[row].atMs); });
    connect(subject_, &QComboBox::activated, this, &ScenarioEditor::listFields);
}

QToolBar* ScenarioEditor::makeToolBar() {
    auto* menu = new QMenu(tr("Add Step"), this);
    menu->setObjectName("addStepMenu");
    menu->setIcon(themeIcon("add"));
    for (const ConfigField& field : schemaOf<Step>().fields) {
        if (field.key == field.action) {
            menu->addAction(toQString(field.label), this, [this, &field] { addStep(field); });
        }
    }
    editActions_ = {
        menu->menuAction(),
        makeAction(this, "addScenarioPlayer", "player", tr("Add Player"), {}, [this] { addPlayer(); }),
        makeAction(this, "removeStep", "delete", tr("Remove"), Qt::Key_Delete, [this] { removeSubject(); })};
    editActions_.back()->setShortcutContext(Qt::WidgetShortcut);
    steps_->addAction(editActions_.back());
    keep_ = makeAction(this, "keepScenario", "save", tr("Add to Project"), {}, [this] {
        const Result<std::string> kept = context_.runner().keep();
        problem_->report(kept ? Status(Done{}) : kept.error());
    });
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(editActions_);
    bar->addAction(keep_);
    static_cast<QToolButton*>(bar->widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    return bar;
}

void ScenarioEditor::showEvent(QShowEvent* /*event*/) {
    reload();
}

void ScenarioEditor::reload() {
    if (!isVisible()) {
        return;
    }
    const Scenario* running = context_.runner().scenario();
    const Session* session = context_.session();
    const Scenario* shown =
        running != nullptr || session == nullptr || !session->trace().scenario ? running : &*session->trace().scenario;
    setCurrentIndex(shown != nullptr ? 1 : 0);
    keep_->setVisible(running != nullptr && !context_.runner().isProjectsOwn());

    if (shown == nullptr || (*shown == scenario_ && editable_ == (running != nullptr))) {
        return;
    }
    const bool another = shown->id != scenario_.id;
    scenario_ = *shown;
    editable_ = running != nullptr;
    for (QAction* action : std::as_const(editActions_)) {
        action->setEnabled(editable_);
    }
    const int subject = another ? ScenarioSubject : subject_->currentIndex();
    listSteps();
    subject_->clear();
    subject_->addItems({tr("The selected step"), tr("The scenario"), tr("Constants for this scenario only")});
    for (const ScenarioPlayer& player : scenario_.players) {
        subject_->addItem(tr("Player %1").arg(fromUtf8(player.id)));
    }
    if (another) {
        steps_->setCurrentCell(-1, -1);
    }
    subject_->setCurrentIndex(subject < subject_->count() ? subject : ScenarioSubject);
    listFields();
}

void ScenarioEditor::listSteps() {
    steps_->setRowCount(static_cast<int>(scenario_.steps.size()));
    const QString firstPlayer = scenario_.players.empty() ? "a" : fromUtf8(scenario_.players.front().id);
    for (int row = 0; row < steps_->rowCount(); ++row) {
        const Step& step = scenario_.steps[row];
        const QStringList cells{fromUtf8(clockText(step.atMs)),
                                step.players.empty() ? firstPlayer : fromUtf8(commaSeparated(step.players)),
                                toQString(fieldOf<Step>(actionKeyOf(step)).label), detailsOf(step)};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setForeground(column == 2 ? colors::text : colors::muted);
            item->setToolTip(plainToolTip(cells[column]));
            steps_->setItem(row, column, item);
        }
    }
}

void* ScenarioEditor::subjectIn(Scenario& scenario) const {
    const int subject = subject_->currentIndex();
    if (subject == StepSubject) {
        return steps_->currentRow() >= 0 && steps_->currentRow() < std::ssize(scenario.steps)
                   ? &scenario.steps[steps_->currentRow()]
                   : nullptr;
    }
    if (subject >= FirstPlayerSubject) {
        return subject - FirstPlayerSubject < std::ssize(scenario.players)
                   ? &scenario.players[subject - FirstPlayerSubject]
                   : nullptr;
    }
    return &scenario;
}

const Schema& ScenarioEditor::subjectSchema() const {
    const int subject = subject_->currentIndex();
    return subject == StepSubject          ? schemaOf<Step>()
           : subject >= FirstPlayerSubject ? schemaOf<ScenarioPlayer>()
                                           : schemaOf<Scenario>();
}

std::vector<const ConfigField*> ScenarioEditor::subjectFields() const {
    const int subject = subject_->currentIndex();
    const std::string_view action = subject == StepSubject ? actionKeyOf(scenario_.steps[steps_->currentRow()]) : "";
    std::vector<const ConfigField*> fields;
    for (const ConfigField& field : subjectSchema().fields) {
        // The chooser or the table of steps shows these names already.
        const bool isTitle = field.key == "constants" ||
                             (field.key == action && (field.type == ConfigType::Flag || !field.holdsValue()));
        if (field.type != ConfigType::Objects && !isTitle && (field.action.empty() || field.action == action) &&
            field.key.starts_with("constants.") == (subject == ConstantsSubject)) {
            fields.push_back(&field);
        }
    }
    return fields;
}

NameList ScenarioEditor::namesFor(const ConfigField& field) const {
    const Project* project = context_.project();
    NameList names = field.choices;
    switch (project != nullptr ? field.refers : Refers::Nothing) {
    case Refers::Level: return namesOf(project->levels, &Level::id);
    case Refers::Reason: return namesOf(project->reasons, &Reason::name);
    case Refers::Player: return namesOf(playersOf(scenario_), &ScenarioPlayer::id);
    case Refers::Node:
        for (const Level& level : project->levels) {
            const NameList own = namesOf(level.nodes, &Node::id);
            names.insert(level.id == context_.levelId() ? names.begin() : names.end(), own.begin(), own.end());
        }
        return names;
    default: return names;
    }
}

FieldBinding ScenarioEditor::binding() {
    const auto values = [this](const std::string& key) {
        const ConfigField* field = subjectSchema().find(key);
        const void* subject = subjectIn(scenario_);
        return std::vector{field != nullptr && subject != nullptr ? field->get(subject) : ConfigValue()};
    };
    // A step may name what does not exist yet, so names are typed and only suggested.
    return {values, [this](std::span<const FieldChange> changes, bool /*merge*/) { return change(changes); }, problem_,
            [this](const ConfigField& field) { return FieldHints{choicesOf(field), namesFor(field), defaultText}; }};
}

void ScenarioEditor::listFields() {
    problem_->hide();
    fields_->display(subjectIn(scenario_) != nullptr ? subjectFields() : std::vector<const ConfigField*>());
    fields_->setEnabled(editable_);
    const int subject = subject_->currentIndex();
    editActions_.back()->setEnabled(editable_ && !fields_->isEmpty() &&
                                    (subject == StepSubject || subject >= FirstPlayerSubject));
}

void ScenarioEditor::addStep(const ConfigField& action) {
    Step step{context_.playhead().timeMs() / scenario_.tickMs * scenario_.tickMs};
    const std::optional<Pose> pose =
        context_.session() != nullptr ? context_.playhead().stateOf(context_.player()).pose : std::nullopt;
    const Vec3 here =
        pose ? Vec3{std::round(pose->position.x), std::round(pose->position.y), std::round(pose->position.z)} : Vec3{};
    // It starts with values that run, so that the session stays on screen while they are changed.
    for (const ConfigField& field : schemaOf<Step>().fields) {
        if (field.action != action.key || (field.key != action.key && !field.required)) {
            continue;
        }
        switch (field.type) {
        case ConfigType::Group:
        case ConfigType::Flag: field.set(&step, true); break;
        case ConfigType::Vector:
        case ConfigType::MapPoint: field.set(&step, here); break;
        default: field.set(&step, namesFor(field).empty() ? "story" : namesFor(field).front());
        }
    }
    Scenario edited = scenario_;
    const auto later = std::ranges::find_if(edited.steps, [&](const Step& other) { return other.atMs > step.atMs; });
    const auto row = static_cast<int>(later - edited.steps.begin());
    edited.steps.insert(later, step);
    apply(std::move(edited), row);
}

void ScenarioEditor::addPlayer() {
    Scenario edited = scenario_;
    waygate::addPlayer(edited);
    apply(std::move(edited), -1);
    subject_->setCurrentIndex(subject_->count() - 1);
    listFields();
}

void ScenarioEditor::removeSubject() {
    Scenario edited = scenario_;
    if (subject_->currentIndex() == StepSubject) {
        edited.steps.erase(edited.steps.begin() + steps_->currentRow());
        apply(std::move(edited), std::min(steps_->currentRow(), steps_->rowCount() - 2));
        return;
    }
    removePlayer(edited, static_cast<std::size_t>(subject_->currentIndex() - FirstPlayerSubject));
    apply(std::move(edited), -1);
}

Status ScenarioEditor::change(std::span<const FieldChange> changes) {
    Scenario edited = scenario_;
    void* subject = editable_ ? subjectIn(edited) : nullptr;
    if (Status applied = subject != nullptr ? applyChanges(subjectSchema(), subject, changes) : Done{};
        !applied || subject == nullptr) {
        return applied;
    }
    if (const int player = subject_->currentIndex() - FirstPlayerSubject; player >= 0) {
        followPlayerRename(edited, scenario_.players[player].id, edited.players[player].id);
    }
    return context_.runner().edit(std::move(edited));
}

void ScenarioEditor::apply(Scenario edited, int selectedStep) {
    if (problem_->report(context_.runner().edit(std::move(edited))) && selectedStep >= 0) {
        steps_->setCurrentCell(selectedStep, 0);
        subject_->setCurrentIndex(StepSubject);
        listFields();
    }
}

} // namespace waygate
