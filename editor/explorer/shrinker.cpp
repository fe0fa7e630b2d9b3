#include "editor/explorer/shrinker.h"

#include "editor/project/player_edits.h"

#include <algorithm>

namespace waygate {
namespace {

/// Each way of making one step plainer.
std::vector<StepAction> simplerFormsOf(const StepAction& action) {
    std::vector<StepAction> forms;
    const auto offer = [&](auto form, auto member, const auto& value) {
        form.*member = value;
        forms.emplace_back(std::move(form));
    };
    if (const auto* teleport = std::get_if<steps::Teleport>(&action)) {
        offer(*teleport, &steps::Teleport::showInfo, ShowInfo{});
        offer(*teleport, &steps::Teleport::flow, FlowChoice::Auto);
        offer(*teleport, &steps::Teleport::reason, steps::Teleport().reason);
    } else if (const auto* drop = std::get_if<steps::Drop>(&action)) {
        offer(*drop, &steps::Drop::count, std::max(drop->count - 1, 1));
    } else if (const auto* duplicate = std::get_if<steps::Duplicate>(&action)) {
        offer(*duplicate, &steps::Duplicate::count, 1);
    } else if (const auto* delay = std::get_if<steps::Delay>(&action)) {
        offer(*delay, &steps::Delay::count, std::max(delay->count - 1, 1));
        offer(*delay, &steps::Delay::byMs, std::min(delay->byMs, std::max<Millis>(delay->byMs / 200, 1) * 100));
    } else if (const auto* hang = std::get_if<steps::Hang>(&action); hang && hang->forMs) {
        offer(*hang, &steps::Hang::forMs, std::min(*hang->forMs, std::max<Millis>(*hang->forMs / 200, 1) * 100));
    }
    return forms;
}

class Shrinker {
public:
    Shrinker(Scenario scenario, const std::function<bool(const Scenario&)>& stillFails)
        : best_(std::move(scenario)), stillFails_(stillFails) {}

    Scenario shrink() {
        // Every change makes something smaller, so this ends.
        do {
            changed_ = false;
            removeSteps();
            removePlayers();
            if (!changed_) {
                removePairs();
            }
            if (!changed_) {
                resetSettings();
                simplifySteps();
            }
        } while (changed_);
        if (best_.players.size() == 1) {
            attempt([](Scenario& next) {
                std::ranges::for_each(next.steps, [](Step& step) { step.players.clear(); });
                next.players[0].id = std::string("a");
            });
        }
        return std::move(best_);
    }

private:
    bool attempt(const std::function<void(Scenario&)>& change) {
        Scenario next = best_;
        change(next);
        if (next == best_ || !stillFails_(next)) {
            return false;
        }
        best_ = std::move(next);
        changed_ = true;
        return true;
    }

    void removeSteps() {
        for (std::ptrdiff_t count = std::max<std::ptrdiff_t>(std::ssize(best_.steps) / 2, 1); count > 0; count /= 2) {
            for (std::ptrdiff_t end = std::ssize(best_.steps); end >= count; end -= count) {
                attempt([&](Scenario& next) {
                    next.steps.erase(next.steps.begin() + end - count, next.steps.begin() + end);
                });
            }
        }
    }

    void removePairs() {
        for (std::ptrdiff_t later = 1; later < std::ssize(best_.steps) && !changed_; ++later) {
            for (std::ptrdiff_t earlier = 0; earlier < later && !changed_; ++earlier) {
                attempt([&](Scenario& next) {
                    next.steps.erase(next.steps.begin() + later);
                    next.steps.erase(next.steps.begin() + earlier);
                });
            }
        }
    }

    void removePlayers() {
        for (std::size_t index = best_.players.size(); index-- > 0 && best_.players.size() > 1;) {
            attempt([&](Scenario& next) { removePlayer(next, index); });
        }
    }

    void resetSettings() {
        for (const auto setting :
             {&Scenario::tickMs, &Scenario::latencyMs, &Scenario::cellLoadMs, &Scenario::levelLoadMs}) {
            attempt([&](Scenario& next) { next.*setting = Scenario().*setting; });
        }
        attempt([](Scenario& next) { next.world = {}; });
        for (std::size_t index = 0; index < best_.players.size(); ++index) {
            attempt([&](Scenario& next) { next.players[index].position.reset(); });
            attempt([&](Scenario& next) { next.players[index].latencyMs.reset(); });
            attempt([&](Scenario& next) { next.players[index].cellLoadMs.reset(); });
        }
    }

    void simplifySteps() {
        for (std::size_t index = 0; index < best_.steps.size(); ++index) {
            for (const StepAction& form : simplerFormsOf(best_.steps[index].action)) {
                if (attempt([&](Scenario& next) { next.steps[index].action = form; })) {
                    break;
                }
            }
            // Closes the gap before the step, to a round number.
            const Millis gapMs = best_.steps[index].atMs - (index > 0 ? best_.steps[index - 1].atMs : 0);
            for (const Millis wantedMs : {Millis{index == 0 ? 1000 : 0}, gapMs / 2000 * 1000, gapMs / 100 * 100}) {
                const auto close = [&](Scenario& next) {
                    for (std::size_t later = index; later < next.steps.size(); ++later) {
                        next.steps[later].atMs -= gapMs - wantedMs;
                    }
                };
                if (wantedMs < gapMs && (index > 0 || wantedMs >= 1000) && attempt(close)) {
                    break;
                }
            }
        }
    }

    Scenario best_;
    const std::function<bool(const Scenario&)>& stillFails_;
    bool changed_ = false;
};

} // namespace

Scenario shrinkScenario(Scenario scenario, const std::function<bool(const Scenario&)>& stillFails) {
    return Shrinker(std::move(scenario), stillFails).shrink();
}

} // namespace waygate
