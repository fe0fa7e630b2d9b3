#include "editor/ui/context/scenario_runner.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/session/session_sources.h"
#include "runtime/fields/field_table.h"

#include <QScopedValueRollback>

namespace waygate {
namespace {

Result<SharedSession> simulateForViews(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario,
                                       const JobControl& control) {
    Result<SharedSession> session = simulateSession(project, worlds, scenario, DetailEvents::With, control);
    if (session) {
        (*session)->prepareViews();
    }
    return session;
}

} // namespace

ScenarioRunner::ScenarioRunner(EditorContext& context) : context_(context), job_(context.jobs()) {
    settleTimer_.setParent(this);
    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(40);
    connect(&settleTimer_, &QTimer::timeout, this, &ScenarioRunner::start);
    connect(&context, &EditorContext::projectChanged, this, &ScenarioRunner::followProject);
    connect(&context, &EditorContext::worldsChanged, this, &ScenarioRunner::followProject);
    connect(&context, &EditorContext::documentChanged, this, [this] {
        if (scenario_) {
            forget();
            context_.setSession(nullptr);
        }
    });
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        if (!delivering_ && change == SessionChange::Replaced) {
            forget();
        }
    });
}

void ScenarioRunner::forget() {
    job_.cancel();
    settleTimer_.stop();
    scenario_.reset();
    problem_.clear();
    emit changed();
}

void ScenarioRunner::adopt(Scenario scenario) {
    const Scenario* own = findById(context_.project()->scenarios, scenario.id);
    isProjectsOwn_ = own != nullptr && *own == scenario;
    scenario_ = std::move(scenario);
    settleTimer_.stop();
}

void ScenarioRunner::run(Scenario scenario, Arrival arrival) {
    if (context_.project() == nullptr) {
        emit context_.failed(tr("A scenario runs in a project's levels. Open the project first."));
        return;
    }
    adopt(std::move(scenario));
    // A run that is overtaken by an edit still arrives in the way that was asked for.
    if (arrival != Arrival::Stay) {
        arrival_ = arrival;
    }
    start();
    emit changed();
}

void ScenarioRunner::runNow(Scenario scenario) {
    job_.cancel();
    adopt(std::move(scenario));
    take(simulateForViews(*context_.project(), context_.worlds(), *scenario_, {}));
}

Status ScenarioRunner::edit(Scenario scenario) {
    if (isProjectsOwn()) {
        return context_.document()->putScenario(std::move(scenario));
    }
    Status sound = checkObject(schemaOf<Scenario>(), &scenario);
    if (sound) {
        run(std::move(scenario), Arrival::Stay);
    }
    return sound;
}

Result<std::string> ScenarioRunner::keep() {
    Result<std::string> id = addScenario(*context_.document(), *scenario_);
    if (id) {
        run(*findById(context_.project()->scenarios, *id), Arrival::Stay);
    }
    return id;
}

void ScenarioRunner::followProject() {
    if (!scenario_ || context_.project() == nullptr) {
        return;
    }
    const Scenario* own = findById(context_.project()->scenarios, scenario_->id);
    isProjectsOwn_ = own != nullptr && (isProjectsOwn_ || *own == *scenario_);
    if (isProjectsOwn_) {
        scenario_ = *own;
    }
    job_.cancel();
    settleTimer_.start();
    emit changed();
}

void ScenarioRunner::start() {
    const bool current = context_.worldsAreCurrent();
    job_.start(
        tr("Simulating %1").arg(fromUtf8(scenario_->id)),
        [project = context_.projectSnapshot(), worlds = context_.worlds(), scenario = *scenario_,
         current](const JobControl& control) {
            return simulateForViews(*project, current ? worlds : worlds.updated(*project, control), scenario, control);
        },
        [this](const Run& result) { take(result); });
}

void ScenarioRunner::take(const Run& result) {
    const QString problem =
        result ? QString() : tr("%1 cannot run: %2").arg(fromUtf8(scenario_->id), toQString(result.error()));
    const QScopedValueRollback guard(delivering_, true);
    const Arrival arrival = std::exchange(arrival_, Arrival::Stay);
    problem_ = problem;
    if (!result) {
        // The old run would pass for this one's result.
        context_.setSession(nullptr);
        emit changed();
        return;
    }
    context_.setSession(*result, arrival == Arrival::Stay && context_.session() != nullptr ? SessionChange::Rerun
                                                                                           : SessionChange::Replaced);
    const std::vector<Finding>& findings = (*result)->report().findings;
    if (arrival == Arrival::Play) {
        context_.playhead().setPlaying(true);
    } else if (arrival == Arrival::AtFirstError && !findings.empty()) {
        context_.selectFinding(std::ranges::max_element(findings, {}, &Finding::severity) - findings.begin());
    }
    emit changed();
}

} // namespace waygate
