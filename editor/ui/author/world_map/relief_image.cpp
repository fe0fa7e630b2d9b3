#include "editor/ui/author/world_map/relief_image.h"

#include "editor/ui/theme/colors.h"
#include "editor/world/sight.h"

namespace waygate {
namespace {

/// It is dim, so that the marks on it stand out.
QRgb reliefColorOf(const RayHit& hit, const Geometry& geometry, double heightShare) {
    if (geometry.water) {
        return colors::water.darker(150).rgb();
    }
    constexpr Vec3 sun{-0.5, -0.5, 0.7};
    constexpr Vec3 lowland{58, 88, 60};
    constexpr Vec3 highland{140, 132, 108};
    const QColor own = geometry.color.empty() ? QColor(0x9a9ea6) : QColor(QString::fromStdString(geometry.color));
    const Vec3 color = hit.surface == SurfaceKind::Landscape ? lowland + (highland - lowland) * heightShare
                                                             : Vec3{own.redF(), own.greenF(), own.blueF()} * 170;
    const Vec3 lit = color * (0.35 + 0.85 * std::max(dot(hit.normal, sun), 0.0));
    return qRgb(qRound(lit.x), qRound(lit.y), qRound(lit.z));
}

} // namespace

QImage reliefImageOf(const CollisionWorld& world, const std::vector<Geometry>& geometry, const QRectF& areaCm,
                     QSize size, const JobControl& work) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const Bounds all = world.bounds();
    if (all.empty()) {
        return image;
    }
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    forEachInParallel(size.height(), work, [&](std::size_t row) {
        const double y = areaCm.top() + areaCm.height() * (static_cast<double>(row) + 0.5) / size.height();
        for (int column = 0; column < size.width(); ++column) {
            const Vec3 top{areaCm.left() + areaCm.width() * (column + 0.5) / size.width(), y, all.max.z + 1};
            if (const auto hit = castSight(world, top, {0, 0, -1}, all.size().z + 2)) {
                pixels[row * size.width() + column] =
                    reliefColorOf(*hit, geometry[hit->geometryIndex], (hit->point.z - all.min.z) / (all.size().z + 1));
            }
        }
    });
    return image;
}

} // namespace waygate
