#include "editor/ui/stage/level_scene.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

#include <QCoreApplication>

namespace waygate {
namespace {

constexpr QColor plainBoxColor{0x9a, 0x9e, 0xa6};
constexpr QColor movableBoxColor{0xc9, 0x9a, 0x52};
constexpr double wideCm = 20000;
constexpr double horizonCm = 4e6;

/// Only the look depends on this: the files have no notion of water.
bool isNamedLikeWater(const std::string& id) {
    static const QStringList words{"water", "sea", "ocean", "lake", "river", "pool", "水", "海", "湖", "河"};
    const QString last = fromUtf8(id).toLower().section('_', -1);
    return words.contains(last) || (!last.isEmpty() && words.contains(last.right(1)));
}

bool isWater(const Geometry& geometry) {
    return geometry.box && isNamedLikeWater(geometry.id);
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

void addGeometry(Scene& scene, const Level& level, const CollisionWorld* world) {
    const bool hasMeshes = world != nullptr && world->meshes().size() == level.geometry.size();
    for (std::size_t index = 0; index < level.geometry.size(); ++index) {
        const Geometry& geometry = level.geometry[index];
        const QColor color = geometry.color.empty() ? QColor() : QColor(fromUtf8(geometry.color));
        if (isWater(geometry)) {
            addWater(scene, *geometry.box, color.isValid() ? color : colors::water);
        } else if (geometry.box) {
            const QColor usual = geometry.movable ? movableBoxColor : plainBoxColor;
            scene.shapes.push_back({*geometry.box, color.isValid() ? color : usual, Finish::Ground});
        } else if (hasMeshes && world->meshes()[index].mesh) {
            const PlacedMesh& placed = world->meshes()[index];
            scene.meshes.push_back({placed.mesh, color, placed.placement.position, placed.placement.yawDeg});
        }
    }
}

void addKillVolumes(Scene& scene, const Level& level) {
    const QColor color = kindColor(ObjectKind::KillVolume);
    const bool hasWater = std::ranges::any_of(level.geometry, isWater);
    for (const KillVolume& volume : level.killVolumes) {
        const bool wide = std::min(volume.box.size.x, volume.box.size.y) > wideCm;
        if (!isNamedLikeWater(volume.id)) {
            scene.shapes.push_back({volume.box, withAlpha(color, wide ? 45 : 110), Finish::Hazard});
        } else if (!hasWater) {
            addWater(scene, volume.box, colors::water);
        }
        scene.addOutline(volume.box, withAlpha(color, wide ? 28 : 190), 1.2, true);
        if (!wide) {
            scene.labels.push_back({raised(volume.box.center, volume.box.size.z / 2), fromUtf8(volume.id), color,
                                    kindIcon(ObjectKind::KillVolume), -2});
        }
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

void addVolume(Scene& scene, const LevelObject& volume, bool active) {
    const Box box = boxOf(volume);
    const QColor color = kindColor(kindOf(volume));
    if (!active) {
        scene.shapes.push_back({box, withAlpha(color, 18), Finish::Glass});
    }
    scene.addOutline(box, withAlpha(color, active ? 255 : 140), active ? 2 : 1.2);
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
    const bool hasMeshes = world != nullptr && world->meshes().size() == level.geometry.size();
    for (std::size_t index = 0; index < level.geometry.size(); ++index) {
        const Geometry& geometry = level.geometry[index];
        if (geometry.box && !isWater(geometry)) {
            bounds.add(Bounds::of(*geometry.box));
        } else if (!geometry.box && hasMeshes) {
            bounds.add(world->meshes()[index].bounds);
        }
    }
    for (const Node& node : level.nodes) {
        bounds.add(node.position);
    }
    // Framing fits a sphere around the box, and levels are flat.
    return {bounds.center(), bounds.size() * 0.46};
}

} // namespace waygate
