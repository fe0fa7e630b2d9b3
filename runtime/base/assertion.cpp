#include "runtime/base/assertion.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace waygate {
namespace {

std::atomic<AssertionHandler>& assertionHandler() {
    static std::atomic<AssertionHandler> handler = nullptr;
    return handler;
}

} // namespace

AssertionHandler setAssertionHandler(AssertionHandler handler) {
    return assertionHandler().exchange(handler);
}

void assertionFailed(const char* condition, const char* file, int line) {
    if (const AssertionHandler handler = assertionHandler()) {
        handler(condition, file, line);
    }
    std::fprintf(stderr, "%s:%d: Waygate has a bug: %s does not hold\n", file, line, condition);
    std::abort();
}

} // namespace waygate
