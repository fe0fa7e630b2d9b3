#pragma once

#include <cstddef>

namespace waygate::test {

/// How often this thread has called operator new.
std::size_t allocationCount();

} // namespace waygate::test
