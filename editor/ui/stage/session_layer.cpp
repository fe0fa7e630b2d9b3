#include "editor/ui/stage/session_layer.h"

#include "editor/base/translation.h"
#include "editor/ui/stage/insets.h"
#include "editor/ui/stage/level_scene.h"
#include "editor/ui/theme/icons.h"
#include "editor/viewport/overlay_painting.h"

namespace waygate {
namespace {

constexpr Millis trailMs = 20000;
constexpr Millis seenIntervalMs = 150;
constexpr std::size_t mostTrailSegments = 600;

std::optional<LoadedCells> loadedCellsOf(const PlayerState& state, const Level* level, bool recordHasCells) {
    if (!recordHasCells || level == nullptr || !level->streaming) {
        return std::nullopt;
    }
    LoadedCells loaded{state.cells.empty() ? level->streaming->cellSizeCm : state.cells.front().sizeCm};
    for (const CellState& cell : state.cells) {
        if (cell.loaded) {
            loaded.cells.emplace_back(static_cast<int>(cell.x), static_cast<int>(cell.y));
        }
    }
    return loaded;
}

/// Something to judge distance by, where the level is not known.
void addFloorGrid(Scene& scene, Vec3 under) {
    constexpr double spacingCm = 1000;
    constexpr int reach = 12;
    const Vec3 middle{std::round(under.x / spacingCm) * spacingCm, std::round(under.y / spacingCm) * spacingCm,
                      under.z};
    for (int line = -reach; line <= reach; ++line) {
        for (const double yawDeg : {0.0, 90.0}) {
            scene.lines.push_back({middle + rotatedByYaw({line * spacingCm, -reach * spacingCm, 0}, yawDeg),
                                   middle + rotatedByYaw({line * spacingCm, reach * spacingCm, 0}, yawDeg),
                                   QColor(255, 255, 255, 50), 1});
        }
    }
}

} // namespace

std::optional<PlayerState> SessionLayer::watchedState() const {
    if (!context_.showsSession() || context_.player() >= context_.session()->recording().sources.size()) {
        return std::nullopt;
    }
    return context_.playhead().stateOf(context_.player());
}

CharacterConstants SessionLayer::character() const {
    return context_.session()->trace().constants.value_or(Constants()).character;
}

void SessionLayer::addGhost(Scene& scene, const Pose& pose, const QString& name, const QColor& color,
                            const QString& icon) const {
    const CharacterConstants body = character();
    scene.addCharacter(pose, body.capsuleRadiusCm, body.capsuleHalfHeightCm, withAlpha(color, 140));
    scene.labels.push_back({raised(pose.position, body.capsuleHalfHeightCm), name, color, themeIcon(icon, color), 5});
}

void SessionLayer::addPlayer(Scene& scene) const {
    const CharacterConstants body = character();
    const QColor color = playerColor(context_.player());
    const Vec3 position = state_->pose->position;
    scene.addCharacter(*state_->pose, body.capsuleRadiusCm, body.capsuleHalfHeightCm,
                       withAlpha(color, state_->vanished ? 60 : 255));
    const QString name = fromUtf8(context_.session()->playerName(context_.player()));
    scene.labels.push_back({raised(position, body.capsuleHalfHeightCm + 8),
                            state_->locked() ? tr("%1, locked").arg(name) : name, color,
                            themeIcon(state_->locked() ? "lock" : "player", color), 10});
    const CollisionWorld* world = context_.world();
    if (const auto ground = world != nullptr ? world->castRay(position, {0, 0, -1}, 20000) : std::nullopt) {
        const double widthCm = body.capsuleRadiusCm * 2.3;
        scene.shapes.push_back({{raised(ground->point, 2), {widthCm, widthCm, 2}},
                                QColor(0, 0, 0, 70),
                                Finish::Glass,
                                ShapeForm::Cylinder});
    } else if (context_.level() == nullptr) {
        addFloorGrid(scene, raised(position, -body.capsuleHalfHeightCm));
    }
}

void SessionLayer::addOthers(Scene& scene) const {
    const Session& session = *context_.session();
    const std::vector<EventSource>& sources = session.recording().sources;
    const CharacterConstants body = character();
    // A party lands on one spot. Those who would be drawn inside the watched player get a ring around them instead.
    const auto isApart = [&](const Pose& pose) {
        return distanceCm(pose.position, state_->pose->position) > body.capsuleRadiusCm / 2;
    };
    double ringCm = body.capsuleRadiusCm * 1.5;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        const PlayerState other = source != context_.player() ? context_.playhead().stateOf(source) : PlayerState();
        const bool here = other.pose && other.level == state_->level;
        if (here && !isApart(*other.pose)) {
            scene.addRing(raised(other.pose->position, 6 - body.capsuleHalfHeightCm), ringCm += 22, playerColor(source),
                          2.5);
        } else if (here) {
            const QColor color = playerColor(source);
            scene.addCharacter(*other.pose, body.capsuleRadiusCm, body.capsuleHalfHeightCm, color);
            scene.labels.push_back({raised(other.pose->position, body.capsuleHalfHeightCm + 8),
                                    fromUtf8(session.playerName(source)), color,
                                    themeIcon(other.locked() ? "lock" : "player", color), 8});
        }
    }
    for (const auto& [player, mirror] : state_->mirrors) {
        if ((mirror.level.empty() || mirror.level == state_->level) && isApart(mirror.pose)) {
            const auto source =
                static_cast<std::size_t>(std::ranges::find(sources, player, &EventSource::player) - sources.begin());
            scene.addRing(raised(mirror.pose.position, 4 - body.capsuleHalfHeightCm), body.capsuleRadiusCm * 1.5,
                          playerColor(source));
            addGhost(scene, mirror.pose, tr("Mirror of %1").arg(fromUtf8(player)), playerColor(source), "party");
        }
    }
    for (const auto& [id, position] : state_->entities) {
        scene.shapes.push_back({{position, {90, 90, 130}}, colors::muted, Finish::Solid, ShapeForm::Cone});
        scene.labels.push_back(
            {raised(position, 65), fromUtf8(id), colors::muted, themeIcon("actor", colors::muted), 3});
    }
    const Comparison* comparison = context_.comparison();
    if (comparison != nullptr && context_.player() < comparison->other->recording().sources.size()) {
        const PlayerState pinned =
            comparison->other->replay().stateAt(context_.player(), state_->timeMs - comparison->shiftMs);
        if (pinned.pose && pinned.level == state_->level &&
            distanceCm(pinned.pose->position, state_->pose->position) > 1) {
            addGhost(scene, *pinned.pose, tr("In the pinned run"), colors::text, "compare");
        }
    }
}

void SessionLayer::addTrail(Scene& scene) const {
    // It ages by whole seconds, so that a player who stands still needs no new picture.
    const Millis secondMs = state_->timeMs / 1000 * 1000;
    const std::vector<TrailPoint> trail =
        context_.session()->replay().trail(context_.player(), secondMs - trailMs, state_->timeMs);
    const QColor color = playerColor(context_.player());
    const double downCm = 10 - character().capsuleHalfHeightCm;
    for (std::size_t index = trail.size() - std::min(trail.size(), mostTrailSegments) + 1; index < trail.size();
         ++index) {
        const double age = static_cast<double>(secondMs - trail[index].timeMs) / trailMs;
        const QColor faded = withAlpha(color, static_cast<int>(std::clamp(240 - 200 * age, 40.0, 240.0)));
        const Vec3 from = raised(trail[index - 1].position, downCm);
        const Vec3 to = raised(trail[index].position, downCm);
        if (trail[index].jumped) {
            scene.addArc(from, to, faded, 1.6, true);
        } else {
            scene.lines.push_back({from, to, faded, 2.4});
        }
    }
}

void SessionLayer::addTeleport(Scene& scene) const {
    const Vec3 position = state_->pose->position;
    if (state_->teleporting && state_->target &&
        (state_->targetLevel.empty() || state_->targetLevel == state_->level) &&
        distanceCm(state_->target->position, position) > 1) {
        scene.addArc(position, state_->target->position, colors::accent, 2, true);
        addGhost(scene, *state_->target, tr("Target"), colors::accent, "target");
    }
    // The last cast stays for as long as the player does, since a probe that passes at once lasts no time.
    if (state_->probe && distanceCm(state_->probe->grid.top, position) < state_->probe->grid.lengthCm + 200) {
        addProbeRays(scene, state_->probe->grid, state_->probe->hits);
    }
}

void SessionLayer::addReborn(Scene& scene) const {
    if (const auto& safe = state_->safePoint) {
        const Vec3 foot = raised(safe->pose.position, 5 - character().capsuleHalfHeightCm);
        const double yawDeg = safe->lookAt ? yawTowardsDeg(foot, *safe->lookAt) : safe->pose.yawDeg;
        scene.addRing(foot, 100, colors::good);
        scene.addArrow(foot + rotatedByYaw({100, 0, 0}, yawDeg), foot + rotatedByYaw({260, 0, 0}, yawDeg),
                       colors::good);
        if (distanceCm(safe->pose.position, state_->pose->position) > 250) {
            scene.labels.push_back({foot, tr("Safe point"), colors::good, themeIcon("safe_point", colors::good), 6});
        }
    }
    const Level* level = context_.level();
    if (const auto* top = level != nullptr && !state_->areaStack.empty()
                              ? findById(level->rebornAreas, state_->areaStack.back())
                              : nullptr) {
        addVolume(scene, *top, true);
    }
}

void SessionLayer::addToScene(Scene& scene) {
    state_ = watchedState();
    if (!state_ || !state_->pose) {
        return;
    }
    // A log has no cells, and its ground must not look unloaded for that.
    const bool hasCells = !state_->cells.empty() || context_.session()->trace().scenario.has_value();
    scene.loadedCells = loadedCellsOf(*state_, context_.level(), hasCells);
    if (const Level* level = context_.level()) {
        for (const std::string& id : state_->hiddenProps) {
            if (const Geometry* prop = findById(level->geometry, id); prop != nullptr && prop->box) {
                std::erase_if(scene.shapes, [&](const SceneShape& shape) { return shape.box == *prop->box; });
                scene.addOutline(*prop->box, colors::muted, 1.2, true);
            }
        }
    }
    addPlayer(scene);
    addOthers(scene);
    Scene seen{.models = scene.models, .loadedCells = scene.loadedCells, .shoreZCm = scene.shoreZCm};
    std::ranges::copy_if(scene.shapes, std::back_inserter(seen.shapes), [](const SceneShape& shape) {
        return shape.finish <= Finish::Ground || shape.finish == Finish::Water;
    });
    seenIsStale_ = seenIsStale_ || !seen.rendersLike(seenScene_);
    seenScene_ = std::move(seen);
    addTrail(scene);
    addTeleport(scene);
    addReborn(scene);
}

const QImage& SessionLayer::worldAsSeen(QSizeF size) {
    // It costs as many triangles as the main picture, so while playing it keeps a slower pace.
    const bool due = !context_.playhead().isPlaying() || !seenClock_.isValid() || seenClock_.hasExpired(seenIntervalMs);
    if ((seenIsStale_ && due) || seenSize_ != size) {
        Camera camera{.yawDeg = state_->pose->yawDeg, .pitchDeg = -14, .pivotDistanceCm = 620, .verticalFovDeg = 58};
        const Vec3 head = raised(state_->pose->position, 120);
        const CollisionWorld* world = context_.world();
        if (const auto wall =
                world != nullptr ? world->castRay(head, camera.forward() * -1, camera.pivotDistanceCm) : std::nullopt) {
            camera.pivotDistanceCm = std::max(wall->distanceCm - 30, 10.0);
        }
        camera.setPivot(head);
        seenImage_ = viewport_.renderAside(seenScene_, {camera, size});
        seenSize_ = size;
        seenIsStale_ = false;
        seenClock_.start();
    }
    return seenImage_;
}

void SessionLayer::paintOverlay(QPainter& painter, const Projection& view) {
    screenRect_ = {};
    if (!state_) {
        return;
    }
    if (!state_->pose && context_.level() == nullptr) {
        paintCard(painter, view, {view.size.width() / 2, view.size.height() / 2}, Qt::AlignCenter,
                  tr("The record gives no position up to this moment, so there is nobody to draw."));
    }
    if (!showsInsets_ || view.size.height() < 190) {
        return;
    }
    const double width =
        std::round(std::clamp(std::min(view.size.width() * 0.29, view.size.height() * 0.62), 150.0, 340.0));
    screenRect_ = QRectF(view.size.width() - width - 10, 10, width, std::round(width * 9 / 16));
    const bool seesWorld = state_->pose && !hidesWorld(*state_);
    paintPlayerScreen(painter, screenRect_, *state_, seesWorld ? worldAsSeen(screenRect_.size()) : QImage(),
                      fromUtf8(context_.session()->playerName(context_.player())));
    const double mapPx = std::min(width * 0.42, view.size.height() - screenRect_.bottom() - 70);
    if (mapPx >= 70) {
        paintCellMap(painter, {view.size.width() - mapPx - 10, view.size.height() - mapPx - 30, mapPx, mapPx}, *state_,
                     playerColor(context_.player()));
    }
    paintStatus(painter, view, *state_);
}

std::optional<Box> SessionLayer::focusBox() const {
    const std::optional<PlayerState> state = watchedState();
    return state && state->pose ? std::optional(Box{state->pose->position, {1050, 1050, 200}}) : std::nullopt;
}

} // namespace waygate
