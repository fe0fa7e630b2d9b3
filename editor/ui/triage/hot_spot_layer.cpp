#include "editor/ui/triage/hot_spot_layer.h"

#include "editor/triage/model/mending.h"
#include "editor/ui/theme/icons.h"

#include <QMouseEvent>

namespace waygate {

HotSpotLayer::HotSpotLayer(TriageDesk& desk, LogsWorkspace& logs) : desk_(desk), logs_(logs) {
    const auto redraw = [this] {
        const bool wasEmpty = marks_ && marks_->empty();
        marks_.reset();
        if (desk_.triage() || !wasEmpty) {
            logs_.viewport().refresh();
        }
    };
    connect(&desk, &TriageDesk::changed, this, redraw);
    connect(&desk, &TriageDesk::spotChosen, this, redraw);
    connect(&desk.context(), &EditorContext::levelChanged, this, redraw);
    connect(&desk.context(), &EditorContext::worldsChanged, this, redraw);
}

const std::vector<HotSpotLayer::Mark>& HotSpotLayer::marks() {
    constexpr std::size_t mostDrawn = 100;
    if (marks_) {
        return *marks_;
    }
    marks_.emplace();
    const std::span<const HotSpot> all = desk_.triage() ? desk_.triage()->hotSpots : std::span<const HotSpot>();
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (shown.size() < mostDrawn || index == desk_.chosenSpot()) {
            if (const Level* level = levelNamed(desk_.project(), all[index].level);
                level != nullptr && level->id == desk_.context().levelId()) {
                shown.push_back(index);
            }
        }
    }
    const std::vector<Vec3> feet = shown.empty() ? std::vector<Vec3>() : desk_.markedPlacesOf(shown);
    for (std::size_t place = 0; place < shown.size(); ++place) {
        const double share =
            static_cast<double>(all[shown[place]].sessions) / static_cast<double>(all.front().sessions);
        marks_->push_back({shown[place], feet[place], feet[place] + Vec3{0, 0, 200 + 800 * share}});
    }
    return *marks_;
}

void HotSpotLayer::addToScene(Scene& scene) {
    constexpr double leastRadiusCm = 200;
    constexpr int abovePlaces = 1000;
    for (const Mark& mark : marks()) {
        const HotSpot& spot = desk_.triage()->hotSpots[mark.spot];
        const bool fall = spot.kind == HotSpotKind::Fall;
        const bool chosen = mark.spot == desk_.chosenSpot();
        const QColor color = fall ? colors::error : colors::warning;
        const double radiusCm = std::max(spot.radiusCm, leastRadiusCm);
        scene.shapes.push_back({{(mark.foot + mark.top) * 0.5, {2 * radiusCm, 2 * radiusCm, mark.top.z - mark.foot.z}},
                                withAlpha(color, chosen ? 110 : 70),
                                Finish::Glass,
                                ShapeForm::Cylinder});
        scene.addRing(mark.foot, radiusCm, color, chosen ? 4 : 2);
        scene.addRing(mark.top, radiusCm, chosen ? colors::text : color, 2);
        if (chosen && spot.returnedTo) {
            scene.addArc(mark.foot, *spot.returnedTo, color, 2, true);
        }
        scene.labels.push_back({mark.top, (fall ? tr("Falls: %1") : tr("Stalls: %1")).arg(spot.count), color,
                                themeIcon(fall ? "fall" : "clock", color), chosen ? 2 * abovePlaces : abovePlaces});
    }
}

bool HotSpotLayer::mousePress(const QMouseEvent& event, const Projection& view) {
    constexpr double leastReachPx = 16;
    for (const Mark& mark : logs_.isActive() ? std::span(marks()) : std::span<const Mark>()) {
        const std::optional<QLineF> axis = view.project(mark.foot, mark.top);
        const double reachPx =
            leastReachPx + desk_.triage()->hotSpots[mark.spot].radiusCm / view.cmPerPixelAt(mark.foot);
        if (axis && QRectF(axis->p1(), axis->p2())
                        .normalized()
                        .adjusted(-reachPx, -2 * leastReachPx, reachPx, leastReachPx)
                        .contains(event.position())) {
            desk_.chooseSpot(mark.spot);
            return true;
        }
    }
    return false;
}

} // namespace waygate
