#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace waygate {

/// How long work runs. No result depends on the number of threads.
struct WorkOptions {
    unsigned threads = 0;                         ///< 0: one for each core
    const std::atomic<bool>* cancelled = nullptr; ///< once true, the work ends early and its result is partial
    std::function<void(double share)> onProgress; ///< from 0 to 1, on the thread that started the work

    [[nodiscard]] bool isCancelled() const { return cancelled && cancelled->load(std::memory_order_relaxed); }
};

/// Calls `work` once with each index below `count`, on several threads and in no fixed order.
void forEachInParallel(std::size_t count, const WorkOptions& options, const std::function<void(std::size_t)>& work);

} // namespace waygate
