#pragma once

#include "editor/learn/learning.h"

namespace waygate {

class Document;

/// Puts the applied rules and constants into the project, as one undo step. Rules that were made by hand stay. A
/// prefix that was learned before gives way to what its log call says now.
Status takeOver(Document& document, const Learning& learning);

} // namespace waygate
