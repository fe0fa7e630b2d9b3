#include "editor/ui/author/overlays/landing_layer.h"

#include "editor/base/translation.h"
#include "editor/checks/ground/good_spot.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/stage/level_scene.h"
#include "editor/ui/theme/icons.h"
#include "editor/viewport/overlay_painting.h"

#include <QPushButton>

namespace waygate {
namespace {

constexpr std::size_t mostJudgedTargets = 64;
constexpr std::size_t mostMarkedTargets = 300;

} // namespace

LandingLayer::LandingLayer(Authoring& authoring, Viewport& viewport)
    : authoring_(authoring), viewport_(viewport), prompt_(viewport, "landingPrompt") {
    connect(&authoring, &Authoring::viewChanged, this, &LandingLayer::judge);
    connect(&authoring.problems(), &ProblemFeed::changed, &viewport, &Viewport::refresh);
}

void LandingLayer::judge() {
    judged_.clear();
    goodSpot_.reset();
    const bool ready = authoring_.isEditing() && authoring_.context().worldsAreCurrent();
    const LevelGround* ground = ready ? authoring_.ground() : nullptr;
    if (ground != nullptr && authoring_.aim()) {
        judged_.push_back({{.box = {*authoring_.aim()}}, ground->judgeLanding(*authoring_.aim())});
    } else if (ground != nullptr && !authoring_.isPlacing() && !authoring_.selection().empty()) {
        const Selection& selection = authoring_.selection();
        for (const PlacedPiece& placed : authoring_.pieces()) {
            // A node that is being dragged says nothing of its target, which stays where it is.
            if (placed.piece.part == Part::Target && judged_.size() < mostJudgedTargets &&
                (selection.contains(placed.piece) ||
                 (!authoring_.isDragging() && selection.contains({placed.piece.key})))) {
                judged_.push_back({placed, ground->judgeLanding(placed.box.center)});
            }
        }
    }
    if (judged_.size() == 1) {
        words_ = toQString(ground->describe(judged_.front().verdict));
        if (!judged_.front().verdict.isGood()) {
            goodSpot_ = nearestGoodSpot(*ground, judged_.front().target.box.center);
        }
    }
    offerFix();
    viewport_.refresh();
}

void LandingLayer::offerFix() {
    if (judged_.size() != 1 || judged_.front().verdict.isGood() || authoring_.isDragging() || authoring_.isPlacing()) {
        prompt_.hide();
        return;
    }
    prompt_.say(Banner::Kind::Error, words_);
    if (goodSpot_) {
        const PlacedPiece target = judged_.front().target;
        const QString text =
            tr("Move %1 m to a Good Spot").arg(distanceCm(*goodSpot_, target.box.center) / 100, 0, 'f', 1);
        prompt_.addButton("moveToGoodSpot", text, [this, target] { moveToGoodSpot(authoring_, target); });
    }
}

/// The level's own layer draws only the targets of the level's own nodes, and knows of no problems.
void LandingLayer::addArrivals(Scene& scene) const {
    const CharacterConstants& character = authoring_.project()->constants.character;
    std::size_t count = 0;
    for (const PlacedPiece& placed : authoring_.pieces()) {
        const ObjectKey& key = placed.piece.key;
        if (placed.piece.part != Part::Target || !authoring_.isShown(placed.piece)) {
            continue;
        }
        const bool foreign = key.level != authoring_.context().levelId();
        const bool bad = authoring_.problems().worstOf(key) == Severity::Error && authoring_.ground() != nullptr &&
                         !authoring_.ground()->judgeLanding(placed.box.center).isGood();
        if ((foreign || bad) && ++count > mostMarkedTargets) {
            return;
        }
        const QColor color = bad ? colors::error : colors::accent;
        if (foreign) {
            scene.addCharacter({placed.box.center, placed.box.yawDeg}, character.capsuleRadiusCm,
                               character.capsuleHalfHeightCm, withAlpha(color, 130));
        }
        if (foreign || bad) {
            const QString text = foreign ? tr("%1, from %2").arg(fromUtf8(key.id), fromUtf8(key.level))
                                         : tr("%1's target").arg(fromUtf8(key.id));
            scene.labels.push_back({raised(placed.box.center, character.capsuleHalfHeightCm), text, color,
                                    themeIcon(bad ? "error" : "target", color), bad ? 1 : -1});
        }
    }
}

void LandingLayer::addToScene(Scene& scene) {
    if (!authoring_.isEditing()) {
        return;
    }
    addArrivals(scene);
    const Constants& constants = authoring_.project()->constants;
    const CharacterConstants& character = constants.character;
    for (const auto& [target, verdict] : judged_) {
        const Vec3 position = target.box.center;
        const QColor color = verdict.isGood() ? colors::good : colors::error;
        addProbeRays(scene, constants.groundProbe.gridAt(position), verdict.hits);
        scene.addCharacter({position, target.box.yawDeg}, character.capsuleRadiusCm + 2,
                           character.capsuleHalfHeightCm + 2, withAlpha(color, 170));
        const Vec3 foot = raised(position, 6 - character.capsuleHalfHeightCm);
        scene.addArrow(foot, foot + rotatedByYaw({4 * character.capsuleRadiusCm, 0, 0}, target.box.yawDeg), color);
        const Node* node = nodeAt(*authoring_.project(), target.piece.key);
        if (node != nullptr && target.piece.key.level == authoring_.context().levelId()) {
            scene.addArc(node->position, position, colors::selected, 2.4);
        }
    }
    if (goodSpot_) {
        const Vec3 foot = raised(*goodSpot_, 6 - character.capsuleHalfHeightCm);
        scene.addRing(foot, character.capsuleRadiusCm, colors::good, 3);
        scene.lines.push_back({judged_.front().target.box.center, foot, colors::good, 1.6, true});
        // Close by, its words would hide the rays.
        const bool isClose =
            distanceCm(*goodSpot_, judged_.front().target.box.center) < 2 * constants.groundProbe.spacingCm;
        scene.labels.push_back(
            {foot, isClose ? QString() : tr("Nearest good spot"), colors::good, themeIcon("ok", colors::good), 4});
    }
}

void LandingLayer::paintOverlay(QPainter& painter, const Projection& view) {
    if (judged_.size() != 1 || !(authoring_.isDragging() || authoring_.isPlacing())) {
        return;
    }
    const auto& [target, verdict] = judged_.front();
    const double belowCm = authoring_.project()->constants.groundProbe.depthCm;
    if (const auto pixel = view.project(raised(target.box.center, -belowCm))) {
        paintCard(painter, view, *pixel + QPointF(0, 30), Qt::AlignHCenter | Qt::AlignTop, words_,
                  verdict.isGood() ? colors::good : colors::error);
    }
}

} // namespace waygate
