#include "editor/viewport/scene/horizon.h"

#include <numbers>

namespace waygate {
namespace {

constexpr std::size_t spokeCount = 720;
constexpr double radiansPerSpoke = 2 * std::numbers::pi / spokeCount;
constexpr double firstRingCm = 400;
constexpr double ringGrowth = 1.11;
/// A ridge is drawn with fewer triangles than it has, and so may be a little lower.
constexpr double horizonMarginPx = 5;

} // namespace

Horizon::Horizon(const Heightfield& field, const Transform& placement, const Projection& view)
    : field_(&field), toField_(placement.inverse()), eye_(toField_.pointOf(view.camera.position)),
      marginRise_(horizonMarginPx * 2 * view.halfHeightCm(1) / std::max(view.size.height(), 1.0)), spokes_(spokeCount) {
    const bool isUpright = placement.axes[2] == Vec3{0, 0, 1};
    if (view.camera.orthographic || !isUpright || !field.voids.empty() || heightCmAt(eye_).value_or(eye_.z) >= eye_.z) {
        field_ = nullptr;
    }
}

std::optional<double> Horizon::heightCmAt(Vec3 place) const {
    const double column = place.x / field_->scale.x;
    const double row = place.y / field_->scale.y;
    const bool inside = column >= 0 && row >= 0 && column < static_cast<double>(field_->columns - 1) &&
                        row < static_cast<double>(field_->rows - 1);
    if (!inside) {
        return std::nullopt;
    }
    const std::size_t at = static_cast<std::size_t>(row) * field_->columns + static_cast<std::size_t>(column);
    const std::vector<std::uint16_t>& samples = field_->samples;
    return field_->heightCmOf(
        std::min({samples[at], samples[at + 1], samples[at + field_->columns], samples[at + field_->columns + 1]}));
}

const Horizon::Rises& Horizon::risesAlong(std::size_t spoke) const {
    std::unique_ptr<Rises>& rises = spokes_[spoke];
    if (!rises) {
        rises = std::make_unique<Rises>();
        const double angle = static_cast<double>(spoke) * radiansPerSpoke;
        const Vec3 direction{std::cos(angle), std::sin(angle), 0};
        double steepest = -Bounds::infinity;
        double awayCm = firstRingCm;
        for (double& rise : *rises) {
            if (const std::optional<double> heightCm = heightCmAt(eye_ + direction * awayCm)) {
                steepest = std::max(steepest, (*heightCm - eye_.z) / awayCm);
            }
            rise = steepest;
            awayCm *= ringGrowth;
        }
    }
    return *rises;
}

bool Horizon::hides(Vec3 top, double radiusCm) const {
    if (field_ == nullptr) {
        return false;
    }
    const Vec3 offset = toField_.pointOf(top) - eye_;
    const double awayCm = std::sqrt(offset.x * offset.x + offset.y * offset.y);
    const double nearestCm = awayCm - radiusCm;
    if (nearestCm < std::max(firstRingCm, radiusCm)) {
        return false;
    }
    const std::size_t ring =
        std::min(static_cast<std::size_t>(std::log(nearestCm / firstRingCm) / std::log(ringGrowth)), ringCount - 1);
    const double rise = offset.z / (offset.z > 0 ? nearestCm : awayCm + radiusCm) + marginRise_;
    const double middle = std::atan2(offset.y, offset.x) / radiansPerSpoke + spokeCount;
    const double reach = radiusCm / nearestCm / radiansPerSpoke;
    const auto last = static_cast<std::size_t>(middle + reach + 1);
    for (auto spoke = static_cast<std::size_t>(middle - reach); spoke <= last; ++spoke) {
        if (risesAlong(spoke % spokeCount)[ring] <= rise) {
            return false;
        }
    }
    return true;
}

} // namespace waygate
