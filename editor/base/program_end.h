#pragma once

namespace waygate {

/// What main() returns, once its own objects are gone. On Windows the process ends in this call.
int endProgram(int status);

} // namespace waygate
