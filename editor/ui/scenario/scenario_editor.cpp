#include "editor/ui/scenario/scenario_editor.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/document/player_edits.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/config/field_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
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
            parts << (parts.isEmpty() ? "" : fromUtf8(field.name()) + ' ') + valueText(field, value);
        }
    }
    parts.removeAll(QString());
    return parts.join("; ");
}

QStringList namesOf(const auto& objects, auto name) {
    QStringList names;
    for (const auto& object : objects) {
        names << fromUtf8(std::invoke(name, object));
    }
    return names;
}

} // namespace

ScenarioEditor::ScenarioEditor(EditorContext& context)
    : context_(context), steps_(new QTableWidget(0, 4)), subject_(new QComboBox), fields_(new FieldSheet),
      problem_(new Banner) {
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
    QBoxLayout* column = flushColumn(right, {subject_, problem_, fields_});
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
    connect(fields_, &FieldSheet::typed, this, &ScenarioEditor::setField);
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
        if (const Result<std::string> kept = context_.runner().keep(); !kept) {
            problem_->say(Banner::Kind::Error, toQString(kept.error()));
        }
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
    // Listing it again would close a cell that is being typed into.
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
                                step.players.empty() ? firstPlayer : namesOf(step.players, std::identity()).join(", "),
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

std::vector<const ConfigField*> ScenarioEditor::subjectFields() const {
    const int subject = subject_->currentIndex();
    const Schema& schema = subject == StepSubject          ? schemaOf<Step>()
                           : subject >= FirstPlayerSubject ? schemaOf<ScenarioPlayer>()
                                                           : schemaOf<Scenario>();
    const std::string_view action = subject == StepSubject ? actionKeyOf(scenario_.steps[steps_->currentRow()]) : "";
    std::vector<const ConfigField*> fields;
    for (const ConfigField& field : schema.fields) {
        const bool bare = field.key == action && field.type == ConfigType::Flag;
        if (field.holdsValue() && !bare && (field.action.empty() || field.action == action) &&
            field.key.starts_with("constants.") == (subject == ConstantsSubject)) {
            fields.push_back(&field);
        }
    }
    return fields;
}

QStringList ScenarioEditor::choicesFor(const ConfigField& field) const {
    if (field.type == ConfigType::Flag) {
        return {"true", "false"};
    }
    const Project* project = context_.project();
    switch (project != nullptr ? field.refers : Refers::Nothing) {
    case Refers::Level: return namesOf(project->levels, &Level::id);
    case Refers::Reason: return namesOf(project->reasons, &Reason::name);
    case Refers::Player: return namesOf(scenario_.players, &ScenarioPlayer::id);
    case Refers::Node: {
        QStringList names;
        for (const Level& level : project->levels) {
            names = level.id == context_.levelId() ? namesOf(level.nodes, &Node::id) + names
                                                   : names + namesOf(level.nodes, &Node::id);
        }
        return names;
    }
    default: return namesOf(field.choices, std::identity());
    }
}

void ScenarioEditor::listFields() {
    problem_->hide();
    std::vector<FieldSheet::Entry> entries;
    if (const void* subject = subjectIn(scenario_)) {
        for (const ConfigField* field : subjectFields()) {
            entries.push_back({field, field->get(subject), choicesFor(*field)});
        }
    }
    const int subject = subject_->currentIndex();
    editActions_.back()->setEnabled(editable_ && !entries.empty() &&
                                    (subject == StepSubject || subject >= FirstPlayerSubject));
    fields_->setEntries(std::move(entries), editable_);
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
        default: field.set(&step, choicesFor(field).value(0, "story").toStdString());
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

void ScenarioEditor::setField(const ConfigField* field, const QString& text) {
    Scenario edited = scenario_;
    void* subject = subjectIn(edited);
    const Result<ConfigValue> value = parseValue(*field, text.toStdString());
    if (const Status assigned = value ? assignValue(*field, subject, *value) : value.error(); !assigned) {
        problem_->say(Banner::Kind::Error, toQString(assigned.error()));
        return;
    }
    if (const int player = subject_->currentIndex() - FirstPlayerSubject; player >= 0) {
        followPlayerRename(edited, scenario_.players[player].id, edited.players[player].id);
    }
    apply(std::move(edited), -1);
}

void ScenarioEditor::apply(Scenario edited, int selectedStep) {
    if (const Status applied = context_.runner().edit(std::move(edited)); !applied) {
        problem_->say(Banner::Kind::Error, toQString(applied.error()));
    } else if (selectedStep >= 0) {
        steps_->setCurrentCell(selectedStep, 0);
        subject_->setCurrentIndex(StepSubject);
        listFields();
    }
}

} // namespace waygate
