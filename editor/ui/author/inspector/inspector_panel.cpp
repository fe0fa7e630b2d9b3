#include "editor/ui/author/inspector/inspector_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/author/inspector/show_strip.h"
#include "editor/ui/author/tools/object_words.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace waygate {

InspectorPanel::InspectorPanel(Authoring& authoring)
    : authoring_(authoring),
      noProject_(new EmptyHint("edit", tr("Open a project, and select something to edit its fields."))),
      picture_(new QLabel), heading_(plainLabel({}, LabelRole::Heading)), note_(paragraphLabel({}, LabelRole::Muted)),
      refusal_(new Banner), problem_(new Banner), form_(new FieldForm(binding())) {
    refusal_->setObjectName("inspectorRefusal");
    problem_->setObjectName("inspectorProblem");
    note_->setObjectName("inspectorNote");
    heading_->setMinimumWidth(40);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(8);
    auto* title = new QHBoxLayout;
    title->addWidget(picture_);
    title->addWidget(heading_, 1);
    column->addLayout(title);
    column->addWidget(form_);
    column->addWidget(note_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    content_ = scroller;
    // Below the form, so that no field moves from under the pointer when one appears.
    flushColumn(this, {noProject_, content_, refusal_, problem_});

    connect(form_, &FieldForm::editorAdded, this, &InspectorPanel::addTools);
    due_.follow(authoring, &Authoring::edited);
    due_.follow(authoring.context(), &EditorContext::worldsChanged);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &InspectorPanel::refresh);
    connect(&authoring.problems(), &ProblemFeed::changed, this, &InspectorPanel::showProblem);
    connect(&authoring.selection(), &Selection::changed, this, [this] {
        refusal_->hide();
        due_.start();
    });
    refresh();
}

FormSubject InspectorPanel::subject() const {
    return {*authoring_.document(), authoring_.selection().keys()};
}

FieldBinding InspectorPanel::binding() {
    return {[this](const std::string& key) { return shown_ ? shown_->values(key) : subject().values(key); },
            [this](std::span<const FieldChange> changes, bool merge) { return subject().apply(changes, merge); },
            refusal_,
            [this](const ConfigField& field) { return shown_ ? shown_->hints(field) : subject().hints(field); }};
}

void InspectorPanel::beginRenaming() {
    refresh();
    if (auto* editor = form_->findChild<QWidget*>("id")) {
        editor->setFocus(Qt::TabFocusReason);
    }
}

void InspectorPanel::refresh() {
    due_.stop();
    const bool open = authoring_.document() != nullptr;
    noProject_->setVisible(!open);
    content_->setVisible(open);
    showProblem();
    if (!open) {
        form_->display({});
        return;
    }
    shown_ = subject();
    form_->display(shown_->fields());
    showHeading(*shown_);
    note_->setText(noteOn(*shown_));
    shown_.reset();
}

void InspectorPanel::addTools(FieldEditor* editor) {
    if (authoring_.selection().onlyKey() == nullptr) {
        return;
    }
    const auto addTool = [&](const QString& name, const QString& icon, const QString& text, const QString& tip,
                             const std::function<void(const ObjectKey&)>& run) {
        QAction* action = makeAction(editor, name, icon, text, {}, [this, run] {
            if (const ObjectKey* key = authoring_.selection().onlyKey()) {
                run(ObjectKey(*key));
            }
        });
        action->setToolTip(tip);
        action->setPriority(QAction::HighPriority);
        editor->addTool(action);
    };
    const auto addPick = [&](Part part) {
        addTool("pick", "target", tr("Pick"), tr("Click in the viewport to place it"),
                [this, part](const ObjectKey& key) {
                    if (const std::string id = levelOf(*authoring_.project(), {key, part});
                        findById(authoring_.project()->levels, id) != nullptr) {
                        authoring_.context().setLevel(id);
                    }
                    emit authoring_.pickRequested({key, part});
                });
    };
    const auto tryIt = [this](const ObjectKey& key) { emit authoring_.tryRequested(key); };
    const std::string& key = editor->field().key;
    if (key == "target" && nodeAt(*authoring_.project(), *authoring_.selection().onlyKey())->target) {
        addTool("showTarget", "eye", tr("Show"), tr("Select the target, and look at it"),
                [this](const ObjectKey& node) { authoring_.goTo({node, Part::Target}); });
        addTool("wayBack", "undo", tr("Way Back"), tr("Add a node at the target that leads back here"),
                [this](const ObjectKey& /*node*/) { addWayBack(authoring_); });
    } else if (partAt(key) != Part::Body) {
        addPick(partAt(key));
    } else if (key == "show_info") {
        addTool("try", "play", tr("Try"), tr("Play this teleport in the viewport"), tryIt);
    } else if (key == "show_info.enter") {
        form_->addWideRow(new ShowStrip(authoring_));
    } else if (key == "box" && authoring_.selection().onlyKey()->kind == ObjectKind::RebornArea) {
        addTool("try", "fall", tr("Try a Fall"), tr("Run off an edge in this area, and watch the reborn"), tryIt);
    }
}

void InspectorPanel::showHeading(const FormSubject& subject) {
    const std::vector<ObjectKey>& keys = subject.keys();
    if (keys.empty()) {
        picture_->setPixmap(themeIcon("project").pixmap(16));
        heading_->setText(tr("Project"));
        return;
    }
    const ObjectKey& first = keys.front();
    picture_->setPixmap((keys.size() == 1 ? objectIcon(subject.project(), first) : themeIcon("list")).pixmap(16));
    if (keys.size() > 1) {
        heading_->setText(tr("%1 objects").arg(keys.size()));
    } else {
        const QString kind = toQString(rowOf(first.kind).name);
        heading_->setText(first.kind == ObjectKind::Level ? kind : tr("%1 in %2").arg(kind, fromUtf8(first.level)));
    }
}

QString InspectorPanel::noteOn(const FormSubject& subject) const {
    if (subject.keys().empty()) {
        return tr("Select something in the viewport or the outliner to edit it. To add something, choose it in the "
                  "toolbar and click on the ground.");
    }
    if (form_->isEmpty()) {
        return tr("These objects have no fields in common. They can still be moved, copied and deleted together.");
    }
    const std::vector<PlacedPiece>& pieces = authoring_.selectedPieces();
    if (subject.keys().size() == 1 && pieces.size() == 1 && pieces.front().shape == ObjectShape::Mesh &&
        pieces.front().bounds.size() != Vec3{}) {
        return tr("Its size is %1.").arg(metresText(pieces.front().bounds.size() * 0.01));
    }
    const ObjectKey& first = subject.keys().front();
    if (subject.keys().size() == 1 && first.kind == ObjectKind::RebornArea) {
        const Level& level = *findById(subject.project().levels, first.level);
        const AreaStack stack = areasAt(level, findById(level.rebornAreas, first.id)->box.center);
        return tr("Reborn areas at its centre, top first:") + '\n' +
               areaStackLines(stack, subject.project().constants.reborn).join('\n');
    }
    const Node* node = subject.keys().size() == 1 ? nodeAt(subject.project(), first) : nullptr;
    return node != nullptr && !node->target ? tr("With no target, it returns to where the player entered.") : QString();
}

void InspectorPanel::showProblem() {
    const ObjectKey* key = authoring_.selection().onlyKey();
    const std::vector<Problem>& problems = authoring_.problems().problems();
    const auto isOwn = [key](const Problem& problem) { return pieceOf(problem.subject).value_or(Piece()).key == *key; };
    const auto found =
        key != nullptr && authoring_.problems().worstOf(*key) ? std::ranges::find_if(problems, isOwn) : problems.end();
    if (found == problems.end()) {
        problem_->hide();
    } else {
        problem_->say(found->severity == Severity::Error ? Banner::Kind::Error : Banner::Kind::Warning,
                      toQString(found->message));
    }
}

} // namespace waygate
