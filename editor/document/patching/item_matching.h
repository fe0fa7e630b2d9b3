#pragma once

#include "editor/project/value_tree.h"

namespace waygate {

/// The id that an object had in the text, given its list's key and its id now. Empty if it was never renamed.
using EarlierId = std::function<std::string(std::string_view list, const std::string& id)>;

struct ItemMatch {
    std::optional<std::size_t> earlier; ///< none: the item is new
    bool moved = false;                 ///< it is out of order with those that stay in place
};

/// For each item of `after`, which item of `before` it is: by id, or for items with none, by value and by place.
std::vector<ItemMatch> matchItems(const ValueNode& before, const ValueNode& after, const EarlierId& earlierId);

} // namespace waygate
