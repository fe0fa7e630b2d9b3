#pragma once

#include "editor/logs/chunk_reader.h"
#include "editor/ui/context/jobs.h"

namespace waygate {

/// Lets a scan report to its background job, and stop with it.
inline ScanControl scanControlOf(JobControl& job) {
    std::stop_source stop;
    return {.stop = stop.get_token(), .onProgress = [&job, stop](double share) mutable {
                job.progress = share;
                if (job.cancelled) {
                    stop.request_stop();
                }
            }};
}

} // namespace waygate
