#pragma once

#include "runtime/fields/field.h"

namespace waygate {

/// What a file should say, apart from how it is laid out.
struct ValueNode {
    enum class Shape { Scalar, List, Map, Objects };

    Shape shape = Shape::Map;
    std::string key;      ///< in the map above; of an element of Objects, its id, if it has one
    std::string text;     ///< of a scalar
    bool isWords = false; ///< the scalar is text, and may need quotes
    bool implied = false; ///< it has its default, so a file need not give it
    bool bareWhenSingle = false;
    std::vector<ValueNode> children;

    [[nodiscard]] const ValueNode* find(std::string_view childKey) const;
    bool operator==(const ValueNode&) const = default;
};

/// What a file should say of the object. Absent values and groups are left out.
ValueNode valueTreeOf(const Schema& schema, const void* object);

/// The node as YAML on one line. In `json` style every key and text has quotes.
std::string flowText(const ValueNode& node, bool json = false);

/// The text as a YAML scalar. `quote` is ' or ", or 0 to use none where that is safe.
std::string quotedText(std::string_view text, char quote);

struct BlockLayout {
    std::size_t column = 0;     ///< of the key or dash
    std::size_t indent = 2;     ///< of a map below its key
    std::size_t listIndent = 2; ///< of a dash below its key
};

// Whole lines, each ending in LF. What fits on a line stays on one, unless it is to be `spread`.
std::string entryLines(const ValueNode& entry, BlockLayout layout, bool spread);
std::string itemLines(const ValueNode& item, BlockLayout layout, bool spread);
std::string documentText(const ValueNode& root);

} // namespace waygate
