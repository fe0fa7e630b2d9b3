#include "editor/session/replay/lane.h"

#include <algorithm>

namespace waygate {
namespace {

Message episodeLaneTitle(std::string_view kind) {
    switch (enumNamed<Mover>(kind).value_or(Mover::Teleport)) {
    case Mover::Reborn: return Text("lane.reborns", "Reborns");
    case Mover::Blink: return Text("lane.blinks", "Blinks");
    case Mover::Move: return Text("lane.moves", "Moves");
    default: return Text("lane.teleports", "Teleports");
    }
}

void keepListed(std::vector<std::size_t>& indices, std::size_t index, bool listed) {
    const auto place = std::ranges::lower_bound(indices, index);
    const bool present = place != indices.end() && *place == index;
    if (listed && !present) {
        indices.insert(place, index);
    } else if (!listed && present) {
        indices.erase(place);
    }
}

} // namespace

std::size_t ItemRow::add(const TimelineItem& item) {
    TimelineItem& added = items_.emplace_back(item);
    added.fromMs = items_.size() > 1 ? std::max(item.fromMs, items_[items_.size() - 2].fromMs) : item.fromMs;
    added.toMs = std::max(item.toMs, added.fromMs);
    reachMs_.push_back(reachMs_.empty() ? added.toMs : std::max(reachMs_.back(), added.toMs));
    if (item.tone >= Tone::Warning) {
        restyle(items_.size() - 1, item.tone, item.label);
    }
    return items_.size() - 1;
}

void ItemRow::close(std::size_t index, Millis toMs) {
    items_[index].toMs = std::max(toMs, items_[index].fromMs);
    for (std::size_t at = index; at < items_.size(); ++at) {
        reachMs_[at] = at == 0 ? items_[at].toMs : std::max(reachMs_[at - 1], items_[at].toMs);
    }
}

void ItemRow::restyle(std::size_t index, Tone tone, std::uint32_t label) {
    items_[index].tone = tone;
    items_[index].label = label;
    keepListed(warnings_, index, tone == Tone::Warning);
    keepListed(errors_, index, tone == Tone::Error);
}

TimelineBlock ItemRow::crowd(std::size_t first, std::size_t end) const {
    TimelineBlock block{items_[first], end - first};
    for (const std::vector<std::size_t>* grave : {&warnings_, &errors_}) {
        if (const auto found = std::ranges::lower_bound(*grave, first); found != grave->end() && *found < end) {
            block.item = items_[*found];
        }
    }
    block.item.fromMs = items_[first].fromMs;
    block.item.toMs = std::max(items_[first].toMs, items_[end - 1].toMs);
    return block;
}

std::vector<TimelineBlock> ItemRow::blocks(Millis fromMs, Millis toMs, double resolutionMs) const {
    const auto stepMs = static_cast<Millis>(std::clamp(resolutionMs, 1.0, 1e15));
    const auto isWide = [&](const TimelineItem& item) { return item.toMs >= item.fromMs + stepMs; };
    std::vector<TimelineBlock> result;
    auto next = items_.begin() + (std::ranges::lower_bound(reachMs_, fromMs) - reachMs_.begin());
    while (next != items_.end() && next->fromMs <= toMs) {
        auto end = next + 1;
        // Crowds are cut at multiples of the step, so that they hold still while the view scrolls.
        const Millis cutMs = next->fromMs - ((next->fromMs % stepMs) + stepMs) % stepMs + stepMs;
        if (!isWide(*next) && end != items_.end() && end->fromMs < cutMs) {
            end = std::ranges::lower_bound(end, items_.end(), cutMs, {}, &TimelineItem::fromMs);
            end -= isWide(*(end - 1)) ? 1 : 0;
        }
        const TimelineBlock block = end - next == 1 ? TimelineBlock{*next}
                                                    : crowd(static_cast<std::size_t>(next - items_.begin()),
                                                            static_cast<std::size_t>(end - items_.begin()));
        if (block.item.toMs >= fromMs) {
            result.push_back(block);
        }
        next = end;
    }
    return result;
}

Message Lane::title() const {
    static constexpr std::array titles{Text("lane.episodes", "Episodes"),
                                       Text("lane.findings", "Findings"),
                                       Text("lane.travel", "Map travel"),
                                       Text("lane.phase", "Phase"),
                                       Text("lane.black", "Black"),
                                       Text("lane.loading", "Loading"),
                                       Text("lane.seamless", "Seamless mask"),
                                       Text("lane.lock", "Lock"),
                                       Text("lane.streaming", "Streaming"),
                                       Text("lane.probe", "Ground probe"),
                                       Text("lane.sequence", "Sequences"),
                                       Text("lane.load_done", "LoadDone"),
                                       Text("lane.network", "Messages"),
                                       Text("lane.faults", "Faults")};
    static_assert(titles.size() == enumNames(LaneKind{}).size());
    if (kind == LaneKind::Episodes) {
        return episodeLaneTitle(owner);
    }
    const Message name = titles.at(static_cast<std::size_t>(kind));
    return owner.empty() ? name : Text("lane.owned", "{lane}: {owner}").with("lane", name).with("owner", owner);
}

} // namespace waygate
