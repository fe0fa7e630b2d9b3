#include "editor/ui/stage/level_scene.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

#include <QCoreApplication>

#include <span>

namespace waygate {
namespace {

constexpr QColor plainBoxColor{0x9a, 0x9e, 0xa6};
constexpr QColor movableBoxColor{0xc9, 0x9a, 0x52};
constexpr double wideCm = 20000;
constexpr double horizonCm = 4e6;

/// For an area inside one other, two others and so on.
constexpr std::array<QRgb, 4> nestedAreaColors{0xf0e15a, 0xff9a4d, 0xf07fd0, 0xf2f2f2};

/// An outline that a far crowd of its like may drop.
void addMinorOutline(Scene& scene, const Box& box, const QColor& color, bool dashed) {
    const std::size_t first = scene.lines.size();
    scene.addOutline(box, color, 1.2, dashed);
    for (SceneLine& line : std::span(scene.lines).subspan(first)) {
        line.ownerRadiusCm = length(box.size) / 2;
    }
}

/// A sea is drawn out to the horizon; its kill volume's outline shows where it really ends.
void addWater(Scene& scene, Box box, const QColor& color) {
    if (std::min(box.size.x, box.size.y) > wideCm) {
        scene.shoreZCm = box.center.z + box.size.z / 2;
        box.size = {std::max(box.size.x, horizonCm), std::max(box.size.y, horizonCm), box.size.z};
    }
    scene.shapes.push_back({box, withAlpha(color, 190), Finish::Water});
}

} // namespace

void addGeometry(Scene& scene, const Geometry& geometry, std::optional<SceneModel> model) {
    QColor color = geometry.color.empty() ? QColor() : QColor(fromUtf8(geometry.color));
    color = geometry.water && !color.isValid() ? colors::water : color;
    if (geometry.box && geometry.water) {
        addWater(scene, *geometry.box, color);
    } else if (geometry.box) {
        const QColor usual = geometry.movable ? movableBoxColor : plainBoxColor;
        scene.shapes.push_back({*geometry.box, color.isValid() ? color : usual, Finish::Ground});
    } else if (model) {
        model->color = color;
        scene.models.push_back(*std::move(model));
    }
}

bool fillsWater(const KillVolume& volume, const Geometry& geometry) {
    constexpr double slackCm = 200;
    return geometry.water && geometry.box &&
           Bounds::of(*geometry.box).grown({slackCm, slackCm, slackCm}).holds(Bounds::of(volume.box));
}

void addKillVolume(Scene& scene, const KillVolume& volume, bool isWater) {
    const QColor color = kindColor(ObjectKind::KillVolume);
    const bool wide = std::min(volume.box.size.x, volume.box.size.y) > wideCm;
    if (!isWater) {
        scene.shapes.push_back({volume.box, withAlpha(color, wide ? 45 : 110), Finish::Hazard});
    }
    addMinorOutline(scene, volume.box, withAlpha(color, wide ? 28 : 190), true);
    if (!wide) {
        scene.labels.push_back({raised(volume.box.center, volume.box.size.z / 2), fromUtf8(volume.id), color,
                                kindIcon(ObjectKind::KillVolume), -2});
    }
}

void addBornPoint(Scene& scene, const Level& level) {
    scene.addRing(raised(level.born, 3), 90, colors::text);
    scene.labels.push_back({raised(level.born, 3), QCoreApplication::translate("Stage", "Born point"), colors::text,
                            themeIcon("born"), -1});
}

void addNode(Scene& scene, const Node& node, const CharacterConstants& character) {
    const QColor color = nodeColor(node.kind);
    const Vec3 foot = raised(node.position, -character.capsuleHalfHeightCm);
    scene.shapes.push_back({{raised(foot, 6), {230, 230, 12}}, color, Finish::Solid, ShapeForm::Cylinder});
    scene.shapes.push_back(
        {{raised(foot, 152), {180, 180, 280}}, withAlpha(color, 80), Finish::Glass, ShapeForm::Cylinder});
    scene.labels.push_back({raised(foot, 292), fromUtf8(node.id), color, nodeIcon(node.kind)});
}

void addNodeTarget(Scene& scene, const Level& level, const Node& node, const CharacterConstants& character) {
    if (!node.target || targetLevelOf(level.id, node) != level.id) {
        return;
    }
    const QColor color = nodeColor(node.kind);
    scene.addArc(node.position, node.target->position, withAlpha(color, 200), 1.6);
    scene.addCharacter({node.target->position, node.target->yawDeg}, character.capsuleRadiusCm,
                       character.capsuleHalfHeightCm, withAlpha(color, 130));
}

std::vector<std::size_t> nestingDepthsOf(const std::vector<RebornArea>& areas) {
    std::vector<Bounds> bounds(areas.size());
    std::ranges::transform(areas, bounds.begin(), [](const RebornArea& area) { return Bounds::of(area.box); });
    const BoundsTree tree(bounds);
    std::vector<std::size_t> depths(areas.size());
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const Box& box = areas[index].box;
        tree.search([&](const Bounds& around) { return around.touches({box.center, box.center}); },
                    [&](std::size_t other) {
                        const Box& outer = areas[other].box;
                        depths[index] += outer.volumeCm3() > box.volumeCm3() && outer.contains(box.center) ? 1 : 0;
                        return depths[index] == nestedAreaColors.size();
                    });
    }
    return depths;
}

QColor areaColor(std::size_t depth) {
    return depth == 0 ? kindColor(ObjectKind::RebornArea)
                      : QColor(nestedAreaColors[std::min(depth, nestedAreaColors.size()) - 1]);
}

void addVolume(Scene& scene, const LevelObject& volume, bool active, std::size_t depth) {
    const Box box = boxOf(volume);
    const QColor color = depth > 0 ? areaColor(depth) : kindColor(kindOf(volume));
    if (active) {
        scene.addOutline(box, color, 2);
    } else {
        scene.shapes.push_back({box, withAlpha(color, 18), Finish::Glass});
        addMinorOutline(scene, box, withAlpha(color, 140), false);
    }
    const Vec3 top = raised(box.center, box.size.z / 2);
    scene.labels.push_back({top, fromUtf8(idOf(volume)), color, objectIcon(volume), active ? 2 : -1});
    if (const auto* area = std::get_if<RebornArea>(&volume); area != nullptr && area->lookAt) {
        scene.lines.push_back({box.center, *area->lookAt, withAlpha(color, active ? 230 : 120), 1.2, true});
        scene.labels.push_back({*area->lookAt, {}, color, themeIcon("look_at", color), -2});
    }
}

void addProbeRays(Scene& scene, const ProbeGrid& grid, RayHits hits) {
    for (const Vec3& start : grid.starts()) {
        const bool hit = (hits & 1U) != 0;
        hits >>= 1U;
        const QColor color = hit ? colors::good : colors::error;
        scene.lines.push_back({start, raised(start, -grid.lengthCm), color, 3, !hit});
        scene.shapes.push_back({{start, {18, 18, 18}}, color, Finish::Solid, ShapeForm::Capsule});
    }
}

Box overviewOf(const Level& level, const CollisionWorld* world) {
    Bounds bounds = Bounds::around(level.born, {500, 500, 100});
    const bool hasMeshes = world != nullptr && world->models().size() == level.geometry.size();
    for (std::size_t index = 0; index < level.geometry.size(); ++index) {
        const Geometry& geometry = level.geometry[index];
        if (geometry.box && !geometry.water) {
            bounds.add(Bounds::of(*geometry.box));
        } else if (!geometry.box && !geometry.water && hasMeshes) {
            bounds.add(world->models()[index].bounds());
        }
    }
    for (const Node& node : level.nodes) {
        bounds.add(node.position);
    }
    // Framing fits a sphere around the box, and levels are flat.
    return {bounds.center(), bounds.size() * 0.46};
}

} // namespace waygate
