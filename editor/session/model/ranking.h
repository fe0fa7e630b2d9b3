#pragma once

#include "editor/session/model/report.h"

namespace waygate {

/// The severity of the episode's gravest finding.
std::optional<Severity> severityOf(const Episode& episode, const Report& report);

/// The first episode with the gravest finding. Among equals, a teleport comes before the other kinds.
std::optional<std::size_t> gravestEpisode(const Report& report);

/// Up to `most` episodes, chosen in the same way, in order of start.
std::vector<std::size_t> notableEpisodes(const Report& report, std::size_t most);

} // namespace waygate
