#include "editor/viewport/scene/scene.h"

#include <algorithm>

namespace waygate {
namespace {

void addArrowHead(Scene& scene, Vec3 from, Vec3 tip, double sizeCm, const QColor& color, double widthPx) {
    const double lengthCm = distanceCm(from, tip);
    if (lengthCm == 0) {
        return;
    }
    const Vec3 back = (from - tip) * (sizeCm / lengthCm);
    const Vec3 side = rotatedByYaw({0, sizeCm * 0.45, 0}, yawTowardsDeg(from, tip));
    scene.lines.push_back({tip, tip + back + side, color, widthPx});
    scene.lines.push_back({tip, tip + back - side, color, widthPx});
}

} // namespace

bool Scene::rendersLike(const Scene& other) const {
    const auto parts = [](const Scene& one) {
        return std::tie(one.models, one.shapes, one.lines, one.tiles, one.loadedCells, one.cellGridCm, one.shoreZCm);
    };
    return parts(*this) == parts(other);
}

void Scene::addOutline(const Box& box, const QColor& color, double widthPx, bool dashed) {
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) {
                lines.push_back({cornerOf(box, bits), cornerOf(box, bits | axis), color, widthPx, dashed});
            }
        }
    }
}

void Scene::addArrow(Vec3 from, Vec3 to, const QColor& color, double widthPx) {
    lines.push_back({from, to, color, widthPx});
    addArrowHead(*this, from, to, std::min(distanceCm(from, to) * 0.3, 120.0), color, widthPx);
}

void Scene::addArc(Vec3 from, Vec3 to, const QColor& color, double widthPx, bool dashed) {
    constexpr int segments = 32;
    const double spanCm = distanceCm(from, to);
    const auto pointAt = [&](int index) {
        const double along = static_cast<double>(index) / segments;
        return raised(from + (to - from) * along, spanCm * 0.7 * along * (1 - along));
    };
    for (int index = 0; index < segments; ++index) {
        lines.push_back({pointAt(index), pointAt(index + 1), color, widthPx, dashed});
    }
    addArrowHead(*this, pointAt(segments - 1), to, std::min(spanCm * 0.06, 250.0), color, widthPx);
}

void Scene::addRing(Vec3 center, double radiusCm, const QColor& color, double widthPx) {
    constexpr int stepDeg = 15;
    for (int yawDeg = 0; yawDeg < 360; yawDeg += stepDeg) {
        lines.push_back({center + rotatedByYaw({radiusCm, 0, 0}, yawDeg),
                         center + rotatedByYaw({radiusCm, 0, 0}, yawDeg + stepDeg), color, widthPx});
    }
}

void Scene::addCharacter(const Pose& pose, double radiusCm, double halfHeightCm, const QColor& color) {
    const Finish finish = color.alpha() < 255 ? Finish::Glass : Finish::Solid;
    const Vec3 size{2 * radiusCm, 2 * radiusCm, 2 * std::max(halfHeightCm, radiusCm)};
    shapes.push_back({{pose.position, size, pose.yawDeg}, color, finish, ShapeForm::Capsule});
    const Vec3 visor = pose.position + rotatedByYaw({radiusCm * 0.62, 0, size.z / 2 - radiusCm * 0.7}, pose.yawDeg);
    shapes.push_back({{visor, {radiusCm * 0.8, radiusCm * 1.05, radiusCm * 0.36}, pose.yawDeg},
                      QColor(24, 28, 36, color.alpha()),
                      finish});
}

} // namespace waygate
