#pragma once

#include "editor/checks/ground/level_ground.h"
#include "editor/checks/walk/walk_graph.h"

namespace waygate {

/// The patch on which a player who arrives there comes to stand; none if they die, or the grid has no room for them.
std::optional<PatchAddress> patchOfArrival(const LevelGround& ground, Vec3 position);

/// Calls `visit` with each patch from which a player can use a node, until it returns true.
bool anyPatchAtNode(const LevelGround& ground, Vec3 position, const std::function<bool(const PatchAddress&)>& visit);

enum class PlaceFault { None, UnderLandscape, Enclosed };

/// Tells by walking whether a player can get to a place and away from it. One thread uses it at a time.
class PlaceJudge {
public:
    /// A search that has passed `mostPatches` takes the place for open ground, but not for a way out of a cave.
    explicit PlaceJudge(const LevelGround& ground, std::size_t mostPatches = ~std::size_t{0})
        : ground_(ground), graph_(ground.tiles()), mostPatches_(mostPatches) {}

    /// `position` is the capsule's centre, and `address` its patch.
    PlaceFault faultOf(Vec3 position, const PatchAddress& address);

    /// Whether a player can get there from the born point or a node.
    bool isWalkedTo(const PatchAddress& address);

    /// All that the answers so far depend on lies within this.
    [[nodiscard]] const Bounds& evidence() const { return evidence_; }

private:
    using Place = WalkGraph::Place;
    enum class Question : std::uint8_t { LeadsOut, LeadsToSurface, IsWalkedTo };
    enum class Known : std::uint8_t { Nothing, Searching, No, Yes };

    bool search(Question question, const PatchAddress& start);
    bool holdsAnchor(Place place);

    const LevelGround& ground_;
    WalkGraph graph_;
    std::size_t mostPatches_;
    std::array<std::vector<Known>, 3> known_;                  ///< by question and patch
    std::map<std::size_t, std::vector<PatchAddress>> anchors_; ///< the patches at each node, and at the born point
    Bounds evidence_;
};

} // namespace waygate
