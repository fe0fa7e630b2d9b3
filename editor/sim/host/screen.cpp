#include "editor/sim/host/screen.h"

namespace waygate::sim {

std::vector<Cover> Screen::covers() const {
    std::vector<Cover> up;
    if (machine_.nowMs() < blackUntilMs_) {
        up.push_back(Cover::Black);
    }
    if (loading_) {
        up.push_back(Cover::Loading);
    }
    if (seamlessMask_) {
        up.push_back(Cover::Seamless);
    }
    return up;
}

void Screen::removeLoading() {
    machine_.cancel(Machine::Channel::Loading);
    loading_ = false;
}

void Screen::setLoading(bool showing, HostTask blocker, TaskId task) {
    machine_.after(Machine::Channel::Loading, 0, blocker, [this, showing, task] {
        loading_ = showing;
        machine_.complete(task);
    });
}

} // namespace waygate::sim
