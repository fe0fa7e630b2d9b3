#pragma once

#include <functional>
#include <stop_token>

namespace waygate {

/// How long work runs, reports and stops. No result depends on the number of threads.
struct JobControl {
    unsigned threads = 0;                         ///< 0: one for each core
    std::stop_token stop;                         ///< once it is asked to, the work ends early with a partial result
    std::function<void(double share)> onProgress; ///< from 0 to 1, or negative if unknown; from one thread at a time

    [[nodiscard]] std::size_t threadCount() const;
    [[nodiscard]] bool isCancelled() const { return stop.stop_requested(); }

    void report(double share) const {
        if (onProgress) {
            onProgress(share);
        }
    }
};

/// Calls `work` once with each index below `count`, on several threads and in no fixed order. Progress is reported on
/// the caller's thread.
void forEachInParallel(std::size_t count, const JobControl& control, const std::function<void(std::size_t)>& work);

} // namespace waygate
