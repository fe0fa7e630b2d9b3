#include "runtime/base/geometry.h"

#include <numbers>

namespace waygate {

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

Vec3 rotatedByYaw(Vec3 offset, double yawDeg) {
    if (yawDeg == 0) {
        return offset;
    }
    double cosine = std::cos(radians(yawDeg));
    double sine = std::sin(radians(yawDeg));
    if (std::fmod(yawDeg, 90) == 0) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine, offset.z};
}

double yawTowardsDeg(Vec3 from, Vec3 to) {
    // Rounded, because maths libraries differ in atan2's last bit.
    const double yawDeg = std::round(std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi * 1000) / 1000;
    return yawDeg <= -180 ? 180 : yawDeg + 0.0;
}

bool Box::contains(Vec3 point) const {
    if (std::abs(point.z - center.z) > size.z / 2) {
        return false;
    }
    const Vec3 local = rotatedByYaw(point - center, -yawDeg);
    return std::abs(local.x) <= size.x / 2 && std::abs(local.y) <= size.y / 2;
}

} // namespace waygate
