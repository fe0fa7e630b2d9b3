#pragma once

#include "runtime/base/result.h"

#include <memory>

namespace waygate {

inline constexpr std::size_t deepestYamlNesting = 32;
inline constexpr std::size_t mostYamlValues = 4000000; ///< with every alias expanded

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A piece of YAML, and exactly where it stands in the text.
struct SyntaxNode {
    enum class Kind { Null, Scalar, List, Map, Alias };

    Kind kind = Kind::Null;
    bool flow = false;  ///< a collection in brackets
    bool plain = false; ///< a scalar with no quotes
    int line = 1;
    std::size_t lead = 0; ///< where its dash or its anchor stands; with neither, span.begin
    TextSpan span;
    std::string text;
    std::vector<const SyntaxNode*> children; ///< of a map: key, value, key, value
    const SyntaxNode* target = nullptr;      ///< of an alias

    [[nodiscard]] const SyntaxNode& resolved() const { return target ? *target : *this; }
    /// The index in `children` of a map's key, or children.size().
    [[nodiscard]] std::size_t indexOfKey(std::string_view key) const;
};

struct SyntaxTree {
    std::string text;
    std::vector<std::unique_ptr<SyntaxNode>> nodes; ///< in the order of the text, so the root is first
    std::vector<TextSpan> comments;

    [[nodiscard]] const SyntaxNode& root() const { return *nodes.front(); }
};

/// Takes decoded text. Refuses, by name, whatever yaml-cpp would misread in silence. The error has no file.
Result<SyntaxTree> parseYaml(std::string text);

/// Decodes, then parses.
Result<SyntaxTree> parseYamlBytes(std::string_view bytes);

} // namespace waygate
