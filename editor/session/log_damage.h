#pragma once

#include "runtime/base/message.h"

namespace waygate {

inline constexpr std::size_t bytesSearchedForDamage = std::size_t{1} << 20U;

/// What another program did to a log that keeps rules from matching, judged by its first bytes. Empty if nothing shows.
Message damageIn(std::string_view head);

} // namespace waygate
