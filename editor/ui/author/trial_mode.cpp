#include "editor/ui/author/trial_mode.h"

#include "editor/base/translation.h"
#include "editor/sim/trials/fall_trial.h"
#include "editor/sim/trials/node_trial.h"
#include "editor/ui/shell/main_window.h"

#include <QAction>

namespace waygate {

TrialMode::TrialMode(Authoring& authoring, Workspace& workspace)
    : authoring_(authoring), workspace_(workspace), prompt_(workspace.viewport(), "trialPrompt", Qt::BottomEdge),
      escape_(makeAction(this, "endTrial", {}, tr("Back to Editing"), Qt::Key_Escape, [this] { end(); })),
      job_(authoring.context().jobs()) {
    escape_->setEnabled(false);
    workspace.window().addAction(escape_);
    connect(&authoring, &Authoring::tryRequested, this, &TrialMode::tryObject);
    connect(&authoring, &Authoring::pickRequested, this, &TrialMode::end);
    connect(&authoring.selection(), &Selection::changed, this, &TrialMode::end);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &TrialMode::end);
    connect(&workspace, &Workspace::deactivated, this, &TrialMode::end);
}

void TrialMode::tryObject(const ObjectKey& key) {
    if (key.kind == ObjectKind::Node) {
        start(
            [key](const Project& project, const ProjectWorlds& worlds) -> Result<Scenario> {
                const Result<NodeTrial> trial = tryNode(project, worlds, key);
                return trial ? Result<Scenario>(trial->scenario) : trial.error();
            },
            tr("Trying %1").arg(fromUtf8(key.id)));
        return;
    }
    start(
        [key](const Project& project, const ProjectWorlds& worlds) {
            const Level& level = *findById(project.levels, key.level);
            return fallWithin({level, project.constants, *worlds.find(key.level)},
                              *findById(level.rebornAreas, key.id));
        },
        tr("Falling in %1").arg(fromUtf8(key.id)));
}

void TrialMode::tryFallFrom(Vec3 ground) {
    start(
        [ground, id = authoring_.context().levelId()](const Project& project, const ProjectWorlds& worlds) {
            return fallFrom({*findById(project.levels, id), project.constants, *worlds.find(id)},
                            raised(ground, project.constants.character.capsuleHalfHeightCm));
        },
        tr("Trying a fall"));
}

void TrialMode::start(const std::function<Result<Scenario>(const Project&, const ProjectWorlds&)>& write,
                      const QString& words) {
    job_.start(
        words,
        [write, project = authoring_.context().projectSnapshot(), worlds = authoring_.context().worlds()](
            const JobControl& /*job*/) { return write(*project, worlds.updated(*project)); },
        [this, words](const Result<Scenario>& scenario) {
            if (authoring_.accept(scenario)) {
                play(*scenario, words);
            }
        });
}

void TrialMode::play(const Scenario& scenario, const QString& words) {
    EditorContext& context = authoring_.context();
    levelBefore_ = levelBefore_.value_or(context.levelId());
    context.setSession(nullptr);
    context.runScenario(scenario);
    workspace_.setShowsSession(true);
    workspace_.window().showPanel("timelinePanel");
    escape_->setEnabled(true);
    prompt_.say(Banner::Kind::Info, words);
    prompt_.addButton("tryAgain", tr("Again"), [&context] {
        context.playhead().seek(0);
        context.playhead().setPlaying(true);
    });
    prompt_.addButton("debugTrial", tr("Debug"), [&context, scenario] { context.debugScenario(scenario); });
    prompt_.addButton("backToEditing", tr("Back to Editing (Esc)"), [this] { end(); });
}

void TrialMode::end() {
    job_.cancel();
    const std::optional<std::string> level = std::exchange(levelBefore_, std::nullopt);
    if (!level) {
        return;
    }
    escape_->setEnabled(false);
    prompt_.hide();
    workspace_.setShowsSession(false);
    if (workspace_.isActive() && authoring_.project() != nullptr) {
        // Left in place, it would run again after every edit.
        authoring_.context().setSession(nullptr);
        if (findById(authoring_.project()->levels, *level) != nullptr) {
            authoring_.context().setLevel(*level);
        }
        workspace_.window().showPanel("problemsPanel");
    }
}

} // namespace waygate
