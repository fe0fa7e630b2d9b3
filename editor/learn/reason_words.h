#pragma once

#include "editor/learn/source_scan.h"

namespace waygate {

/// One after another, without the empty ones.
Message sentences(const std::vector<Message>& all);

/// Why the script took a log call for an event, and why it is not sure.
Message evidenceWords(const std::vector<SourceRemark>& clues);
Message doubtWords(const SourceRemark& doubt);

} // namespace waygate
