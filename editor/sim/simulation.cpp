#include "editor/sim/simulation.h"

#include "editor/project/scenario_references.h"
#include "editor/sim/participants.h"

namespace waygate {
namespace {

/// The session's main loop.
class ScenarioRun {
public:
    ScenarioRun(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario,
                const SimulationOptions& options)
        : scenario_(scenario), options_(options), session_{.details = options.details},
          participants_(session_, project, worlds, scenario) {
        for (const Step& step : scenario.steps) {
            steps_.push_back(&step);
        }
        std::ranges::stable_sort(steps_, {}, &Step::atMs);
    }

    Simulation play() {
        while (session_.nowMs <= scenario_.durationMs && !options_.control.isCancelled()) {
            tick();
            session_.nowMs = nextTickMs();
        }
        session_.nowMs = std::min(session_.nowMs, scenario_.durationMs);
        Simulation simulation;
        for (const auto& player : participants_.players()) {
            player->machine.note(EventKind::RecordEnded);
            simulation.recording.sources.push_back({player->id, {}});
            const Level* level = player->world.level();
            simulation.players.push_back({player->id, level ? level->id : "", player->character.pose(),
                                          player->character.isLocked(), player->screen.covers()});
        }
        session_.over = true;
        simulation.recording.events = std::move(session_.events);
        return simulation;
    }

private:
    void tick() {
        for (const auto& player : participants_.players()) {
            player->client->beginFrame();
        }
        session_.inWorldTick = true;
        for (; nextStep_ < steps_.size() && steps_[nextStep_]->atMs <= session_.nowMs; ++nextStep_) {
            participants_.perform(*steps_[nextStep_]);
        }
        for (const auto& player : participants_.players()) {
            player->world.cells().finishDueLoads();
            player->machine.runDueWork();
        }
        exchangeMessages();
        for (const auto& player : participants_.players()) {
            player->character.advance(scenario_.tickMs);
            player->client->tick();
        }
        session_.inWorldTick = false;
    }

    /// With no latency, a message and its answer fall in the same tick.
    void exchangeMessages() {
        for (bool first = true, busy = true; busy; first = false) {
            busy = first;
            for (const auto& player : participants_.players()) {
                busy |= player->link.deliverDue();
                player->client->dispatch();
            }
        }
    }

    [[nodiscard]] Millis nextTickMs() const {
        const Millis tickMs = scenario_.tickMs;
        const Millis followingMs = session_.nowMs + tickMs;
        if (!options_.skipIdleTime) {
            return followingMs;
        }
        Millis wakeMs = nextStep_ < steps_.size() ? steps_[nextStep_]->atMs : neverMs;
        for (const auto& player : participants_.players()) {
            wakeMs = std::min(wakeMs, player->nextWakeMs());
        }
        wakeMs = std::min(wakeMs, scenario_.durationMs + 1);
        return wakeMs <= followingMs ? followingMs : (wakeMs + tickMs - 1) / tickMs * tickMs;
    }

    const Scenario& scenario_;
    SimulationOptions options_;
    sim::SharedState session_;
    sim::Participants participants_;
    std::vector<const Step*> steps_;
    std::size_t nextStep_ = 0;
};

} // namespace

Result<Simulation> simulate(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario,
                            const SimulationOptions& options) {
    if (const Status checked = checkRunnable(project, scenario); !checked) {
        return checked.error();
    }
    return ScenarioRun(project, worlds, scenario, options).play();
}

} // namespace waygate
