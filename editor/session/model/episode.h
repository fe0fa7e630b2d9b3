#pragma once

#include "editor/session/model/evidence.h"
#include "runtime/base/message.h"

namespace waygate {

/// Which way an episode was covered: the first of these that applies.
enum class MaskPath { PromotedLoading, UiLoading, BlackScreen, SeamlessMask, BlackSkipped, Unmasked, Unknown };
constexpr auto enumNames(MaskPath /*tag*/) {
    return std::array{"promoted_loading", "ui_loading", "black_screen", "seamless_mask",
                      "black_skipped",    "unmasked",   "unknown"};
}

enum class TravelMode { Hard, Seamless };
constexpr auto enumNames(TravelMode /*tag*/) {
    return std::array{"hard", "seamless"};
}

/// A cover that was up during an episode. Its times are the cover's, so they may lie outside the episode.
struct MaskSpan {
    Cover cover{};
    std::string owner; ///< empty if the record does not say
    Millis fromMs = 0;
    std::optional<Millis> toMs;
    bool own = false; ///< the episode raised it, or took it over

    bool operator==(const MaskSpan&) const = default;
};

struct LoadDoneRecord {
    std::vector<Millis> sentMs;
    std::optional<Millis> answeredMs;
    std::optional<Millis> gaveUpMs;
    std::optional<Millis> cancelledMs;

    bool operator==(const LoadDoneRecord&) const = default;
};

/// A teleport's place in a party, as far as the records at hand show it.
struct PartyRecord {
    std::vector<std::string> members;
    std::string heldUpBy;           ///< the last member to be ready; empty if nobody had to wait
    Millis waitedMs = 0;            ///< from this member's readiness to the last one's, or to the end of its own wait
    bool inferred = false;          ///< from the timing, because the records name no party
    Message why;                    ///< what the last member waited for longest
    std::vector<Evidence> evidence; ///< that member's lines on each side of that wait
    Millis fromMs = 0;              ///< the first member's start, and the last line of any
    Millis toMs = 0;

    bool operator==(const PartyRecord&) const = default;
};

/// One teleport, reborn, blink, move, map travel or failed join of one player. What is not known is absent or empty.
struct Episode {
    std::string player;
    std::uint16_t source = 0;
    Mover kind = Mover::Teleport;
    Millis startMs = 0;
    std::optional<Millis> endMs;
    Outcome outcome = Outcome::Unfinished;
    bool crashed = false; ///< it failed because the game crashed
    std::string level;
    std::optional<Vec3> position; ///< where the player was put
    std::optional<double> yawDeg;
    std::optional<Vec3> from;
    std::optional<Vec3> target;       ///< where the player was meant to go
    std::optional<MaskPath> maskPath; ///< absent for a travel, whose cover is the game's
    std::vector<MaskSpan> masks;
    std::optional<Millis> movedMs;
    std::optional<Millis> unlockedMs;

    // A teleport.
    std::string reason;
    std::optional<Flow> flow;
    std::optional<std::int64_t> teleportId;
    std::optional<std::int64_t> retcode;
    std::optional<Millis> requestedMs;
    std::vector<Sequence> sequences;
    std::optional<Millis> groundConfirmedMs;
    std::vector<Millis> alarmsMs;
    LoadDoneRecord loadDone;
    std::optional<PartyRecord> party;

    // A reborn.
    std::optional<std::int64_t> rule;
    std::optional<RebornSource> rebornSource;
    std::optional<Millis> sinceTeleportMs; ///< only if a teleport ended just before, and so may have caused the fall

    // A travel.
    std::optional<TravelMode> mode;
    std::string map;
    std::optional<std::vector<std::string>> kept;

    std::vector<Evidence> evidence;    ///< its events, in order
    std::vector<std::size_t> findings; ///< indices into Report::findings, errors first

    [[nodiscard]] std::optional<Millis> durationMs() const {
        return endMs ? std::optional(*endMs - startMs) : std::nullopt;
    }
    /// A request that never became a teleport.
    [[nodiscard]] bool cameToNothing() const {
        return outcome == Outcome::Refused || (outcome == Outcome::Failed && !crashed);
    }

    bool operator==(const Episode&) const = default;
};

} // namespace waygate
