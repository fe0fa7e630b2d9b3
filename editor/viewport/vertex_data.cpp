#include "editor/viewport/vertex_data.h"

namespace waygate {
namespace {

class FloatRows {
public:
    FloatRows& operator<<(double value) {
        values_.push_back(static_cast<float>(value));
        return *this;
    }
    FloatRows& operator<<(Vec3 value) { return *this << value.x << value.y << value.z; }
    FloatRows& operator<<(const QColor& color) {
        return *this << color.redF() << color.greenF() << color.blueF() << color.alphaF();
    }
    [[nodiscard]] QByteArray bytes() const {
        return {reinterpret_cast<const char*>(values_.data()), static_cast<qsizetype>(values_.size() * sizeof(float))};
    }

private:
    std::vector<float> values_;
};

/// The corners of a square's two triangles.
constexpr std::array<std::array<int, 2>, 6> squareCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};

/// A point of an outline that is turned about Z. `cap` says which end of a capsule it moves with.
struct ProfilePoint {
    double radius;
    double z;
    double normalOut;
    double normalUp;
    double cap = 0;
};

QByteArray turned(const std::vector<ProfilePoint>& profile) {
    constexpr int stepDeg = 18;
    FloatRows rows;
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int yawDeg = 0; yawDeg < 360; yawDeg += stepDeg) {
            for (const auto& [around, along] : squareCorners) {
                const ProfilePoint& point = profile[ring + along];
                const double turnDeg = yawDeg + around * stepDeg;
                rows << rotatedByYaw({point.radius, 0, point.z}, turnDeg)
                     << rotatedByYaw({point.normalOut, 0, point.normalUp}, turnDeg) << point.cap;
            }
        }
    }
    return rows.bytes();
}

QByteArray capsuleVertices() {
    std::vector<ProfilePoint> profile;
    for (const int cap : {-1, 1}) {
        for (int step = 0; step <= 5; ++step) {
            const double latitude = radians(step * 18 - (cap < 0 ? 90 : 0));
            profile.push_back(
                {std::cos(latitude), std::sin(latitude), std::cos(latitude), std::sin(latitude), 1.0 * cap});
        }
    }
    return turned(profile);
}

QByteArray boxVertices() {
    const std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    FloatRows rows;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 normal = axes[axis] * side;
            for (const auto& [u, v] : squareCorners) {
                rows << normal + axes[(axis + 1) % 3] * ((2 * u - 1) * side) + axes[(axis + 2) % 3] * (2 * v - 1)
                     << normal << 0.0;
            }
        }
    }
    return rows.bytes();
}

} // namespace

QByteArray formVertices(ShapeForm form) {
    switch (form) {
    case ShapeForm::Box: return boxVertices();
    case ShapeForm::Capsule: return capsuleVertices();
    case ShapeForm::Cylinder:
        return turned({{0, -1, 0, -1}, {1, -1, 0, -1}, {1, -1, 1, 0}, {1, 1, 1, 0}, {1, 1, 0, 1}, {0, 1, 0, 1}});
    case ShapeForm::Cone: return turned({{0, -1, 0, -1}, {1, -1, 0, -1}, {1, -1, 0.9, 0.45}, {0, 1, 0.9, 0.45}});
    }
    return {};
}

QByteArray shapeInstances(std::span<const SceneShape* const> shapes) {
    FloatRows rows;
    for (const SceneShape* shape : shapes) {
        rows << shape->box.center << shape->box.size << shape->color << radians(shape->box.yawDeg)
             << static_cast<double>(shape->finish);
    }
    return rows.bytes();
}

QByteArray stripVertices() {
    FloatRows rows;
    for (const auto& [along, across] : squareCorners) {
        rows << Vec3{1.0 * along, 2.0 * across - 1, 0};
    }
    return rows.bytes();
}

QByteArray lineInstances(std::span<const SceneLine> lines) {
    FloatRows rows;
    for (const SceneLine& line : lines) {
        rows << line.from << line.to << line.color << line.widthPx << (line.dashed ? 1.0 : 0.0);
    }
    return rows.bytes();
}

QByteArray meshInstances(std::span<const PlacedMesh> instances) {
    constexpr QColor interiorColor{0xa3, 0x9d, 0x92};
    FloatRows rows;
    for (const auto& [transform, model] : instances) {
        const QColor usual = model->scenery->isInterior() ? interiorColor : QColor(Qt::transparent);
        const Bounds bounds = model->placement.boundsOf(model->scenery->bounds());
        rows << transform.axes[0] << transform.axes[1] << transform.axes[2] << transform.origin
             << (model->color.isValid() ? model->color : usual) << bounds.min.z << bounds.max.z;
    }
    return rows.bytes();
}

QByteArray tileVertices(std::span<const std::shared_ptr<const std::vector<SceneTile>>> maps) {
    FloatRows rows;
    for (const auto& map : maps) {
        for (const SceneTile& tile : *map) {
            const QColor color = QColor::fromRgba(tile.color);
            const double upright = std::copysign(std::max(std::abs(tile.normal.z), 0.3), tile.normal.z);
            for (const auto& [u, v] : squareCorners) {
                const Vec3 offset{(u - 0.5) * tile.sizeCm, (v - 0.5) * tile.sizeCm, 0};
                rows << raised(tile.center + offset, -dot(offset, tile.normal) / upright) << color;
            }
        }
    }
    return rows.bytes();
}

QByteArray skyVertices() {
    return (FloatRows() << Vec3{-1, -1, 0} << Vec3{3, -1, 0} << Vec3{-1, 3, 0}).bytes();
}

} // namespace waygate
