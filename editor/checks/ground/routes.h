#pragma once

#include "editor/checks/ground/runner.h"
#include "editor/checks/walk/walk_graph.h"

#include <map>
#include <unordered_map>

namespace waygate {

/// The shortest way to each patch of a level from the nearest arrival, and the player who has run it.
class Routes {
public:
    using Place = WalkGraph::Place;

    explicit Routes(const LevelGround& ground, std::size_t mostTiles = maxWalkTiles)
        : ground_(ground), graph_(ground.tiles(), mostTiles) {}

    /// Spreads from the arrivals to all patches that no earlier call has reached.
    void spreadFrom(std::span<const Pose> arrivals, const JobControl& work);

    [[nodiscard]] bool reaches(const PatchAddress& address);

    /// The patches that are reached and have a step that kills.
    [[nodiscard]] const std::vector<Place>& placesWithDeadlySteps() const { return placesWithDeadlySteps_; }

    /// The player who has just entered the patch. Safe points cost rays, so only the ways that are asked for are run.
    const Runner& runnerAt(Place place);

    [[nodiscard]] const WalkGraph& graph() const { return graph_; }

private:
    static constexpr std::uint32_t nowhere = ~0U;

    /// How a patch is entered.
    struct Entry {
        Vec3 feet;
        float distanceCm = std::numeric_limits<float>::infinity();
        std::uint32_t slot = 0;
        std::uint32_t from = nowhere; ///< the number of the patch before
        bool isSettled = false;
    };

    const AreaStack& stackAfter(const AreaStack& before, Place place, Vec3 position);

    const LevelGround& ground_;
    WalkGraph graph_;
    std::vector<Entry> entries_; ///< by the patch's number
    std::vector<Place> placesWithDeadlySteps_;
    std::unordered_map<std::uint32_t, Runner> runners_;

    // Few stacks differ, and one that holds many areas is dear to work out.
    const AreaStack noAreas_{};
    std::multimap<std::uint32_t, AreaStack> stacks_; ///< by the key of their areas
    std::map<std::pair<const AreaStack*, std::uint32_t>, const AreaStack*> stackChanges_;
};

} // namespace waygate
