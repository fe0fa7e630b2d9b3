#include "editor/ui/stage/level_layer.h"

#include "editor/base/translation.h"
#include "editor/ui/stage/level_scene.h"
#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"
#include "editor/world/sight.h"

namespace waygate {
namespace {

/// More arcs than this hide the level, and say nothing.
constexpr std::size_t mostArcs = 150;

} // namespace

void LevelLayer::setShown(Hideable part, bool shown) {
    if (shown) {
        hidden_.erase(part);
    } else {
        hidden_.insert(part);
    }
    invalidate();
}

void LevelLayer::setHiddenObjects(std::set<ObjectKey> keys) {
    hiddenObjects_ = std::move(keys);
    invalidate();
}

bool LevelLayer::isHidden(ObjectKind kind, const std::string& id) const {
    return !hiddenObjects_.empty() && !context_.showsSession() &&
           hiddenObjects_.contains({context_.levelId(), kind, id});
}

void LevelLayer::addGeometries(Scene& scene, const Level& level) const {
    for (std::size_t index = 0; index < level.geometry.size(); ++index) {
        if (!isHidden(ObjectKind::Geometry, level.geometry[index].id)) {
            addGeometry(scene, level.geometry[index], scenery_.modelOf(index));
        }
    }
}

void LevelLayer::addKillVolumes(Scene& scene, const Level& level) const {
    std::vector<Geometry> waters;
    std::ranges::copy_if(level.geometry, std::back_inserter(waters), &Geometry::water);
    for (const KillVolume& volume : level.killVolumes) {
        if (!isHidden(ObjectKind::KillVolume, volume.id)) {
            addKillVolume(scene, volume, std::ranges::any_of(waters, [&](const Geometry& water) {
                              return fillsWater(volume, water);
                          }));
        }
    }
}

void LevelLayer::addAreas(Scene& scene, const Level& level) const {
    const std::vector<std::size_t> depths = nestingDepthsOf(level.rebornAreas);
    for (std::size_t index = 0; index < depths.size(); ++index) {
        if (!isHidden(ObjectKind::RebornArea, level.rebornAreas[index].id)) {
            addVolume(scene, level.rebornAreas[index], false, depths[index]);
        }
    }
}

void LevelLayer::addNodes(Scene& scene, const Level& level) const {
    const CharacterConstants character =
        context_.project() != nullptr ? context_.project()->constants.character : CharacterConstants();

    const bool withTargets = shows(LevelPart::Targets) && !context_.showsSession() && level.nodes.size() <= mostArcs;
    for (const Node& node : level.nodes) {
        if (isHidden(ObjectKind::Node, node.id)) {
            continue;
        }
        addNode(scene, node, character);
        if (withTargets) {
            addNodeTarget(scene, level, node, character);
        } else if (shows(LevelPart::Targets) && !context_.showsSession() && node.target &&
                   targetLevelOf(level.id, node) == level.id) {
            const Vec3 reach{0, 0, character.capsuleHalfHeightCm};
            scene.lines.push_back({node.target->position - reach, node.target->position + reach, nodeColor(node.kind),
                                   3, false, reach.z});
        }
    }
}

Scene LevelLayer::build(const Level& level) const {
    Scene scene;
    const auto add = [&]<class Object>(const std::vector<Object>& list) {
        if constexpr (std::is_same_v<Object, Geometry>) {
            addGeometries(scene, level);
        } else if constexpr (std::is_same_v<Object, Node>) {
            addNodes(scene, level);
        } else if constexpr (std::is_same_v<Object, KillVolume>) {
            addKillVolumes(scene, level);
        } else if constexpr (std::is_same_v<Object, RebornArea>) {
            addAreas(scene, level);
        } else if constexpr (!std::is_same_v<Object, Actor>) {
            std::ranges::for_each(list, [&](const Object& volume) {
                if (!isHidden(kindOf(volume), volume.id)) {
                    addVolume(scene, volume);
                }
            });
        }
    };
    for (const ObjectKind kind : listedKinds) {
        if (shows(kind)) {
            visitList(level, kind, add);
        }
    }
    if (!context_.showsSession()) {
        addBornPoint(scene, level); // its label would hide the player who stands there
    }
    if (shows(LevelPart::Cells) && level.streaming) {
        scene.cellGridCm = level.streaming->cellSizeCm;
    }
    if (!shows(LevelPart::Labels)) {
        scene.labels.clear();
    }
    return scene;
}

void LevelLayer::addToScene(Scene& scene) {
    if (!built_) {
        built_ = context_.level() != nullptr ? build(*context_.level()) : Scene();
    }
    scene = *built_; // this is the lowest layer
}

std::pair<QString, QColor> LevelLayer::notice() const {
    const Level* level = context_.level();
    if (level == nullptr) {
        return {};
    }
    if (!context_.worldsAreCurrent() || scenery_.isPreparing()) {
        return {tr("Loading the geometry…"), colors::accent};
    }
    if (context_.showsSession() && context_.world() == nullptr &&
        !std::ranges::all_of(level->geometry, [](const Geometry& geometry) { return geometry.box.has_value(); })) {
        return {tr("A trace holds no meshes. Open its project to see them."), {}};
    }
    if (context_.worldsWereCancelled()) {
        return {tr("Loading was cancelled, so geometry is missing and its levels are not checked. Choose View > Load "
                   "the Geometry Again."),
                colors::error};
    }
    const std::vector<GeometryProblem>& problems = context_.worlds().problems();
    const auto problem = std::ranges::find(problems, context_.levelId(), &GeometryProblem::levelId);
    if (problem != problems.end()) {
        return {tr("%1 is not drawn. %2").arg(fromUtf8(problem->geometryId), toQString(problem->error)), colors::error};
    }
    return {};
}

void LevelLayer::paintOverlay(QPainter& painter, const Projection& view) {
    if (const auto [text, accent] = notice(); !text.isEmpty()) {
        paintCard(painter, view, {view.size.width() / 2, view.size.height() - 10}, Qt::AlignHCenter | Qt::AlignBottom,
                  text, accent);
    }
}

std::optional<Box> LevelLayer::focusBox() const {
    const Level* level = context_.level();
    return level != nullptr ? std::optional(overviewOf(*level, context_.world())) : std::nullopt;
}

std::optional<Vec3> LevelLayer::surfaceOn(const ViewRay& ray) const {
    const CollisionWorld* world = context_.world();
    const std::optional<RayHit> hit =
        world != nullptr ? castSight(*world, ray.origin, ray.direction, 2e6) : std::nullopt;
    return hit ? std::optional(hit->point) : std::nullopt;
}

} // namespace waygate
