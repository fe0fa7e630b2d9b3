#pragma once

#include <cstdio>
#include <cstdlib>

/// Guards against bugs, in every build type. Bad input is a Result instead.
#define WAYGATE_ASSERT(condition) ((condition) ? void() : ::waygate::assertionFailed(#condition, __FILE__, __LINE__))

namespace waygate {

[[noreturn]] inline void assertionFailed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: Waygate has a bug: %s does not hold\n", file, line, condition);
    std::abort();
}

} // namespace waygate
