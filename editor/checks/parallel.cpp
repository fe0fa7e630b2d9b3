#include "editor/checks/parallel.h"

#include <algorithm>
#include <thread>
#include <vector>

namespace waygate {

void forEachInParallel(std::size_t count, const WorkOptions& options, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](bool reports) {
        for (std::size_t index = next++; index < count && !options.isCancelled(); index = next++) {
            work(index);
            if (reports && options.onProgress) {
                options.onProgress(static_cast<double>(index + 1) / static_cast<double>(count));
            }
        }
    };
    const std::size_t threads = options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(threads, count)) {
        others.emplace_back(takeTurns, false);
    }
    takeTurns(true);
}

} // namespace waygate
