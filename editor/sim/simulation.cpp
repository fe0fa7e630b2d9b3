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
        : scenario_(scenario), options_(options), session_{.details = options.details, .faults = options.faults},
          participants_(session_, project, worlds, scenario) {
        for (const Step& step : scenario.steps) {
            steps_.push_back(&step);
        }
        std::ranges::stable_sort(steps_, {}, &Step::atMs);
        for (const auto& player : participants_.players()) {
            sleepers_.push_back({player.get()});
        }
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
    /// A player sleeps through the ticks in which it has nothing to do, so that one who waits costs nothing.
    struct Sleeper {
        sim::Player* player = nullptr;
        Millis wakeMs = 0; ///< unless a message comes sooner
        bool awake = false;
    };

    void wake(Sleeper& sleeper) const {
        if (!std::exchange(sleeper.awake, true) && options_.skipIdleTime) {
            sleeper.player->client->noteSkippedFrame(session_.nowMs - scenario_.tickMs);
        }
    }

    void tick() {
        // Only a step reaches a player other than over its link.
        const bool everyone = !options_.skipIdleTime || nextStepMs() <= session_.nowMs;
        for (Sleeper& sleeper : sleepers_) {
            if (everyone || sleeper.wakeMs <= session_.nowMs) {
                wake(sleeper);
                sleeper.player->client->beginFrame();
            }
        }
        session_.inWorldTick = true;
        while (nextStepMs() <= session_.nowMs) {
            participants_.perform(*steps_[nextStep_++]);
        }
        for (const Sleeper& sleeper : sleepers_) {
            if (sleeper.awake) {
                sleeper.player->world.cells().finishDueLoads();
                sleeper.player->machine.runDueWork();
            }
        }
        exchangeMessages();
        for (Sleeper& sleeper : sleepers_) {
            if (std::exchange(sleeper.awake, false)) {
                sleeper.player->character.advance(scenario_.tickMs);
                sleeper.player->client->tick();
                sleeper.wakeMs = options_.skipIdleTime ? sleeper.player->nextWakeMs() : 0;
            }
        }
        session_.inWorldTick = false;
    }

    /// With no latency, a message and its answer fall in the same tick.
    void exchangeMessages() {
        for (bool busy = true; busy;) {
            for (Sleeper& sleeper : sleepers_) {
                if (hasMail(sleeper)) {
                    wake(sleeper);
                    sleeper.player->link.deliverDue();
                }
                if (sleeper.awake) {
                    sleeper.player->client->dispatch();
                }
            }
            busy = std::ranges::any_of(sleepers_, [this](const Sleeper& sleeper) { return hasMail(sleeper); });
        }
    }

    [[nodiscard]] bool hasMail(const Sleeper& sleeper) const {
        return sleeper.player->link.nextArrivalMs() <= session_.nowMs;
    }

    [[nodiscard]] Millis nextStepMs() const { return nextStep_ < steps_.size() ? steps_[nextStep_]->atMs : neverMs; }

    [[nodiscard]] Millis nextTickMs() const {
        const Millis tickMs = scenario_.tickMs;
        const Millis followingMs = session_.nowMs + tickMs;
        if (!options_.skipIdleTime) {
            return followingMs;
        }
        Millis wakeMs = nextStepMs();
        for (const Sleeper& sleeper : sleepers_) {
            wakeMs = std::min({wakeMs, sleeper.wakeMs, sleeper.player->link.nextArrivalMs()});
        }
        wakeMs = std::min(wakeMs, scenario_.durationMs + 1);
        return wakeMs <= followingMs ? followingMs : (wakeMs + tickMs - 1) / tickMs * tickMs;
    }

    const Scenario& scenario_;
    SimulationOptions options_;
    sim::SharedState session_;
    sim::Participants participants_;
    std::vector<Sleeper> sleepers_;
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
