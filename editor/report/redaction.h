#pragma once

#include <string>
#include <string_view>

namespace waygate {

/// Hides tokens and passwords, network and mail addresses, and the names of user folders.
std::string redacted(std::string_view text);

} // namespace waygate
