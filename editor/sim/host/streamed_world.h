#pragma once

#include "editor/sim/host/cell_streamer.h"
#include "editor/world/project_worlds.h"

namespace waygate::sim {

/// The world as one client has it: a point has collision only while its cell is loaded.
/// Entities, mirrors and hidden props have no effect on it; the views draw them from the events.
class StreamedWorld : public WorldPort {
public:
    StreamedWorld(Machine& machine, const Project& project, const ProjectWorlds& worlds)
        : machine_(machine), project_(project), worlds_(worlds), cells_(machine) {}

    /// Enters a level, with no cell loaded yet.
    void enter(const std::string& levelId);
    void leave();

    /// The present level; null between worlds.
    [[nodiscard]] const Level* level() const { return level_; }
    [[nodiscard]] CellStreamer& cells() { return cells_; }
    [[nodiscard]] const CellStreamer& cells() const { return cells_; }
    [[nodiscard]] std::optional<RayHit> castRay(Vec3 origin, Vec3 unitDirection, double lengthCm) const;

    [[nodiscard]] GroundHit traceDown(Vec3 start, double lengthCm) const override;
    [[nodiscard]] double streamingProgress() const override { return cells_.progress(); }
    void switchLevel(const std::string& level, TaskId loaded) override;
    void applyEntity(const EntityMessage& /*message*/) override {}
    void moveMirror(const std::string& /*player*/, const std::string& /*level*/, Pose /*pose*/) override {}
    [[nodiscard]] std::vector<std::string> cullablePropsIn(const Box& space) const override;
    void setPropHidden(const std::string& /*prop*/, bool /*hidden*/) override {}

private:
    struct Trace {
        Vec3 start;
        double lengthCm = -1;
        std::uint64_t revision = 0;
        GroundHit hit = GroundHit::Nothing;
    };

    [[nodiscard]] GroundHit groundBelow(Vec3 start, double lengthCm) const;

    Machine& machine_;
    const Project& project_;
    const ProjectWorlds& worlds_;
    const Level* level_ = nullptr;
    const CollisionWorld* collision_ = nullptr;
    CellStreamer cells_;
    /// The last traces, as a ring. A waiting probe repeats the same nine until a cell loads.
    mutable std::array<Trace, probeRayCount> traces_;
    mutable std::size_t oldestTrace_ = 0;
};

inline constexpr Vec3 straightDown{0, 0, -1};

} // namespace waygate::sim
