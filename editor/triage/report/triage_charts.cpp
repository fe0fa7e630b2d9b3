#include "editor/triage/report/triage_charts.h"

#include "editor/session/model/terms.h"
#include "editor/triage/model/mending.h"
#include "editor/triage/report/triage_tables.h"
#include "editor/triage/report/triage_words.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace waygate {
namespace {

constexpr std::size_t mostBars = 15;

std::string tenths(double number) {
    return formatNumber(std::round(number * 10) / 10);
}

std::string barMarkup(double share, std::string_view style) {
    return "<i class=\"" + std::string(style) + "\" style=\"width:" + tenths(100 * share) + "%\"></i>";
}

std::string barRow(const std::string& label, const std::string& bars, const std::string& value) {
    return "\n<span>" + label + "</span><span class=\"track\">" + bars + "</span><span>" + value + "</span>";
}

std::string barChart(const std::string& rows, const std::string& caption) {
    return rows.empty()
               ? ""
               : "<figure><div class=\"bars\">" + rows + "</div><figcaption>" + caption + "</figcaption></figure>";
}

/// One level from above, as Unreal's top view has it: X to the right, and Y down.
class LevelMap {
public:
    LevelMap(const Triage& triage, std::span<const std::size_t> spots) : triage_(triage), spots_(spots) {
        constexpr double marginCm = 3000;
        Bounds bounds;
        for (const std::size_t index : spots) {
            bounds.add(triage.hotSpots[index].position);
        }
        middle_ = bounds.center();
        pxPerCm_ = std::min((widthPx - 80) / (bounds.size().x + 2 * marginCm),
                            (heightPx - 80) / (bounds.size().y + 2 * marginCm));
    }

    std::string draw(const Project& project, const PageWords& words) && {
        svg_ = "<svg role=\"img\" viewBox=\"0 0 " + tenths(widthPx) + " " + tenths(heightPx) + "\">";
        if (const Level* level = levelNamed(project, triage_.hotSpots[spots_.front()].level)) {
            drawLevel(project, *level, words);
        }
        const auto most = static_cast<double>(triage_.hotSpots[spots_.front()].sessions);
        for (const std::size_t index : spots_) {
            const HotSpot& spot = triage_.hotSpots[index];
            const double radiusPx = 8 + 16 * std::sqrt(static_cast<double>(spot.sessions) / most);
            svg_ += groupAt(spot.position, nameOf(spot.kind), words(hotSpotWords(spot))) + "<circle r=\"" +
                    tenths(radiusPx) + "\"/><text y=\"4\">" + std::to_string(index + 1) + "</text></g>";
        }
        const double scaleCm = std::pow(10, std::floor(std::log10(widthPx / 3 / pxPerCm_)));
        return svg_ + "<path class=\"scale\" d=\"M12 20v5h" + tenths(scaleCm * pxPerCm_) +
               "v-5\"/><text x=\"12\" y=\"15\">" + tenths(scaleCm / 100) + " m</text></svg>";
    }

private:
    static constexpr double widthPx = 500;
    static constexpr double heightPx = 360;

    [[nodiscard]] Vec3 pixelOf(Vec3 point) const {
        return (point - middle_) * pxPerCm_ + Vec3{widthPx / 2, heightPx / 2, 0};
    }

    [[nodiscard]] bool isNear(Vec3 point, double reachCm) const {
        return std::abs(point.x - middle_.x) - reachCm < widthPx / 2 / pxPerCm_ &&
               std::abs(point.y - middle_.y) - reachCm < heightPx / 2 / pxPerCm_;
    }

    [[nodiscard]] std::string groupAt(Vec3 point, std::string_view style, const std::string& title) const {
        return "\n<g class=\"" + std::string(style) + "\" transform=\"translate(" + tenths(pixelOf(point).x) + " " +
               tenths(pixelOf(point).y) + ")\"><title>" + title + "</title>";
    }

    void drawBox(const Box& box, std::string_view style, const std::string& title) {
        const Vec3 size = box.size * pxPerCm_;
        svg_ += groupAt(box.center, style, title) + "<rect x=\"" + tenths(-size.x / 2) + "\" y=\"" +
                tenths(-size.y / 2) + "\" width=\"" + tenths(size.x) + "\" height=\"" + tenths(size.y) +
                "\" transform=\"rotate(" + tenths(box.yawDeg) + ")\"/></g>";
    }

    void drawLevel(const Project& project, const Level& level, const PageWords& words) {
        constexpr int mostShapes = 1500;
        int shapes = 0;
        const auto add = [&](const Box& box, std::string_view style, const std::string& id) {
            if (isNear(box.center, box.size.x + box.size.y) && ++shapes <= mostShapes) {
                drawBox(box, style, words(verbatim(id)));
            }
        };
        for (const Geometry& piece : level.geometry) {
            if (piece.box && !piece.movable) {
                add(*piece.box, "ground", piece.id);
            }
        }
        shapes = 0;
        for (const RebornArea& area : level.rebornAreas) {
            add(area.box, "area", area.id);
        }
        shapes = 0;
        forEachNodeLeadingTo(project, level.id, [&](const Level& /*own*/, const Node& node) {
            add({node.target->position, {5 / pxPerCm_, 5 / pxPerCm_, 0}, 45}, "target", node.id);
        });
    }

    const Triage& triage_;
    std::span<const std::size_t> spots_;
    Vec3 middle_;
    double pxPerCm_ = 1;
    std::string svg_;
};

} // namespace

std::string groupChart(const Triage& triage, const PageWords& words) {
    const auto groups = std::span(triage.groups).first(std::min(triage.groups.size(), mostBars));
    double most = 1e-9;
    for (const FindingGroup& group : groups) {
        most = std::max({most, group.sessions.share(), group.before.share()});
    }
    std::string rows;
    for (const FindingGroup& group : groups) {
        rows +=
            barRow("<a href=\"#group" + std::to_string(&group - groups.data() + 1) + "\">" +
                       words(termFor(group.code)) + "</a> " + words(placeWords(group)),
                   barMarkup(group.sessions.share() / most, nameOf(group.severity)) +
                       (triage.against ? barMarkup(group.before.share() / most, "before") : ""),
                   words(rateWords(group.sessions)) + (group.change ? " · " + words(changeWords(*group.change)) : ""));
    }
    return barChart(rows,
                    words(inSequence(Text("triage.chart.groups", "The share of sessions that each group struck."),
                                     triage.against ? Text("triage.chart.before", "The thin bar is the older build.")
                                                    : Message())));
}

std::string teleportChart(const Triage& triage, const PageWords& words) {
    const auto uses = std::span(triage.teleports).first(std::min(triage.teleports.size(), mostBars));
    Millis mostMs = 1;
    for (const TeleportUse& use : uses) {
        mostMs = std::max({mostMs, use.p95Ms.value_or(0), use.medianBeforeMs.value_or(0)});
    }
    const auto bar = [&](std::optional<Millis> ms, std::string_view style) {
        return barMarkup(static_cast<double>(ms.value_or(0)) / static_cast<double>(mostMs), style);
    };
    std::string rows;
    for (const TeleportUse& use : uses) {
        if (use.medianMs && use.p95Ms) {
            rows += barRow(words(teleportWords(use.teleportId, use.node)),
                           bar(use.p95Ms, "tail") + bar(use.medianMs, "median") +
                               (use.medianBeforeMs ? bar(use.medianBeforeMs, "before") : ""),
                           words(durationWords(*use.medianMs)) + " / " + words(durationWords(*use.p95Ms)) +
                               (use.change ? " · " + words(changeWords(*use.change)) : ""));
        }
    }
    return barChart(rows,
                    words(inSequence(Text("triage.chart.teleports", "The median time, and paler, the 95th percentile."),
                                     triage.against ? Text("triage.chart.before", "The thin bar is the older build.")
                                                    : Message())));
}

std::string hotSpotMaps(const Triage& triage, const Project& project, const PageWords& words) {
    constexpr std::size_t mostSpots = 100;
    std::map<std::string, std::vector<std::size_t>> byLevel;
    for (std::size_t index = 0; index < std::min(triage.hotSpots.size(), mostSpots); ++index) {
        byLevel[triage.hotSpots[index].level].push_back(index);
    }
    std::string maps;
    for (const auto& [level, spots] : byLevel) {
        maps += "<figure>" + LevelMap(triage, spots).draw(project, words) + "<figcaption><b>" + words(verbatim(level)) +
                "</b> " +
                words(Text("triage.chart.map",
                           "From above. Falls are red, stalls amber, reborn areas green and targets blue.")) +
                "</figcaption></figure>";
    }
    return maps.empty() ? "" : "<div class=\"maps\">" + maps + "</div>";
}

std::string_view chartStyle() {
    return "figure{margin:8px 0 16px}figcaption{color:var(--dim);font-size:12px;margin-top:4px}"
           ".bars{display:grid;grid-template-columns:fit-content(40%) 1fr auto;gap:5px 14px;align-items:center}"
           ".track{position:relative;height:19px}"
           ".track i{position:absolute;top:2px;height:12px;border-radius:2px;background:var(--link);"
           "print-color-adjust:exact}"
           ".track .error{background:var(--error)}.track .warning{background:var(--warning)}.track .tail{opacity:.3}"
           ".track .before{top:15px;height:4px;background:var(--dim)}"
           ".maps{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(400px,100%),1fr));gap:16px}"
           ".maps svg{background:var(--page);border-radius:6px;font-size:11px;fill:var(--text)}"
           ".maps g text{text-anchor:middle;fill:var(--card);font-weight:600}"
           ".fall circle{fill:var(--error);opacity:.85}.stall circle{fill:var(--warning);opacity:.85}"
           ".ground{fill:var(--dim);opacity:.2}.area{fill:#3aa76d;fill-opacity:.12;stroke:#3aa76d}"
           ".target{fill:var(--link)}.scale{fill:none;stroke:var(--text)}";
}

} // namespace waygate
