#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace waygate {

/// Numbers that are joined into sets. A set is named by its smallest member, in whatever order it was joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    std::uint32_t setOf(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::uint32_t first, std::uint32_t second) {
        first = setOf(first);
        second = setOf(second);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace waygate
