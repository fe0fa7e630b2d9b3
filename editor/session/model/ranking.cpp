#include "editor/session/model/ranking.h"

#include <numeric>

namespace waygate {

std::optional<Severity> severityOf(const Episode& episode, const Report& report) {
    std::optional<Severity> gravest;
    for (const std::size_t finding : episode.findings) {
        gravest = std::max(gravest, std::optional(report.findings[finding].severity));
    }
    return gravest;
}

std::optional<std::size_t> gravestEpisode(const Report& report) {
    const std::vector<std::size_t> gravest = notableEpisodes(report, 1);
    return gravest.empty() ? std::nullopt : std::optional(gravest.front());
}

std::vector<std::size_t> notableEpisodes(const Report& report, std::size_t most) {
    std::vector<std::size_t> chosen(report.episodes.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    if (chosen.size() > most) {
        const auto rank = [&](std::size_t index) {
            const Episode& episode = report.episodes[index];
            return std::tuple(severityOf(episode, report), episode.kind == Mover::Teleport,
                              report.episodes.size() - index);
        };
        std::ranges::nth_element(chosen, chosen.begin() + static_cast<std::ptrdiff_t>(most), std::greater(), rank);
        chosen.resize(most);
        std::ranges::sort(chosen);
    }
    return chosen;
}

} // namespace waygate
