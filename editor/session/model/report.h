#pragma once

#include "editor/session/model/episode.h"
#include "editor/session/model/finding.h"
#include "editor/session/model/hold.h"
#include "editor/session/model/player_end_state.h"
#include "runtime/events/event.h"

#include <algorithm>
#include <map>

namespace waygate {

/// Something that a record cannot tell, most often because a kind of line never occurs in it.
struct BlindSpot {
    std::uint16_t source = 0;
    Message message;
    std::vector<EventKind> rules; ///< a rule for one of these would tell it

    bool operator==(const BlindSpot&) const = default;
};

struct LogSummary {
    std::string file;
    std::string encoding;
    std::int64_t lines = 0;
    std::int64_t warnings = 0;
    std::int64_t errors = 0;
    Millis offsetMs = 0;             ///< added to its clock to line it up with the others
    std::int64_t scriptWarnings = 0; ///< by the script's own level, where the engine's verbosity is lower
    std::int64_t scriptErrors = 0;
    std::string build;

    bool operator==(const LogSummary&) const = default;
};

struct ExplorationSummary {
    std::int64_t runs = 0;
    std::uint64_t seed = 0;
    std::map<std::string, std::int64_t> faults;                          ///< how often each kind was injected
    std::map<std::string, std::map<std::string, std::int64_t>> coverage; ///< as coverage["flows"]["fly"]

    bool operator==(const ExplorationSummary&) const = default;
};

/// What every command reports. The analyser fills the first five members, and each command what it knows besides.
struct Report {
    std::vector<EventSource> sources;
    std::vector<Episode> episodes; ///< in order of start
    std::vector<Finding> findings; ///< the analyser's are in order of time
    std::vector<BlindSpot> blindSpots;
    std::vector<Hold> holds; ///< by source, in the order of their events

    std::vector<PlayerEndState> players;
    std::vector<LogSummary> logs;
    std::int64_t passedOver = 0; ///< files among the logs that are named like none
    std::optional<ExplorationSummary> exploration;
    Message summary; ///< replaces the headline, if it is not empty

    [[nodiscard]] std::size_t count(Severity severity) const {
        return static_cast<std::size_t>(std::ranges::count_if(findings, [&](const Finding& finding) {
            return finding.severity == severity && finding.accepted.empty();
        }));
    }
    /// Whether the command fails. In a comparison, only an error that is new or more frequent counts.
    [[nodiscard]] bool hasErrors() const {
        return std::ranges::any_of(findings, [](const Finding& finding) {
            const FindingChange change = finding.change.value_or(FindingChange::New);
            return finding.severity == Severity::Error &&
                   (change == FindingChange::New || change == FindingChange::More);
        });
    }
    bool operator==(const Report&) const = default;
};

} // namespace waygate
