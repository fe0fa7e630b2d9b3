#pragma once

#include "editor/document/patching/text_edits.h"

namespace waygate {

/// What becomes of the items of one list or map.
struct CollectionPlan {
    enum class Fate {
        Kept,
        Removed,       ///< its comments stay
        RemovedWhole,  ///< an object: the comments on its lines go with it
        HeadingRemoved ///< a key whose value has removed its own lines
    };
    struct Item {
        TextSpan span; ///< from the dash or key to the value's end
        Fate fate = Fate::Kept;
    };
    struct Addition {
        std::optional<std::size_t> after; ///< a kept item; none: before all
        std::string text;                 ///< whole lines in a block collection
    };

    std::vector<Item> items;
    std::vector<Addition> additions;

    [[nodiscard]] bool keepsAny() const;
    [[nodiscard]] bool endsEmpty() const { return additions.empty() && !keepsAny(); }
};

/// The collection's items, all kept.
CollectionPlan planFor(const SyntaxNode& collection);

/// Adds and removes items in the collection's own style.
void carryOut(const CollectionPlan& plan, const SyntaxNode& collection, TextEdits& edits);

} // namespace waygate
