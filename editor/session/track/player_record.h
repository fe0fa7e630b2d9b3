#pragma once

#include "editor/session/model/episode.h"
#include "editor/session/model/finding_table.h"

#include <bitset>
#include <deque>
#include <map>

namespace waygate {

/// How long a cover may outlast its episode, and how late a line may be before its absence counts.
inline constexpr Millis graceMs = 2000;

/// One owner's hold on one cover, from its opening line to its closing line.
struct CoverFacts {
    MaskSpan span;
    Evidence opened;
    std::optional<Evidence> closed;
    Millis opaqueFromMs = 0;               ///< neverMs once it fades in
    bool forced = false;                   ///< by a V2 teleport
    std::optional<std::size_t> holder;     ///< the episode that has to take it down
    std::optional<std::size_t> reopenedAs; ///< a later opening, whose closing line ends this one too
};

struct CoverUse {
    std::size_t cover = 0;
    bool own = false;
};

/// An episode as the trackers see it. They note what happened; the judges decide what it means, once they know which
/// kinds of line the record has.
struct EpisodeFacts {
    Episode episode;
    std::size_t index = 0;
    bool announced = false;      ///< the line that starts it was seen
    bool onlyRequested = false;  ///< nothing shows that the request became a teleport
    bool partial = false;        ///< the record lacks its beginning
    bool outcomeGuessed = false; ///< its last line names no outcome
    std::vector<CoverUse> covers;
    MaskPath bestPath = MaskPath::Unmasked;

    std::optional<std::int64_t> caller;
    std::optional<std::int64_t> version;
    std::optional<std::int64_t> partyId;
    std::string members;
    std::optional<double> distanceM;
    std::optional<double> targetYawDeg;
    std::optional<Millis> answeredMs;
    std::optional<Phase> phase;
    std::optional<std::size_t> successor; ///< the teleport that superseded it
    int completions = 0;
    bool switching = false;
    bool waitingForGround = false;
    Millis bareWaitMs = 0; ///< waited for ground with nothing on screen
    std::optional<Millis> bareWaitFromMs;
    std::optional<Evidence> earlyRelease;
    std::optional<Evidence> exposedSwitch;
    std::optional<Evidence> firstEntityApplied;
    std::string entity;
    std::string abandonedBecause;

    bool stoodBefore = false; ///< on ground, since the rescue before this one

    std::optional<Millis> broughtUpMs;
    std::string transitionMap;
    bool listenFailed = false;

    [[nodiscard]] bool has(EventKind kind) const;
    /// Its events of those kinds.
    [[nodiscard]] std::vector<Evidence> evidenceOf(std::initializer_list<EventKind> kinds) const;
    [[nodiscard]] bool endKnown() const { return episode.endMs && episode.outcome != Outcome::Unknown; }
};

struct CoverOverlap {
    std::size_t black = 0;
    std::size_t loading = 0;
    Millis fromMs = 0;
    std::optional<std::size_t> episode;
};

struct HeldEntity {
    std::string entity;
    std::size_t teleport = 0;
};

/// The latest episode of a kind, and whether it is still under way.
struct EpisodeCursor {
    std::optional<std::size_t> latest;
    bool running = false;
};

/// All that is known of one source so far.
struct PlayerRecord {
    std::uint16_t source = 0;
    std::string player;
    Evidence moment; ///< the event being read
    std::bitset<256> seen;
    bool ended = false;
    std::string level;

    std::deque<EpisodeFacts> episodes;
    std::vector<CoverFacts> covers;
    std::vector<CoverOverlap> overlaps;
    std::vector<Finding> findings; ///< `episode` is an index into `episodes`
    std::vector<Millis> disconnectsMs;

    EpisodeCursor teleport;
    EpisodeCursor rescue;
    EpisodeCursor blink;
    EpisodeCursor travel;
    std::vector<std::size_t> requests; ///< not yet teleports, oldest first
    std::map<std::int64_t, std::size_t> byVersion;
    std::map<std::int64_t, std::size_t> byCaller;
    std::deque<std::size_t> awaitingCompletion; ///< requests that carry no caller
    std::optional<std::size_t> loadDoneSender;
    std::deque<HeldEntity> heldEntities; ///< only those whose line names no bucket
    std::vector<std::size_t> openCovers;
    std::optional<Evidence> uncovering; ///< a teleport's cover came down before its ground was confirmed
    bool transitionOnScreen = false;
    bool rescueHoldsLock = false;
    bool stoodSinceRescue = true;
    std::optional<std::size_t> travelFailure; ///< the finding that further lines of the same failure join
    std::optional<std::size_t> disconnect;    ///< likewise

    [[nodiscard]] Millis nowMs() const { return moment.timeMs; }
    [[nodiscard]] bool saw(EventKind kind) const { return seen[static_cast<std::size_t>(kind)]; }
    /// Waygate's runtime wrote it, so it has every kind of line.
    [[nodiscard]] bool complete() const { return saw(EventKind::SessionStarted); }
    /// Whether the absence of such a line means anything.
    [[nodiscard]] bool tells(EventKind kind) const { return complete() || saw(kind); }
    [[nodiscard]] bool tellsCovers() const;
    /// A real clock moves on within a frame, so lines this close count as one tick.
    [[nodiscard]] Millis frameMs() const { return complete() ? 0 : 34; }

    EpisodeFacts* at(std::optional<std::size_t> index) { return index ? &episodes[*index] : nullptr; }
    EpisodeFacts* latest(const EpisodeCursor& cursor) { return at(cursor.latest); }
    EpisodeFacts* running(const EpisodeCursor& cursor) { return cursor.running ? latest(cursor) : nullptr; }

    /// Both take the time from `moment`.
    EpisodeFacts& begin(Mover kind);
    void end(EpisodeFacts& facts, Outcome outcome);
    /// Adds `moment` to its evidence.
    void cite(EpisodeFacts& facts) const;

    /// A finding at `moment`, with that as its evidence.
    Finding& note(FindingCode code, Message message, Message cause, const EpisodeFacts* facts);
    Finding& report(FindingCode code, Millis atMs, Message message, Message cause, const EpisodeFacts* facts);
};

EventKind closingKindOf(Cover cover);

} // namespace waygate
