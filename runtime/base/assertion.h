#pragma once

/// Guards against bugs, in every build type. Bad input is a Result instead.
#define WAYGATE_ASSERT(condition) ((condition) ? void() : ::waygate::assertionFailed(#condition, __FILE__, __LINE__))

namespace waygate {

/// Takes a failed assertion, as a game's crash reporter does. It must not return: the code after it cannot run.
using AssertionHandler = void (*)(const char* condition, const char* file, int line);

/// Returns the handler that was set before. With none, or after one that returns, the program prints a line and aborts.
AssertionHandler setAssertionHandler(AssertionHandler handler);

[[noreturn]] void assertionFailed(const char* condition, const char* file, int line);

} // namespace waygate
