#pragma once

#include "editor/viewport/scene/camera.h"
#include "editor/world/meshes/heightfield.h"

namespace waygate {

/// What the hills of a landscape hide from one camera. From the ground, that is most of a world.
class Horizon {
public:
    /// Hides nothing.
    Horizon() = default;
    /// It hides nothing unless the camera is over the landscape, which must outlive it and have no hole to see through.
    Horizon(const Heightfield& field, const Transform& placement, const Projection& view);

    [[nodiscard]] bool mayHide() const { return field_ != nullptr; }
    /// Whether an upright cylinder with that top, in the level's frame, lies well behind the hills.
    [[nodiscard]] bool hides(Vec3 top, double radiusCm) const;

private:
    static constexpr std::size_t ringCount = 72;
    /// For each ring, the steepest rise from the eye to the ground up to there.
    using Rises = std::array<double, ringCount>;

    [[nodiscard]] std::optional<double> heightCmAt(Vec3 place) const;
    [[nodiscard]] const Rises& risesAlong(std::size_t spoke) const;

    const Heightfield* field_ = nullptr;
    Transform toField_;
    Vec3 eye_;
    double marginRise_ = 0;
    mutable std::vector<std::unique_ptr<Rises>> spokes_; ///< each is worked out when it is first needed
};

} // namespace waygate
