#include "editor/session/model/episode_extent.h"

namespace waygate {

TimeRange extentOf(const Episode& episode, const Report& report, Millis recordEndMs) {
    constexpr Millis shownOfEndlessCoverMs = 3000;
    TimeRange range{episode.startMs, episode.outcome == Outcome::Unfinished ? recordEndMs : episode.startMs};
    const auto include = [&](Millis timeMs) {
        range = {std::min(range.fromMs, timeMs), std::max(range.toMs, std::min(timeMs, recordEndMs))};
    };
    const auto includeAll = [&](const std::vector<Evidence>& evidence) {
        for (const Evidence& item : evidence) {
            include(item.timeMs);
        }
    };
    includeAll(episode.evidence);
    for (const std::size_t index : episode.findings) {
        includeAll(report.findings[index].evidence);
        include(report.findings[index].atMs.value_or(episode.startMs));
    }
    if (episode.party) {
        include(episode.party->fromMs);
        include(episode.party->toMs);
    }
    const Millis lastLineMs = range.toMs;
    for (const MaskSpan& span : episode.masks) {
        if (span.own || !span.toMs) {
            include(span.toMs.value_or(lastLineMs + shownOfEndlessCoverMs));
        }
    }
    return range;
}

} // namespace waygate
