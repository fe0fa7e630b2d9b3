#include "editor/ui/author/overlays/area_layer.h"

#include "editor/checks/ground/area_survey.h"
#include "editor/ui/author/tools/object_words.h"
#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"
#include "editor/world/sight.h"

#include <QMouseEvent>
#include <QPainter>

namespace waygate {
namespace {

constexpr std::size_t mostAreasWithArrows = 150;

Vec3 stepTowards(Vec3 from, Vec3 lookAt, double lengthCm) {
    return from + rotatedByYaw({lengthCm, 0, 0}, yawTowardsDeg(from, lookAt));
}

} // namespace

AreaLayer::AreaLayer(Authoring& authoring, Viewport& viewport) : authoring_(authoring), viewport_(viewport) {
    connect(&viewport, &Viewport::cameraChanged, this, &AreaLayer::mouseLeave);
    connect(&authoring.context(), &EditorContext::levelChanged, this, &AreaLayer::mouseLeave);
}

/// One arrow in the middle; in a selected area, one on each patch of its floor.
void AreaLayer::addFacings(Scene& scene, const RebornArea& area, bool selected) const {
    const Box& box = area.box;
    const QColor color = selected ? colors::selected : kindColor(ObjectKind::RebornArea);
    scene.shapes.push_back({{*area.lookAt, {60, 60, 60}}, color, Finish::Solid, ShapeForm::Capsule});
    const double lengthCm = std::clamp(std::min(box.size.x, box.size.y) / 5, 80.0, 400.0);
    scene.addArrow(box.center, stepTowards(box.center, *area.lookAt, 1.5 * lengthCm), color, 2.6);
    const CollisionWorld* world = authoring_.context().world();
    for (int cell = 0; selected && world != nullptr && cell < 16; ++cell) {
        const auto share = [](int index) { return (index - 1.5) / 4; };
        const Vec3 top{share(cell % 4) * box.size.x, share(cell / 4) * box.size.y, box.size.z / 2};
        if (const auto floor =
                castSight(*world, box.center + rotatedByYaw(top, box.yawDeg), {0, 0, -1}, box.size.z + 100)) {
            const Vec3 from = raised(floor->point, 10);
            scene.addArrow(from, stepTowards(from, *area.lookAt, lengthCm * 0.8), kindColor(ObjectKind::RebornArea), 2);
        }
    }
}

void AreaLayer::addToScene(Scene& scene) {
    if (!authoring_.isEditing() || !authoring_.isShown({{.kind = ObjectKind::RebornArea}})) {
        return;
    }
    const Level& level = *authoring_.level();
    const ObjectKey* only = authoring_.selection().onlyKey();
    for (const RebornArea& area : level.rebornAreas) {
        const bool selected =
            only != nullptr && only->kind == ObjectKind::RebornArea && only->id == area.id && only->level == level.id;
        if (area.lookAt && (selected || level.rebornAreas.size() <= mostAreasWithArrows) &&
            authoring_.isShown({{level.id, ObjectKind::RebornArea, area.id}})) {
            addFacings(scene, area, selected);
        }
    }
}

bool AreaLayer::mouseMove(const QMouseEvent& event, const Projection& view) {
    const LevelGround* ground = authoring_.isEditing() ? authoring_.ground() : nullptr;
    if (ground == nullptr || ground->level().rebornAreas.empty()) {
        mouseLeave();
        return false;
    }
    const ViewRay ray = view.unproject(event.position());
    const auto hit = castSight(*authoring_.shownWorld(), ray.origin, ray.direction, 2e7);
    pointed_ = hit ? std::optional(ground->standingOn(*hit)) : std::nullopt;
    viewport_.update();
    return false;
}

void AreaLayer::mouseLeave() {
    if (std::exchange(pointed_, std::nullopt)) {
        viewport_.update();
    }
}

QString AreaLayer::words() const {
    if (!pointed_ || !authoring_.isEditing() || authoring_.isDragging() || authoring_.isPlacing()) {
        return {};
    }
    const AreaStack stack = areasAt(*authoring_.level(), *pointed_);
    QStringList lines{stack.areas().empty() ? tr("Outside all reborn areas") : tr("Reborn areas here, top first:")};
    lines << areaStackLines(stack, authoring_.project()->constants.reborn);
    if (authoring_.ground() != nullptr && !authoring_.ground()->canRecordAt(*pointed_)) {
        lines << tr("No safe point can be recorded on this spot.");
    }
    return lines.join('\n');
}

void AreaLayer::paintOverlay(QPainter& painter, const Projection& view) {
    const QString text = words();
    if (text.isEmpty()) {
        return;
    }
    const Constants& constants = authoring_.project()->constants;
    const AreaStack stack = areasAt(*authoring_.level(), *pointed_);
    const Vec3 foot = raised(*pointed_, -constants.character.capsuleHalfHeightCm);
    if (const auto line = stack.lookAt()
                              ? view.project(foot, stepTowards(foot, *stack.lookAt(), 50 * view.cmPerPixelAt(foot)))
                              : std::nullopt) {
        painter.setPen(QPen(kindColor(ObjectKind::RebornArea), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(*line);
        for (const int turnDeg : {150, -150}) {
            painter.drawLine(QLineF::fromPolar(10, line->angle() + turnDeg).translated(line->p2()));
        }
    }
    paintCard(painter, view, {view.size.width() - 8, view.size.height() - 8}, Qt::AlignRight | Qt::AlignBottom, text,
              rivalOfTop(stack) != nullptr ? colors::warning
              : stack.areas().empty()      ? colors::faint
                                           : kindColor(ObjectKind::RebornArea));
}

} // namespace waygate
