#pragma once

#include "editor/document/patching/item_matching.h"
#include "runtime/yaml/syntax_tree.h"

namespace waygate {

/// Changes a text that says `before`, and ends with a line end, into one that says `after`, touching only what
/// differs. An edit reaches only one use of an alias: the others are written out. The caller verifies the result.
Result<std::string> patchYaml(const SyntaxTree& tree, const ValueNode& before, const ValueNode& after,
                              const EarlierId& earlierId);

} // namespace waygate
