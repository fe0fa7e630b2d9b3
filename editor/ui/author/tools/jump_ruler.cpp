#include "editor/ui/author/tools/jump_ruler.h"

#include "editor/checks/walk/movement.h"
#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"

namespace waygate {
namespace {

struct MeasuredJump {
    double gapCm;
    double riseCm;
    std::optional<double> reachCm;

    MeasuredJump(Vec3 from, Vec3 to)
        : gapCm(std::hypot(to.x - from.x, to.y - from.y)), riseCm(to.z - from.z), reachCm(jumpReachCm(riseCm)) {}

    [[nodiscard]] bool clears() const { return reachCm && gapCm <= *reachCm; }
    [[nodiscard]] QColor color() const { return clears() ? colors::good : colors::error; }
};

QString inMetres(double cm) {
    return QString::number(cm / 100, 'f', 2);
}

} // namespace

QString JumpRuler::instruction() const {
    return tr("Click the edge that a player jumps from, and then where they should land.");
}

void JumpRuler::click(const RayHit& hit) {
    if (from_ && !to_) {
        to_ = hit.point;
    } else {
        from_ = hit.point;
        to_.reset();
    }
}

void JumpRuler::reset() {
    from_.reset();
    to_.reset();
}

std::optional<Vec3> JumpRuler::landing() const {
    return from_ && !to_ && pointed() ? std::optional(pointed()->point) : to_;
}

QString JumpRuler::words() const {
    const std::optional<Vec3> to = landing();
    if (!from_ || !to) {
        return {};
    }
    const MeasuredJump jump(*from_, *to);
    const QString sizes = (jump.riseCm > -0.5 ? tr("%1 m across, %2 m up.") : tr("%1 m across, %2 m down."))
                              .arg(inMetres(jump.gapCm), inMetres(std::abs(jump.riseCm)));
    if (!jump.reachCm) {
        return sizes + '\n' + tr("That is too high: a jump rises %1 m.").arg(inMetres(jumpHeightCm));
    }
    return sizes + '\n' +
           (jump.clears() ? tr("A running jump clears it by %1 m.") : tr("A running jump falls %1 m short."))
               .arg(inMetres(std::abs(*jump.reachCm - jump.gapCm)));
}

void JumpRuler::addToScene(Scene& scene) {
    if (!from_) {
        return;
    }
    scene.addRing(raised(*from_, 3), 20, colors::selected);
    const std::optional<Vec3> to = landing();
    if (!to) {
        return;
    }
    const MeasuredJump jump(*from_, *to);
    scene.addRing(raised(*to, 3), 20, jump.color());
    scene.lines.push_back({*from_, *to, colors::text, 1.4, true});
    // The path of the feet, until they come down to the height of the landing.
    constexpr int segments = 24;
    const double lengthCm = jump.reachCm.value_or(jumpReachCm(0).value_or(0));
    const auto pointAt = [&](int index) {
        const double seconds = lengthCm / runCmPerS * index / segments;
        return *from_ + rotatedByYaw({runCmPerS * seconds, 0, seconds * (jumpCmPerS - gravityCmPerS2 * seconds / 2)},
                                     yawTowardsDeg(*from_, *to));
    };
    for (int index = 0; index < segments; ++index) {
        scene.lines.push_back({pointAt(index), pointAt(index + 1), jump.color(), 2.6});
    }
}

void JumpRuler::paintOverlay(QPainter& painter, const Projection& view) {
    const std::optional<Vec3> to = landing();
    if (const auto pixel = from_ && to ? view.project(*to) : std::nullopt) {
        paintCard(painter, view, *pixel + QPointF(0, 30), Qt::AlignHCenter | Qt::AlignTop, words(),
                  MeasuredJump(*from_, *to).color());
    }
}

} // namespace waygate
