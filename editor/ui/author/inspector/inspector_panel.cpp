#include "editor/ui/author/inspector/inspector_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/author/inspector/show_strip.h"
#include "editor/ui/author/tools/area_stack_words.h"
#include "editor/ui/author/tools/object_look.h"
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
      refusal_(new Banner), problem_(new Banner) {
    refusal_->setObjectName("inspectorRefusal");
    problem_->setObjectName("inspectorProblem");
    note_->setObjectName("inspectorNote");
    heading_->setMinimumWidth(40);
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins(10, 8, 10, 8);
    column_->setSpacing(8);
    auto* title = new QHBoxLayout;
    title->addWidget(picture_);
    title->addWidget(heading_, 1);
    column_->addLayout(title);
    column_->addWidget(note_);
    column_->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    content_ = scroller;
    // Below the form, so that no field moves from under the pointer when one appears.
    flushColumn(this, {noProject_, content_, refusal_, problem_});

    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &InspectorPanel::refresh);
    connect(&authoring, &Authoring::edited, &due_, qOverload<>(&QTimer::start));
    connect(&authoring.context(), &EditorContext::worldsChanged, &due_, qOverload<>(&QTimer::start));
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

void InspectorPanel::report(const Status& status) {
    if (status) {
        refusal_->hide();
    } else {
        refusal_->say(Banner::Kind::Error, toQString(status.error().cause));
        refusal_->addCloseButton();
    }
    due_.start();
}

void InspectorPanel::beginRenaming() {
    refresh();
    if (auto* editor = form_ != nullptr ? form_->findChild<FieldEditor*>("id") : nullptr) {
        editor->setFocus(Qt::TabFocusReason);
    }
}

void InspectorPanel::refresh() {
    due_.stop();
    const bool open = authoring_.document() != nullptr;
    noProject_->setVisible(!open);
    content_->setVisible(open);
    showProblem();
    const std::optional<FormSubject> shown = open ? std::optional(subject()) : std::nullopt;
    std::vector<const ConfigField*> fields = open ? shown->fields() : std::vector<const ConfigField*>();
    if (form_ != nullptr && form_->fields() != fields) {
        // Losing the focus would commit half-typed text to objects that it was not meant for.
        for (QLineEdit* edit : form_->findChildren<QLineEdit*>()) {
            edit->setModified(false);
        }
        form_->hide();
        form_->setParent(nullptr);
        std::exchange(form_, nullptr)->deleteLater();
    }
    if (!open) {
        return;
    }
    if (form_ == nullptr) {
        form_ = new FieldForm(std::move(fields), *this,
                              [this](FieldForm& form, FieldEditor& editor) { decorate(form, editor); });
        column_->insertWidget(1, form_);
        form_->show();
    }
    form_->display(*shown);
    showHeading(*shown);
    note_->setText(noteOn(*shown));
}

void InspectorPanel::decorate(FieldForm& form, FieldEditor& editor) {
    if (authoring_.selection().onlyKey() == nullptr) {
        return;
    }
    const auto addTool = [&](const QString& name, const QString& icon, const QString& text, const QString& tip,
                             const std::function<void(const ObjectKey&)>& run) {
        QAction* action = makeAction(&editor, name, icon, text, {}, [this, run] {
            if (const ObjectKey* key = authoring_.selection().onlyKey()) {
                run(ObjectKey(*key));
            }
        });
        action->setToolTip(tip);
        action->setPriority(QAction::HighPriority);
        editor.addTool(action);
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
    const std::string& key = editor.field().key;
    if (key == "target" && nodeAt(*authoring_.project(), *authoring_.selection().onlyKey())->target) {
        addTool("showTarget", "eye", tr("Show"), tr("Select the target, and look at it"),
                [this](const ObjectKey& node) { authoring_.goTo({node, Part::Target}); });
        addTool("wayBack", "undo", tr("Way Back"), tr("Add a node at the target that leads back here"),
                [this](const ObjectKey& /*node*/) { addWayBack(authoring_); });
    } else if (key == "target.position" || key == "look_at" || key == "born") {
        addPick(key == "born" ? Part::Born : key == "look_at" ? Part::LookAt : Part::Target);
    } else if (key == "show_info") {
        addTool("try", "play", tr("Try"), tr("Play this teleport in the viewport"), tryIt);
    } else if (key == "show_info.enter") {
        form.addWideRow(new ShowStrip(authoring_));
    } else if (key == "box" && authoring_.selection().onlyKey()->kind == ObjectKind::RebornArea) {
        addTool("try", "fall", tr("Try a Fall"), tr("Run off an edge in this area, and watch the rescue"), tryIt);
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
        heading_->setText(first.kind == ObjectKind::Level
                              ? kindName(first.kind)
                              : tr("%1 in %2").arg(kindName(first.kind), fromUtf8(first.level)));
    }
}

QString InspectorPanel::noteOn(const FormSubject& subject) const {
    if (subject.keys().empty()) {
        return tr("Select something in the viewport or the outliner to edit it. To add something, choose it in the "
                  "toolbar and click on the ground.");
    }
    if (form_->fields().empty()) {
        return tr("These objects have no fields in common. They can still be moved, copied and deleted together.");
    }
    const std::vector<PlacedPiece>& pieces = authoring_.selectedPieces();
    if (subject.keys().size() == 1 && pieces.size() == 1 && pieces.front().form == PieceForm::Mesh &&
        pieces.front().bounds.size() != Vec3{}) {
        return tr("Its size is %1.").arg(metresText(pieces.front().bounds.size() * 0.01));
    }
    const ObjectKey& first = subject.keys().front();
    if (subject.keys().size() == 1 && first.kind == ObjectKind::RebornArea) {
        const Level& level = *findById(subject.project().levels, first.level);
        const AreasAtPoint areas =
            areasAtPoint(level, subject.project().constants, findById(level.rebornAreas, first.id)->box.center);
        return tr("Reborn areas at its centre, top first:") + '\n' + areaStackLines(level, areas).join('\n');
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
