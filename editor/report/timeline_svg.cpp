#include "editor/report/timeline_svg.h"

#include "editor/base/clock_text.h"
#include "editor/base/escaping.h"
#include "editor/session/model/episode_extent.h"
#include "editor/session/model/verdict.h"
#include "runtime/base/numbers.h"

namespace waygate {
namespace {

constexpr double titleWidthPx = 150;
constexpr double plotWidthPx = 890;
constexpr double rowHeightPx = 22;
constexpr double letterWidthPx = 6.3;
constexpr double crowdingPx = 5;
constexpr std::size_t mostPlayersDrawn = 8;
constexpr std::size_t mostItemsDrawn = 2500;
constexpr std::size_t longestLabelBytes = 160;

std::string px(double value) {
    return formatNumber(std::round(value * 10) / 10);
}

TimeRange withMargin(TimeRange range) {
    const Millis marginMs = std::max<Millis>((range.toMs - range.fromMs) / 20, 20);
    return {range.fromMs - marginMs, range.toMs + marginMs};
}

/// 1, 2 or 5 times a power of ten.
Millis tickStepMs(Millis rangeMs) {
    constexpr Millis mostTicks = 9;
    for (Millis power = 1;; power *= 10) {
        for (const Millis factor : {1, 2, 5}) {
            if (power * factor * mostTicks >= rangeMs) {
                return power * factor;
            }
        }
    }
}

std::string_view toneClass(Tone tone) {
    constexpr std::array<std::string_view, 5> classes{" faint", "", " good", " warning", " error"};
    return classes.at(static_cast<std::size_t>(tone));
}

class SvgPainter {
public:
    SvgPainter(const Timeline& timeline, TimeRange range, const PageWords& words)
        : timeline_(timeline), range_(range), words_(words) {}

    void paintPlayer(const std::string& player, std::uint16_t source) {
        label(0, "player", words_(Text("page.player", "{player}").with("player", player)));
        y_ += rowHeightPx;
        for (const Lane* lane : timeline_.lanes()) {
            if (lane->source == source) {
                paintLane(*lane);
            }
        }
    }

    std::string finish() && {
        std::string svg =
            "<svg role=\"img\" viewBox=\"0 0 " + px(titleWidthPx + plotWidthPx) + " " + px(y_ + 4) + "\">";
        const Millis stepMs = tickStepMs(range_.toMs - range_.fromMs);
        for (Millis tickMs = (range_.fromMs / stepMs + (range_.fromMs > 0 ? 1 : 0)) * stepMs; tickMs < range_.toMs;
             tickMs += stepMs) {
            const std::string x = px(xOf(tickMs));
            svg.append("<path class=\"tick\" d=\"M").append(x).append(" 16V").append(px(y_)).append("\"/>");
            constexpr double halfLabelPx = 32;
            if (xOf(tickMs) + halfLabelPx < titleWidthPx + plotWidthPx) {
                svg.append("<text class=\"time\" x=\"")
                    .append(x)
                    .append("\" y=\"11\">")
                    .append(clockText(tickMs))
                    .append("</text>");
            }
        }
        return svg + body_ + "</svg>";
    }

private:
    [[nodiscard]] double msPerPx() const { return static_cast<double>(range_.toMs - range_.fromMs) / plotWidthPx; }
    [[nodiscard]] double xOf(Millis timeMs) const {
        return titleWidthPx +
               static_cast<double>(std::clamp(timeMs, range_.fromMs, range_.toMs) - range_.fromMs) / msPerPx();
    }

    void label(double x, std::string_view style, const std::string& markup) {
        body_.append("<text class=\"")
            .append(style)
            .append("\" x=\"")
            .append(px(x))
            .append("\" y=\"")
            .append(px(y_ + 15));
        body_.append("\">").append(markup).append("</text>");
    }

    /// Empty if it is too long to show.
    [[nodiscard]] std::string nameOfBlock(const TimelineBlock& block) const {
        const std::string name = words_(block.count == 1 ? timeline_.label(block.item)
                                                         : Text("page.crowd", "{first} and {more} more")
                                                               .with("first", timeline_.label(block.item))
                                                               .with("more", block.count - 1));
        return name.size() > longestLabelBytes ? "" : name;
    }

    void paintShape(const Lane& lane, const TimelineBlock& block, const std::string& name, bool mark) {
        const TimelineItem& item = block.item;
        const double x = xOf(item.fromMs);
        const Millis toMs = std::min(item.toMs, timeline_.endMs());
        body_.append("<path class=\"")
            .append(nameOf(lane.kind))
            .append(mark ? " mark" : "")
            .append(toneClass(item.tone));
        body_.append("\" d=\"M").append(px(x)).append(" ").append(px(y_ + (mark ? 5 : 3)));
        body_.append(mark ? "l5 6l-5 6l-5-6z" : "H" + px(std::max(xOf(toMs) - 1, x + 2)) + "v16H" + px(x) + "z");
        body_.append("\"><title>").append(name).append(" · ").append(clockText(item.fromMs));
        body_.append(mark ? "" : " · " + words_(durationWords(toMs - item.fromMs))).append("</title></path>");
    }

    static double widthPxOf(const std::string& name) {
        return static_cast<double>(columnsOf(name)) * letterWidthPx + 8;
    }

    void paintLane(const Lane& lane) {
        const auto visible = [&](const ItemRow& row) {
            std::vector<TimelineBlock> blocks = row.blocks(range_.fromMs, range_.toMs, msPerPx() * crowdingPx);
            blocks.resize(std::min(blocks.size(), itemsLeft_));
            itemsLeft_ -= blocks.size();
            return blocks;
        };
        const std::vector<TimelineBlock> backdrop = visible(lane.backdrop);
        const std::vector<TimelineBlock> spans = visible(lane.spans);
        const std::vector<TimelineBlock> marks = visible(lane.marks);
        if (spans.empty() && marks.empty()) {
            return;
        }
        label(10, "lane", words_(lane.title()));
        for (const TimelineBlock& block : backdrop) {
            paintShape(lane, block, nameOfBlock(block), false);
        }
        for (const TimelineBlock& block : spans) {
            const std::string name = nameOfBlock(block);
            paintShape(lane, block, name, false);
            const double x = xOf(block.item.fromMs) + (marks.empty() ? 4 : 9);
            if (x + widthPxOf(name) <=
                std::min(xOf(std::min(block.item.toMs, timeline_.endMs())), firstMarkAfter(marks, x))) {
                label(x, "inside", name);
            }
        }
        for (const TimelineBlock& block : marks) {
            const std::string name = nameOfBlock(block);
            paintShape(lane, block, name, true);
            const double x = xOf(block.item.fromMs) + 9;
            const bool clear = std::ranges::none_of(spans, [&](const TimelineBlock& span) {
                return xOf(span.item.toMs) > x && xOf(span.item.fromMs) < x + widthPxOf(name);
            });
            if (clear && x + widthPxOf(name) <= firstMarkAfter(marks, x - 8)) {
                label(x, "beside", name);
            }
        }
        y_ += rowHeightPx;
    }

    [[nodiscard]] double firstMarkAfter(const std::vector<TimelineBlock>& marks, double x) const {
        const auto next =
            std::ranges::find_if(marks, [&](const TimelineBlock& mark) { return xOf(mark.item.fromMs) > x; });
        return next == marks.end() ? titleWidthPx + plotWidthPx : xOf(next->item.fromMs);
    }

    const Timeline& timeline_;
    TimeRange range_;
    const PageWords& words_;
    std::string body_;
    double y_ = 16;
    std::size_t itemsLeft_ = mostItemsDrawn;
};

} // namespace

std::string timelineSvg(const Timeline& timeline, const Report& report, const Episode& episode,
                        const PageWords& words) {
    SvgPainter painter(timeline, withMargin(extentOf(episode, report, timeline.endMs())), words);
    painter.paintPlayer(episode.player, episode.source);
    std::size_t drawn = 1;
    for (std::size_t source = 0; episode.party && source < report.sources.size() && drawn < mostPlayersDrawn;
         ++source) {
        const std::string& player = report.sources[source].player;
        if (source != episode.source && std::ranges::count(episode.party->members, player) > 0) {
            painter.paintPlayer(player, static_cast<std::uint16_t>(source));
            ++drawn;
        }
    }
    return std::move(painter).finish();
}

std::string_view timelineStyle() {
    return "svg{width:100%;margin:12px 0;font-size:11px}svg text{fill:var(--dim);pointer-events:none}"
           "svg .player{fill:var(--text);font-weight:600;font-size:12px}svg .inside{fill:#10131a}"
           "svg .time{text-anchor:middle}svg path{fill:#93a1b8}svg .tick{stroke:var(--line);fill:none}"
           "svg .black{fill:#8f74e0}svg .loading{fill:#3f8ee8}svg .seamless{fill:#27b0a4}svg .sequence{fill:#d98ac0}"
           "svg .mark{stroke:var(--card)}svg .faint{opacity:.18}svg .good{fill:#5fc283}svg .warning{fill:#f2b44b}"
           "svg .error{fill:#ff6b66}";
}

} // namespace waygate
