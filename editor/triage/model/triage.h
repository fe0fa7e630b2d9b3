#pragma once

#include "editor/triage/model/play_test.h"
#include "editor/triage/model/statistics.h"

namespace waygate {

struct Project;

/// A line of one session's log.
struct LogExample {
    LogPlace place;
    std::int64_t line = 0; ///< 0 if no line is to blame
    std::string digest;    ///< empty if the log could not be read

    bool operator==(const LogExample&) const = default;
};

struct BuildCount {
    std::string name; ///< empty if the logs do not say
    std::int64_t sessions = 0;

    bool operator==(const BuildCount&) const = default;
};

struct CauseCount {
    Sentence cause;
    std::int64_t count = 0;

    bool operator==(const CauseCount&) const = default;
};

/// The findings of one code at one teleport or, where they have none, in one level.
struct FindingGroup {
    std::string code;
    Severity severity = Severity::Error;
    std::optional<std::int64_t> teleportId;
    std::string level;
    std::string node;    ///< the project's with that teleport id
    Proportion sessions; ///< out of those that asked for the teleport, or else out of all that could be judged
    std::int64_t count = 0;
    std::vector<BuildCount> builds;
    std::vector<CauseCount> causes; ///< the most frequent first
    LogExample example;
    Sentence message; ///< the example's

    // Only in a comparison.
    std::optional<FindingChange> change;
    Proportion before;
    std::optional<double> p;

    /// This one group counts files that gave no session, or only part of one.
    [[nodiscard]] bool isUnreadableLogs() const;

    bool operator==(const FindingGroup&) const = default;
};

enum class PaceChange { Slower, Faster, Same, Unsure };
constexpr auto enumNames(PaceChange /*tag*/) {
    return std::array{"slower", "faster", "same", "unsure"};
}

struct TeleportUse {
    std::optional<std::int64_t> teleportId; ///< absent for all those whose logs give none
    std::string node;
    std::int64_t count = 0;
    std::int64_t refused = 0;  ///< requests that came to nothing; they are not in `count`
    std::int64_t sessions = 0; ///< that asked for it
    std::int64_t timed = 0;    ///< those that completed, on which the times rest
    std::map<MaskPath, std::int64_t> maskPaths;
    std::optional<Millis> medianMs;
    std::optional<Millis> p95Ms;
    std::vector<double> sessionMediansMs; ///< sorted. One player's teleports are alike, so a test counts players
    LogExample example;                   ///< the slowest

    // Only in a comparison.
    std::optional<PaceChange> change;
    std::optional<Millis> medianBeforeMs;
    std::optional<Millis> p95BeforeMs;
    std::optional<double> p;

    bool operator==(const TeleportUse&) const = default;
};

enum class HotSpotKind { Fall, Stall };
constexpr auto enumNames(HotSpotKind /*tag*/) {
    return std::array{"fall", "stall"};
}

struct HotSpot {
    HotSpotKind kind = HotSpotKind::Fall;
    std::string level;
    Vec3 position; ///< the median of its points
    double radiusCm = 0;
    std::int64_t count = 0;
    std::int64_t sessions = 0;
    std::optional<std::int64_t> teleportId; ///< that stalled, or that came just before most of the falls
    std::optional<double> setBackCm;        ///< the median, over the ground, from a fall to where the player came back
    std::optional<Vec3> returnedTo;         ///< the nearest such place
    LogExample example;

    bool operator==(const HotSpot&) const = default;
};

struct BlindSpotCount {
    Sentence message; ///< the example's
    std::int64_t sessions = 0;
    LogExample example;

    bool operator==(const BlindSpotCount&) const = default;
};

/// What is wrong in a play-test. It does not depend on the order in which the logs were read.
struct Triage {
    std::int64_t sessions = 0;
    std::int64_t faulty = 0;    ///< sessions with a finding about the game
    std::int64_t notJudged = 0; ///< sessions that show the end of no episode
    std::int64_t readings = 0;  ///< the different sets of rules by which they were read
    std::vector<BuildCount> builds;
    std::vector<FindingGroup> groups;   ///< by severity, then by sessions
    std::vector<TeleportUse> teleports; ///< the slowest first
    std::vector<HotSpot> hotSpots;      ///< by sessions
    std::int64_t unplacedFalls = 0;     ///< those with no position, like the next
    std::int64_t unplacedStalls = 0;
    std::vector<BlindSpotCount> blindSpots;
    std::vector<UnreadableRow> unreadable;
    std::int64_t passedOver = 0;
    std::int64_t repeats = 0;

    // Only in a comparison.
    std::shared_ptr<const Triage> against;
    std::int64_t onBothSides = 0; ///< sessions, which make the two look more alike than they are

    [[nodiscard]] std::int64_t judged() const { return sessions - notJudged; }
    [[nodiscard]] Conclusion conclusion() const;
};

void rankGroups(std::vector<FindingGroup>& groups);

/// The project names the nodes, and places the stalls that the logs do not.
Triage summarise(const PlayTest& playTest, const Project& project);

} // namespace waygate
