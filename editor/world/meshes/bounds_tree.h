#pragma once

#include "editor/world/meshes/bounds.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace waygate {

/// Finds, among thousands of objects, the few near a place. It builds in about a millisecond, so that every edit
/// can make a new one, and stays in double precision, which Embree does not.
class BoundsTree {
public:
    BoundsTree() = default;

    /// Builds the tree. Empty bounds are left out.
    explicit BoundsTree(std::span<const Bounds> objects);

    [[nodiscard]] Bounds bounds() const { return branches_.empty() ? Bounds{} : branches_.front().bounds; }

    /// Calls `visit(index)` for the objects whose bounds `reaches` accepts, until it returns true.
    template <class Reaches, class Visit>
    void search(const Reaches& reaches, const Visit& visit) const {
        for (std::size_t at = 0; at < branches_.size();) {
            const Branch& branch = branches_[at];
            if (!reaches(branch.bounds)) {
                at += branch.size;
                continue;
            }
            if (branch.size == 1 && visit(std::size_t{branch.object})) {
                return;
            }
            ++at;
        }
    }

    /// The indices of the objects that touch the region, ascending.
    [[nodiscard]] std::vector<std::size_t> touching(const Bounds& region) const;

private:
    /// One branch of the tree. Branches lie in depth-first order.
    struct Branch {
        Bounds bounds;
        std::uint32_t size = 1; ///< itself and all below it
        std::uint32_t object = 0;
    };

    void grow(std::span<Branch> leaves);

    std::vector<Branch> branches_;
};

} // namespace waygate
