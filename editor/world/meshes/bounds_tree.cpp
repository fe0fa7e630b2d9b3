#include "editor/world/meshes/bounds_tree.h"

namespace waygate {

BoundsTree::BoundsTree(std::span<const Bounds> objects) {
    std::vector<Branch> leaves;
    leaves.reserve(objects.size());
    for (std::uint32_t index = 0; index < objects.size(); ++index) {
        if (!objects[index].empty()) {
            leaves.push_back({objects[index], 1, index});
        }
    }
    if (!leaves.empty()) {
        branches_.reserve(2 * leaves.size() - 1);
        grow(leaves);
    }
}

void BoundsTree::grow(std::span<Branch> leaves) {
    if (leaves.size() == 1) {
        branches_.push_back(leaves.front());
        return;
    }
    Bounds all;
    Bounds centers;
    for (const Branch& leaf : leaves) {
        all.add(leaf.bounds);
        centers.add(leaf.bounds.center());
    }
    branches_.push_back({all, static_cast<std::uint32_t>(2 * leaves.size() - 1)});

    const Vec3 spread = centers.size();
    double Vec3::* axis = spread.x >= spread.y ? &Vec3::x : &Vec3::y;
    axis = spread.z > spread.*axis ? &Vec3::z : axis;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Branch& leaf) { return leaf.bounds.min.*axis + leaf.bounds.max.*axis; });
    grow(leaves.first(half));
    grow(leaves.subspan(half));
}

std::vector<std::size_t> BoundsTree::touching(const Bounds& region) const {
    std::vector<std::size_t> found;
    search([&](const Bounds& bounds) { return bounds.touches(region); },
           [&](std::size_t index) {
               found.push_back(index);
               return false;
           });
    std::ranges::sort(found);
    return found;
}

} // namespace waygate
