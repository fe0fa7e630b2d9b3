#pragma once

#include "editor/logs/set/log_set.h"

namespace waygate {

/// A project's prefix that misses lines of the very log call that it is meant for.
struct NarrowRule {
    std::size_t log = 0;
    EventKind kind{};
    std::string prefix;
    std::string widerPrefix;
    std::vector<std::int64_t> missedLines; ///< the first few
};

/// Reads a log again only for a prefix that is in doubt: all of it if the prefix's event is often missing, and its
/// beginning if the prefix only seems to hold a value. A log that cannot be read again gives nothing.
std::vector<NarrowRule> findNarrowRules(const LogSet& logs);

} // namespace waygate
