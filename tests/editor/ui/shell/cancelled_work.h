#pragma once

#include "editor/base/job.h"

#include <latch>

namespace waygate {

namespace test {

inline void waitUntilCancelled(const JobControl& control) {
    std::latch cancelled(1);
    const std::stop_callback wake(control.stop, [&] { cancelled.count_down(); });
    cancelled.wait();
}

} // namespace test

} // namespace waygate
