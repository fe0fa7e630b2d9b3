#include "editor/session/model/mask_summary.h"

#include <algorithm>
#include <map>

namespace waygate {

std::vector<MaskPathSummary> summariseMaskPaths(std::span<const Episode> episodes) {
    std::map<MaskPath, std::pair<std::size_t, std::vector<Millis>>> byPath;
    for (const Episode& episode : episodes) {

        if (episode.kind != Mover::Teleport || !episode.maskPath || episode.cameToNothing()) {
            continue;
        }
        auto& [count, durationsMs] = byPath[*episode.maskPath];
        ++count;
        if (episode.endMs && episode.outcome != Outcome::Unknown) {
            durationsMs.push_back(*episode.durationMs());
        }
    }
    std::vector<MaskPathSummary> rows;
    for (auto& [path, found] : byPath) {
        auto& [count, durationsMs] = found;
        MaskPathSummary& row = rows.emplace_back(MaskPathSummary{path, count});
        if (!durationsMs.empty()) {
            std::ranges::sort(durationsMs);
            row.medianMs = (durationsMs[(durationsMs.size() - 1) / 2] + durationsMs[durationsMs.size() / 2]) / 2;
            row.worstMs = durationsMs.back();
        }
    }
    return rows;
}

} // namespace waygate
