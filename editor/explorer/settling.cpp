#include "editor/explorer/settling.h"

namespace waygate {

Millis SlowestTimings::teleportMs(const Constants& constants) const {
    constexpr Millis skillAndSequencesMs = 3500;
    return cellLoadMs + levelLoadMs + 2 * constants.masks.fadeMs + constants.groundProbe.intervalMs +
           skillAndSequencesMs;
}

SlowestTimings slowestTimingsOf(const Scenario& scenario) {
    SlowestTimings slowest{scenario.latencyMs, scenario.cellLoadMs, scenario.levelLoadMs};
    const auto include = [&](const auto& timings) {
        slowest.latencyMs = std::max(slowest.latencyMs, timings.latencyMs.value_or(0));
        slowest.cellLoadMs = std::max(slowest.cellLoadMs, timings.cellLoadMs.value_or(0));
        slowest.levelLoadMs = std::max(slowest.levelLoadMs, timings.levelLoadMs.value_or(0));
    };
    std::ranges::for_each(scenario.players, include);
    for (const Step& step : scenario.steps) {
        if (const auto* timing = std::get_if<steps::Timing>(&step.action)) {
            include(*timing);
        } else if (const auto* delay = std::get_if<steps::Delay>(&step.action)) {
            slowest.messageDelayMs = std::max(slowest.messageDelayMs, delay->byMs);
        }
    }
    return slowest;
}

Millis settledDurationMs(const Scenario& scenario, const Constants& constants) {
    Millis quietFromMs = 0;
    for (const Step& step : scenario.steps) {
        const auto* hang = std::get_if<steps::Hang>(&step.action);
        quietFromMs = std::max(quietFromMs, step.atMs + (hang ? hang->forMs.value_or(0) : 0));
    }
    const SlowestTimings slowest = slowestTimingsOf(scenario);
    // A request and then its notice can both be late, and a map travel loads twice before either counts.
    const Millis arrivalMs = 2 * (slowest.messageDelayMs + slowest.latencyMs + slowest.levelLoadMs);
    const Millis holdMs = constants.loadDone.windowMs + constants.sequence.enterBackstopTimeoutMs;
    const Millis rebornMs = constants.reborn.zCheckIntervalMs + constants.reborn.requestTimeoutMs +
                            constants.reborn.blackScreenMs + constants.request.timeoutMs;
    const Millis totalMs = quietFromMs + arrivalMs + slowest.teleportMs(constants) + rebornMs +
                           std::max(holdMs, std::min(constants.stall.alarmIntervalMs, longestAwaitedMs));
    return (totalMs / 1000 + 1) * 1000;
}

bool involves(const Scenario& scenario, const Step& step, std::string_view player) {
    if (step.players.empty()) {
        return scenario.players.empty() || scenario.players.front().id == player;
    }
    return std::ranges::find(step.players, player) != step.players.end();
}

} // namespace waygate
