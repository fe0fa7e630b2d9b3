#include "editor/ui/author/overlays/map_layer.h"

#include "editor/base/translation.h"
#include "editor/viewport/overlay_painting.h"

#include <QMouseEvent>

namespace waygate {
namespace {

constexpr std::size_t mostLandingColumns = 60'000;

/// The ground around what the camera looks at, in steps, so that a small move changes nothing.
Bounds regionInSight(const Camera& camera, const CollisionWorld& world) {
    const double reachCm = std::exp2(std::ceil(std::log2(std::max(camera.pivotDistanceCm * 1.1, 3000.0))));
    const auto stepped = [&](double value) { return std::round(value * 2 / reachCm) * reachCm / 2; };
    const Bounds around =
        Bounds::around({stepped(camera.pivot().x), stepped(camera.pivot().y), 0}, {reachCm, reachCm, 0});
    const Bounds all = staticBoundsOf(world);
    if (all.empty() || std::max(all.size().x, all.size().y) < 3 * reachCm) {
        return all;
    }
    return {{std::max(around.min.x, all.min.x), std::max(around.min.y, all.min.y), all.min.z},
            {std::min(around.max.x, all.max.x), std::min(around.max.y, all.max.y), all.max.z}};
}

} // namespace

MapLayer::MapLayer(Authoring& authoring, Viewport& viewport)
    : authoring_(authoring), viewport_(viewport), job_(authoring.context().jobs()) {
    connect(&authoring, &Authoring::edited, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::worldsChanged, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::showsSessionChanged, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::levelChanged, this, &MapLayer::forget);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &MapLayer::forget);
    connect(&viewport, &Viewport::cameraChanged, this, [this] {
        if (shown_ == GroundMap::Landings) {
            schedule();
        }
    });
    connect(&job_, &BackgroundJob::cancelled, this, [this] {
        if (basis_.world) { // by the user, and not by forget()
            show(GroundMap::None);
        }
    });
}

void MapLayer::show(GroundMap map) {
    shown_ = map;
    forget();
    compute();
    emit shownChanged();
}

void MapLayer::forget() {
    basis_ = {};
    job_.cancel();
    take({});
    schedule();
}

void MapLayer::schedule() {
    if (shown_ != GroundMap::None) {
        due_.start();
    }
}

void MapLayer::take(PaintedMap painted) {
    painted_ = std::move(painted);
    pointedEdge_.reset();
    viewport_.refresh();
}

void MapLayer::compute() {
    due_.stop();
    const EditorContext& context = authoring_.context();
    if (shown_ == GroundMap::None || !authoring_.isEditing() || !context.worldsAreCurrent() ||
        context.world() == nullptr) {
        return;
    }
    const Level& level = *authoring_.level();
    const LandingBasis basis{context.worlds().share(level.id), level.killVolumes, level.minZCm,
                             context.project()->constants, regionInSight(viewport_.camera(), *context.world())};
    if (std::exchange(basis_, basis) == basis && shown_ == GroundMap::Landings) {
        return;
    }
    job_.start(
        shown_ == GroundMap::Landings ? tr("Mapping the landings") : tr("Mapping the falls"),
        [basis, map = shown_, project = context.projectSnapshot(), id = level.id](const JobControl& job) {
            const LevelGround ground(*findById(project->levels, id), project->constants, *basis.world);
            if (map == GroundMap::Falls) {
                return paintFalls(mapFalls(*project, ground, job), project->constants);
            }
            const bool hasGround = !basis.region.empty() && basis.region.min.y <= basis.region.max.y;
            return paintLandings(hasGround ? mapLandings(ground, {basis.region, 25, mostLandingColumns}, job)
                                           : LandingMap());
        },
        [this](PaintedMap painted) { take(std::move(painted)); });
}

void MapLayer::point(std::optional<std::size_t> edge) {
    if (std::exchange(pointedEdge_, edge) != edge) {
        viewport_.refresh();
    }
}

bool MapLayer::mouseMove(const QMouseEvent& event, const Projection& view) {
    std::optional<std::size_t> nearest;
    double nearestPx = 16;
    for (std::size_t index = 0; index < painted_.edges.size(); ++index) {
        const auto pixel = view.project((*painted_.tiles)[index].center);
        if (const double px = pixel ? QLineF(*pixel, event.position()).length() : nearestPx; px < nearestPx) {
            nearest = index;
            nearestPx = px;
        }
    }
    point(nearest);
    return false;
}

QString MapLayer::words() const {
    return pointedEdge_ ? toQString(describeFall(painted_.edges[*pointedEdge_])) : QString();
}

void MapLayer::addToScene(Scene& scene) {
    if (!painted_.tiles || !authoring_.isEditing()) {
        return;
    }
    scene.tiles.push_back(painted_.tiles);
    scene.lines.insert(scene.lines.end(), painted_.lines.begin(), painted_.lines.end());
    if (pointedEdge_) {
        const FallEdge& edge = painted_.edges[*pointedEdge_];
        const CharacterConstants& character = authoring_.project()->constants.character;
        const QColor color = fallColor(edge.verdict);
        scene.lines.push_back({edge.position, edge.trigger, color, 2, true});
        scene.addArc(edge.trigger, edge.reborn.position, color, 2.4);
        scene.addCharacter(edge.reborn, character.capsuleRadiusCm, character.capsuleHalfHeightCm, color);
        scene.addArrow(edge.reborn.position, edge.reborn.position + rotatedByYaw({300, 0, 0}, edge.reborn.yawDeg),
                       color, 3);
    }
}

void MapLayer::paintOverlay(QPainter& painter, const Projection& view) {
    if (!painted_.tiles || !authoring_.isEditing()) {
        return;
    }
    paintLegend(painter, {8, view.size.height() - 76}, painted_);
    if (const auto pixel = pointedEdge_ ? view.project((*painted_.tiles)[*pointedEdge_].center) : std::nullopt) {
        paintCard(painter, view, *pixel + QPointF(0, 40), Qt::AlignHCenter | Qt::AlignTop, words(),
                  fallColor(painted_.edges[*pointedEdge_].verdict));
    }
}

} // namespace waygate
