#include "editor/base/job.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace waygate {

std::size_t JobControl::threadCount() const {
    return threads > 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U);
}

void forEachInParallel(std::size_t count, const JobControl& control, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](bool reports) {
        for (std::size_t index = next++; index < count && !control.isCancelled(); index = next++) {
            work(index);
            if (reports) {
                control.report(static_cast<double>(index + 1) / static_cast<double>(count));
            }
        }
    };
    const std::size_t threads = control.threadCount();
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(threads, count)) {
        others.emplace_back(takeTurns, false);
    }
    takeTurns(true);
}

} // namespace waygate
