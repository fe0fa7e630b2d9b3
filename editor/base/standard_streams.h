#pragma once

#include <cstdio>
#include <string_view>

namespace waygate {

/// Makes them carry the same bytes on every system, and keeps a failing device from raising a dialog.
void prepareStandardStreams();

/// Whether a person reads it, on a terminal that knows colours and other escape sequences.
bool isTerminal(std::FILE* stream);

/// Writes and flushes. A Windows console shows the UTF-8 whatever its code page.
void writeTo(std::FILE* stream, std::string_view text);

} // namespace waygate
