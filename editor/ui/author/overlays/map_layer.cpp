#include "editor/ui/author/overlays/map_layer.h"

#include "editor/base/translation.h"
#include "editor/viewport/overlay_painting.h"
#include "editor/viewport/scene/view_volume.h"

#include <QMouseEvent>

namespace waygate {
namespace {

constexpr double landingSpacingCm = 25;
constexpr double landingSideCm = 6400;

/// The whole level if it fits. Otherwise the ground around the camera's pivot, in steps, so that a small move changes
/// nothing. It is empty where the pivot is far from all ground.
Bounds regionInSight(const Camera& camera, const CollisionWorld& world) {
    const Bounds all = staticBoundsOf(world);
    if (all.empty() ||
        (all.size().x + landingSpacingCm) * (all.size().y + landingSpacingCm) <= landingSideCm * landingSideCm) {
        return all;
    }
    const auto stepped = [](double value) { return std::round(value * 8 / landingSideCm) * landingSideCm / 8; };
    const Bounds around = Bounds::around({stepped(camera.pivot().x), stepped(camera.pivot().y), 0},
                                         {landingSideCm / 2, landingSideCm / 2, Bounds::infinity});
    return around.touches(all) ? around.within(all) : Bounds();
}

PaintedMap mapAndPaintLandings(const LevelGround& ground, const Bounds& region, const JobControl& job) {
    const LandingMap map =
        mapLandings(ground, {region, landingSpacingCm, std::numeric_limits<std::size_t>::max()}, job);
    const bool isWhole = region == staticBoundsOf(ground.world());
    return paintLandings(map, isWhole ? std::nullopt : std::optional(region.empty() ? Bounds{{}, {}} : region));
}

} // namespace

MapLayer::MapLayer(Authoring& authoring, Viewport& viewport)
    : authoring_(authoring), viewport_(viewport), job_(authoring.context().jobs()),
      paintJob_(authoring.context().jobs()) {
    connect(&authoring, &Authoring::edited, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::worldsChanged, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::showsSessionChanged, this, &MapLayer::schedule);
    connect(&authoring.context(), &EditorContext::levelChanged, this, &MapLayer::forget);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &MapLayer::forget);
    connect(&viewport, &Viewport::cameraChanged, this, [this] {
        if (shown_ == GroundMap::Landings) {
            schedule();
        } else if (falls_ && falls_->edges.size() > mostPaintedEdges) {
            cameraDue_.start();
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
    paintJob_.cancel();
    falls_.reset();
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
    const auto withGround = [basis, project = context.projectSnapshot(), id = level.id](const auto& work) {
        return work(*project, LevelGround(*findById(project->levels, id), project->constants, *basis.world));
    };
    if (shown_ == GroundMap::Landings) {
        job_.start(
            tr("Mapping the landings"),
            [withGround, region = basis.region](const JobControl& job) {
                return withGround([&](const Project& /*project*/, const LevelGround& ground) {
                    return mapAndPaintLandings(ground, region, job);
                });
            },
            [this](PaintedMap painted) { take(std::move(painted)); });
        return;
    }
    job_.start(
        tr("Mapping the falls"),
        [withGround](const JobControl& job) {
            return withGround([&](const Project& project, const LevelGround& ground) {
                return std::make_shared<const FallMap>(mapFalls(project, ground, job));
            });
        },
        [this](std::shared_ptr<const FallMap> falls) {
            falls_ = std::move(falls);
            paintFallsAroundPivot();
        });
}

void MapLayer::paintFallsAroundPivot() {
    if (falls_) {
        paintJob_.start(
            {},
            [falls = falls_, constants = basis_.constants, pivot = viewport_.camera().pivot()](
                const JobControl& /*job*/) { return paintFalls(*falls, constants, pivot); },
            [this](PaintedMap painted) { take(std::move(painted)); });
    }
}

void MapLayer::point(std::optional<std::size_t> edge) {
    if (std::exchange(pointedEdge_, edge) != edge) {
        viewport_.refresh();
    }
}

bool MapLayer::mouseMove(const QMouseEvent& event, const Projection& view) {
    std::optional<std::size_t> nearest;
    double nearestPx = 16;
    const ViewVolume volume(view);
    for (std::size_t index = 0; index < painted_.edges.size(); ++index) {
        const auto pixel = volume.project((*painted_.tiles)[index].center);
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
