#include "editor/sim/host/link.h"

namespace waygate::sim {

void Link::send(std::optional<LinkMessage> kind, Arrival arrival) {
    if (!up_) {
        return;
    }
    Millis arrivesAtMs = machine_.nowMs() + machine_.timings.latencyMs;
    if (kind) {
        Faults& faults = faultsOf(*kind);
        if (faults.drops > 0) {
            --faults.drops;
            machine_.note(EventKind::MessageLost, {{Field::Name, *kind}});
            return;
        }
        arrivesAtMs += takeDelayMs(*kind);
        if (faults.duplicates > 0) {
            --faults.duplicates;
            machine_.note(EventKind::MessageDuplicated, {{Field::Name, *kind}});
            inFlight_.emplace(arrivesAtMs, arrival);
        }
    }
    inFlight_.emplace(arrivesAtMs, std::move(arrival));
}

void Link::deliverDue() {
    while (nextArrivalMs() <= machine_.nowMs()) {
        inFlight_.extract(inFlight_.begin()).mapped()();
    }
}

void Link::setUp(bool up) {
    up_ = up;
    if (!up) {
        inFlight_.clear();
    }
}

Millis Link::takeDelayMs(LinkMessage kind) {
    std::vector<steps::Delay>& delays = faultsOf(kind).delays;
    std::erase_if(delays, [](const steps::Delay& delay) { return delay.count <= 0; });
    if (delays.empty()) {
        return 0;
    }
    --delays.front().count;
    machine_.note(EventKind::MessageDelayed, {{Field::Name, kind}, {Field::DurationMs, delays.front().byMs}});
    return delays.front().byMs;
}

} // namespace waygate::sim
