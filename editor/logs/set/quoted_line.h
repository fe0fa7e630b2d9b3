#pragma once

#include "editor/logs/privacy/redactor.h"
#include "editor/logs/set/log_set.h"

namespace waygate {

/// A line of an indexed log as a report may show it. Redacted, it keeps its header, its rule's words and the fields
/// that its event declares; a line that no rule matches becomes its template.
std::string quotedLine(const LogSet& logs, std::size_t log, std::int64_t line, Privacy privacy);

} // namespace waygate
