#include "editor/ui/scenario/driver.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/sim/simulation.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/stage/stage.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"
#include "editor/viewport/navigator.h"
#include "editor/viewport/overlay_painting.h"

#include <QAction>
#include <QKeyEvent>

namespace waygate {
namespace {

/// How far past the playhead the recording is simulated.
constexpr Millis lookAheadMs = 8000;
/// A key walks towards a point that is never reached, and its release stops the walk.
constexpr double farAwayCm = 100000;
constexpr double reachCm = 450;

void dropStepsAfter(Scenario& scenario, Millis timeMs) {
    std::erase_if(scenario.steps, [&](const Step& step) { return step.atMs > timeMs; });
}

} // namespace

Driver::Driver(Workspace& workspace) : QObject(&workspace), workspace_(workspace), context_(workspace.context()) {
    actions_ = {makeAction(this, "drive", "keyboard", tr("&Play It Yourself"), Qt::Key_F6,
                           [this] { recording_ ? finish() : startAfresh(); }),
                makeAction(this, "takeOver", "record", tr("&Take Over at the Playhead"), Qt::SHIFT | Qt::Key_F6,
                           [this] { takeOver(); })};
    actions_.front()->setCheckable(true);
    connect(&context_.playhead(), &Playhead::moved, this, &Driver::keepUp, Qt::QueuedConnection);
    connect(&workspace.viewport(), &Viewport::cameraChanged, this, &Driver::steer, Qt::QueuedConnection);
    connect(&workspace, &Workspace::deactivated, this, &Driver::finish);
    connect(&context_, &EditorContext::pendingEditsRequested, this, &Driver::finish);
    connect(&context_, &EditorContext::documentChanged, this, [this] { setRecording(false); });
    connect(&context_, &EditorContext::sessionChanged, this, &Driver::followRunner);
    connect(&context_.runner(), &ScenarioRunner::changed, this, &Driver::followRunner);
    setRecording(false);
}

void Driver::followRunner() {
    const Scenario* running = context_.runner().scenario();
    const bool goesOn =
        recording_ && running != nullptr && running->id == recorded_.id && context_.session() != nullptr;
    if (goesOn) {
        recorded_ = *running;
    } else if (recording_ && context_.document() != nullptr && !recorded_.steps.empty()) {
        // Later, because whoever took the session's place may still be reading the project.
        QTimer::singleShot(0, context_.document(),
                           [this, played = recorded_] { reportKept(addScenario(*context_.document(), played)); });
    }
    setRecording(goesOn);
}

void Driver::reportKept(const Result<std::string>& id) {
    if (id) {
        emit context_.noticed(tr("Recorded as the scenario %1. Save the project to keep it.").arg(fromUtf8(*id)));
    } else {
        emit context_.failed(toQString(id.error()));
    }
}

void Driver::setRecording(bool recording) {
    if (std::exchange(recording_, recording) != recording) {
        keys_.clear();
        headingDeg_.reset();
        workspace_.viewport().update();
    }
    actions_[0]->setChecked(recording);
    actions_[0]->setEnabled(context_.project() != nullptr);
    actions_[1]->setEnabled(!recording && context_.runner().scenario() != nullptr && context_.session() != nullptr);
}

void Driver::startAfresh() {
    const std::vector<Level>& levels = context_.project()->levels;
    if (levels.empty()) {
        setRecording(false);
        return;
    }
    const Level* level = findById(levels, context_.levelId());
    Scenario scenario{.level = (level != nullptr ? *level : levels.front()).id};
    context_.setSession(nullptr);
    begin(std::move(scenario));
}

void Driver::takeOver() {
    Scenario scenario = *context_.runner().scenario();
    dropStepsAfter(scenario, context_.playhead().timeMs());
    begin(std::move(scenario));
}

void Driver::begin(Scenario scenario) {
    scenario.id = uniqueScenarioId(*context_.project(), "played");
    scenario.description = tr("Played with the keyboard.").toStdString();
    scenario.expectFindings.reset();
    recorded_ = scenario;
    simulate(std::move(scenario));
    setRecording(context_.session() != nullptr);
    workspace_.window().stage().followPlayer(0);
    workspace_.viewport().setFocus();
    context_.playhead().setSpeed(1);
    context_.playhead().setPlaying(true);
}

void Driver::simulate(Scenario scenario) {
    scenario.durationMs = (context_.playhead().timeMs() + lookAheadMs) / 1000 * 1000;
    context_.runner().runNow(std::move(scenario));
}

void Driver::finish() {
    focusLost();
    if (!recording_) {
        return;
    }
    setRecording(false);
    context_.playhead().setPlaying(false);
    if (recorded_.steps.empty()) {
        return;
    }
    const Result<std::string> kept = context_.runner().keep();
    reportKept(kept);
    if (kept && workspace_.isActive()) {
        workspace_.window().showPanel("steps");
    }
}

void Driver::perform(const StepAction& action) {
    if (context_.runner().scenario() == nullptr || context_.session() == nullptr) {
        return;
    }
    Scenario scenario = *context_.runner().scenario();
    Step step{(context_.playhead().timeMs() / scenario.tickMs + 1) * scenario.tickMs, action};
    if (context_.player() > 0) {
        step.players = {context_.session()->recording().sources[context_.player()].player};
    }
    if (recording_) {
        dropStepsAfter(scenario, step.atMs);
        scenario.steps.push_back(step);
        simulate(std::move(scenario));
        context_.playhead().setPlaying(true);
        return;
    }
    scenario.durationMs = std::max(scenario.durationMs, step.atMs + lookAheadMs);
    scenario.steps.insert(
        std::ranges::find_if(scenario.steps, [&](const Step& other) { return other.atMs > step.atMs; }), step);
    if (const Status edited = context_.runner().edit(std::move(scenario)); !edited) {
        emit context_.failed(toQString(edited.error()));
    }
}

void Driver::keepUp() {
    if (!recording_) {
        return;
    }
    // A teleport or a reborn ends the walk, though the key is still down.
    const bool locked = context_.playhead().stateOf(context_.player()).locked();
    if (std::exchange(wasLocked_, locked) && !locked) {
        headingDeg_.reset();
        steer();
    }
    if (recording_ && context_.playhead().timeMs() + lookAheadMs / 2 > context_.runner().scenario()->durationMs) {
        simulate(*context_.runner().scenario());
    }
}

void Driver::steer() {
    if (!recording_) {
        return;
    }
    Vec3 sum;
    for (const int key : std::as_const(keys_)) {
        sum = sum + *walkingDirection(key);
    }
    if (sum == Vec3{}) {
        if (std::exchange(headingDeg_, std::nullopt)) {
            perform(steps::Stop{});
        }
        return;
    }
    const double headingDeg = yawTowardsDeg({}, sum) + workspace_.viewport().camera().yawDeg;
    const std::optional<Pose> pose = context_.playhead().stateOf(context_.player()).pose;
    if (pose && (!headingDeg_ || std::abs(std::remainder(headingDeg - *headingDeg_, 360)) > 8)) {
        headingDeg_ = headingDeg;
        const Vec3 goal = pose->position + rotatedByYaw({farAwayCm, 0, 0}, headingDeg);
        perform(steps::WalkTo{std::round(goal.x), std::round(goal.y)});
    }
}

const Node* Driver::nodeInReach() const {
    const Level* level = context_.level();
    const std::optional<Pose> pose = context_.playhead().stateOf(context_.player()).pose;
    if (level == nullptr || !pose) {
        return nullptr;
    }
    const auto awayCm = [&](const Node& node) { return distanceCm(node.position, pose->position); };
    const auto nearest = std::ranges::min_element(level->nodes, {}, awayCm);
    return nearest != level->nodes.end() && awayCm(*nearest) <= reachCm ? &*nearest : nullptr;
}

bool Driver::claimsKey(const QKeyEvent& event) const {
    const int key = event.key();
    return recording_ && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (walkingDirection(key) || key == Qt::Key_Space || key == Qt::Key_E || key == Qt::Key_Escape);
}

bool Driver::keyPress(const QKeyEvent& event) {
    if (!claimsKey(event) || event.isAutoRepeat()) {
        return claimsKey(event);
    }
    if (event.key() == Qt::Key_Escape) {
        finish();
    } else if (event.key() == Qt::Key_Space) {
        perform(steps::Jump{});
    } else if (event.key() != Qt::Key_E) {
        keys_.insert(event.key());
        steer();
    } else if (const Node* node = nodeInReach()) {
        perform(steps::UseNode{node->id});
    } else {
        emit context_.noticed(tr("No node is in reach. The Use Node menu works from anywhere."));
    }
    return true;
}

bool Driver::keyRelease(const QKeyEvent& event) {
    const bool held = keys_.remove(event.key());
    steer();
    return held;
}

void Driver::focusLost() {
    keys_.clear();
    steer();
}

void Driver::paintOverlay(QPainter& painter, const Projection& view) {
    if (!recording_) {
        return;
    }
    const Node* node = nodeInReach();
    const QString text = !workspace_.viewport().hasFocus() ? tr("Recording. Click here to go on playing.")
                         : node != nullptr                 ? tr("Recording. E uses %1.").arg(fromUtf8(node->id))
                                           : tr("Recording. W A S D walk, Space jumps, a drag turns, Esc ends.");
    paintCard(painter, view, {view.size.width() / 2, view.size.height() - 10}, Qt::AlignHCenter | Qt::AlignBottom, text,
              colors::error);
}

} // namespace waygate
