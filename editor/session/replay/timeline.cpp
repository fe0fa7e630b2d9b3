#include "editor/session/replay/timeline.h"

#include "editor/session/model/finding_table.h"
#include "editor/session/replay/lane_writer.h"

#include <set>

namespace waygate {
namespace {

Tone toneOf(Severity severity) {
    return severity == Severity::Error ? Tone::Error : Tone::Warning;
}

std::uint32_t episodeLabel(LaneStore& store, const Episode& episode) {
    const std::string& ownName = episode.kind == Mover::Travel ? episode.level : episode.reason;
    std::vector<std::string_view> words;
    if (episode.mode) {
        words.push_back(nameOf(*episode.mode));
    } else if (episode.rebornSource) {
        words.push_back(nameOf(*episode.rebornSource));
    } else if (episode.kind == Mover::Teleport && episode.maskPath && episode.maskPath != MaskPath::Unknown) {
        words.push_back(nameOf(*episode.maskPath));
    } else if (ownName.empty()) {
        words.push_back(nameOf(episode.kind));
    }
    if (episode.outcome != Outcome::Completed && episode.outcome != Outcome::Unknown) {
        words.push_back(nameOf(episode.outcome));
    }
    return store.phrase(ownName, words);
}

/// An episode whose end is not known is drawn as far as its lines go.
Millis drawnEndMs(const Episode& episode) {
    if (episode.outcome == Outcome::Unknown && !episode.evidence.empty()) {
        return episode.evidence.back().timeMs;
    }
    return episode.endMs.value_or(neverMs);
}

void addEpisode(LaneStore& store, const Report& report, std::uint32_t index) {
    const Episode& episode = report.episodes[index];
    Tone tone = episode.outcome == Outcome::Failed ? Tone::Warning : Tone::Plain;
    for (const std::size_t finding : episode.findings) {
        tone = std::max(tone, toneOf(report.findings[finding].severity));
    }
    Lane& lane = episode.kind == Mover::Travel || episode.kind == Mover::Join
                     ? store.lane(episode.source, LaneKind::Travel)
                     : store.lane(episode.source, LaneKind::Episodes, nameOf(episode.kind));
    const TimelineItem item{episode.startMs, drawnEndMs(episode), index, episodeLabel(store, episode), tone};
    (item.toMs > item.fromMs ? lane.spans : lane.marks).add(item);
}

void addHold(LaneStore& store, const Hold& hold, std::set<std::string>& blackOwners) {
    // A rule may capture a counter as the owner; past this many, the rest share one lane.
    constexpr std::size_t mostBlackLanes = 12;
    const std::uint16_t source = hold.raised.source;
    const auto item = [&](std::uint32_t label) {
        return TimelineItem{hold.raised.timeMs, hold.lowered ? hold.lowered->timeMs : neverMs,
                            static_cast<std::uint32_t>(hold.raised.eventIndex), label};
    };
    if (!hold.cover) {
        store.lane(source, LaneKind::Lock).spans.add(item(store.word(hold.owner)));
    } else if (hold.cover == Cover::Seamless) {
        store.lane(source, LaneKind::Seamless).spans.add(item(store.label(Text("item.seamless", "seamless mask"))));
    } else if (hold.cover == Cover::Loading) {
        const bool promoted = hold.raised.kind == EventKind::LoadingPromoted;
        store.lane(source, LaneKind::Loading)
            .spans.add(item(
                store.label(promoted ? Text("item.promoted", "Loading, promoted") : Text("item.loading", "Loading"))));
    } else {
        if (blackOwners.size() < mostBlackLanes) {
            blackOwners.insert(hold.owner);
        }
        Lane& lane = store.lane(source, LaneKind::Black, blackOwners.contains(hold.owner) ? hold.owner : "");
        lane.spans.add(item(store.label(Text("item.black", "black"))));
        if (const auto& fade = hold.fadingIn) {
            lane.marks.add({fade->timeMs, fade->timeMs, static_cast<std::uint32_t>(fade->eventIndex),
                            store.label(Text("item.fade_in", "fading in"))});
        }
    }
}

void addFinding(LaneStore& store, const Report& report, std::uint32_t index) {
    const Finding& finding = report.findings[index];
    if (!finding.source || !finding.atMs) {
        return;
    }
    Lane& lane = store.lane(*finding.source, LaneKind::Findings);
    lane.marks.add({*finding.atMs, *finding.atMs, index, store.word(finding.code), toneOf(finding.severity)});
    if (finding.episode && finding.code == specOf(FindingCode::UnmaskedStreaming).name) {
        const Episode& episode = report.episodes[*finding.episode];
        lane.spans.add({*finding.atMs, episode.groundConfirmedMs.value_or(episode.endMs.value_or(neverMs)), index,
                        store.label(Text("item.uncovered_wait", "uncovered wait")), Tone::Warning});
    }
}

} // namespace

Timeline::Timeline() : store_(std::make_unique<LaneStore>()) {}

Timeline::Timeline(const Recording& recording, const Report& report) : Timeline() {
    for (const Event& event : recording.events) {
        append(event);
    }
    setReport(report);
}

Timeline::Timeline(Timeline&& other) noexcept = default;
Timeline& Timeline::operator=(Timeline&& other) noexcept = default;
Timeline::~Timeline() = default;

void Timeline::append(const Event& event) {
    while (writers_.size() <= event.source) {
        writers_.emplace_back(*store_, static_cast<std::uint16_t>(writers_.size()));
    }
    startMs_ = eventCount_ == 0 ? event.timeMs : std::min(startMs_, event.timeMs);
    endMs_ = eventCount_ == 0 ? event.timeMs : std::max(endMs_, event.timeMs);
    writers_[event.source].write(event, eventCount_++);
}

void Timeline::setReport(const Report& report) {
    for (const LaneKind kind : {LaneKind::Episodes, LaneKind::Findings, LaneKind::Travel, LaneKind::Black,
                                LaneKind::Seamless, LaneKind::Lock}) {
        store_->remove(kind);
    }
    store_->removeSpans(LaneKind::Loading);
    std::set<std::string> blackOwners;
    for (const Hold& hold : report.holds) {
        addHold(*store_, hold, blackOwners);
    }
    for (std::uint32_t index = 0; index < report.episodes.size(); ++index) {
        addEpisode(*store_, report, index);
    }
    for (std::uint32_t index = 0; index < report.findings.size(); ++index) {
        addFinding(*store_, report, index);
    }
}

std::vector<const Lane*> Timeline::lanes() const {
    std::vector<const Lane*> all;
    for (const auto& [key, lane] : store_->lanes()) {
        all.push_back(&lane);
    }
    // Teleports come before the other kinds of episode, and the teleport's black before other owners'.
    std::ranges::stable_sort(all, {}, [](const Lane* lane) {
        const auto mover = enumNamed<Mover>(lane->owner);
        return std::tuple(lane->source, lane->kind, !mover, mover);
    });
    return all;
}

const Message& Timeline::label(const TimelineItem& item) const {
    return store_->labelAt(item.label);
}

} // namespace waygate
