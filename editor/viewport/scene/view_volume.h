#pragma once

#include "editor/viewport/scene/camera.h"
#include "editor/world/meshes/transform.h"

#include <functional>
#include <vector>

namespace waygate {

/// What a camera sees and how large, quickly enough to be asked about thousands of things in each frame.
class ViewVolume {
public:
    /// All arguments of its functions are in the frame that `placement` takes into the level.
    explicit ViewVolume(const Projection& view, const Transform& placement = {});

    /// False only for what lies wholly outside the picture.
    [[nodiscard]] bool sees(const Bounds& bounds) const;
    [[nodiscard]] bool sees(Vec3 center, double radiusCm) const;

    /// How many pixels a centimetre there takes, at most.
    [[nodiscard]] double pixelsPerCmAt(Vec3 point) const;
    [[nodiscard]] double pixelsPerCmAt(const Bounds& bounds) const;
    /// The same, but less in the haze, where detail is lost anyway.
    [[nodiscard]] double clearPixelsPerCmAt(const Bounds& bounds) const;

    /// As Projection::project().
    [[nodiscard]] std::optional<QPointF> project(Vec3 point) const;
    [[nodiscard]] Vec3 eye() const { return eye_; }
    [[nodiscard]] const Transform& placement() const { return placement_; }

private:
    /// A distance in the level's frame, as a function of a point in the placed one.
    struct Plane {
        Vec3 normal;
        double offset = 0;

        [[nodiscard]] double at(Vec3 point) const { return dot(normal, point) + offset; }
    };

    Transform placement_;
    std::array<Plane, 4> sides_;
    Plane ahead_;
    Plane right_;
    Plane up_;
    Vec3 eye_;
    QPointF middlePx_;
    double nearCm_;
    double fogCm_;
    double focalPx_; ///< pixels for each centimetre of the level, at a distance of one
    double stretch_; ///< the most that the placement makes of a pixel count
    bool orthographic_;
};

/// Something in sight, and its radius in the picture.
template <class Item>
struct Sighted {
    Item item;
    double radiusPx;
};

/// Thins out a crowd: of the things that are small in the picture, only the largest `mostSmall` stay.
template <class Item>
void thinOut(std::vector<Sighted<Item>>& crowd, double smallPx, std::ptrdiff_t mostSmall) {
    const auto smallOnes =
        std::ranges::partition(crowd, [&](const Sighted<Item>& one) { return one.radiusPx >= smallPx; });
    if (std::ssize(smallOnes) > mostSmall) {
        std::ranges::nth_element(smallOnes, smallOnes.begin() + mostSmall, std::greater(), &Sighted<Item>::radiusPx);
        crowd.erase(smallOnes.begin() + mostSmall, crowd.end());
    }
}

} // namespace waygate
