#pragma once

#include "runtime/fields/field.h"
#include "runtime/yaml/syntax_tree.h"

namespace waygate {

using LinesByAddress = std::map<std::string, int, std::less<>>;

/// Fills `object` from the whole text, and notes where each key stands. The error has a line but no file.
/// A schema whose only field is a list of objects also takes that list bare.
Status readObject(const SyntaxTree& tree, const Schema& schema, void* object, LinesByAddress& lines);

} // namespace waygate
