#pragma once

#include "editor/project/value_tree.h"

#include <random>

namespace waygate::test {

/// Writes a value as people do: block and flow style mixed, with quotes, comments, blank lines and aliases.
class UntidyYaml {
public:
    explicit UntidyYaml(std::mt19937& random) : random_(random), indent_(2 + 2 * (random() % 2)) {}

    std::string write(const ValueNode& root);

    /// Each comment, and the "list/id" of the object on whose lines it stands, if any.
    [[nodiscard]] const std::map<std::string, std::string>& comments() const { return comments_; }

private:
    bool oneIn(unsigned count) { return random_() % count == 0; }
    std::string comment();
    std::string lineEnd();
    std::string linesAbove(std::size_t column);
    std::string flow(const ValueNode& node, std::size_t column);
    std::string blockEntries(const ValueNode& map, std::size_t column);
    std::string blockItems(const ValueNode& list, std::size_t column);

    std::mt19937& random_;
    std::size_t indent_;
    std::string owner_;
    std::map<std::string, std::string> comments_;
    std::map<std::string, std::string> anchors_;
};

} // namespace waygate::test
