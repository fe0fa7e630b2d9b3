#pragma once

#include "editor/session/model/verdict.h"
#include "editor/triage/model/sentence.h"
#include "runtime/base/result.h"

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

namespace waygate {

// All that triage keeps of a log. The same rows are in memory and in a saved file, so both give the same summary.

struct LogPlace {
    std::string file; ///< within the folder that was given, as "pc12/Client.log"
    std::string path; ///< absolute. For a log in an archive, it goes on after the archive's name

    /// As it may leave the machine: with no user's name.
    [[nodiscard]] std::string safePath() const;

    auto operator<=>(const LogPlace&) const = default;
};

struct TeleportRow {
    std::int64_t line = 0;
    std::optional<std::int64_t> teleportId;
    std::string level;
    std::optional<Vec3> target;
    Outcome outcome = Outcome::Unknown;
    std::optional<MaskPath> maskPath; ///< absent if the request came to nothing
    std::optional<Millis> durationMs; ///< only if it completed
    bool stalled = false;

    bool operator==(const TeleportRow&) const = default;
};

struct FallRow {
    std::int64_t line = 0;
    std::string level;
    std::optional<Vec3> position;                ///< where the reborn began
    std::optional<Vec3> returnedTo;              ///< where it put the player
    std::optional<std::int64_t> afterTeleportId; ///< the teleport that had ended just before

    bool operator==(const FallRow&) const = default;
};

struct FindingRow {
    std::int64_t line = 0;
    std::string code;
    Severity severity = Severity::Error;
    std::optional<std::int64_t> teleportId;
    std::string level;
    Sentence message;
    Sentence cause;

    bool operator==(const FindingRow&) const = default;
};

struct BlindSpotRow {
    std::string kind;                        ///< the same in every log that has this gap
    std::shared_ptr<const Sentence> message; ///< shared, since a game's logs have the same gaps

    bool operator==(const BlindSpotRow& other) const { return kind == other.kind && *message == *other.message; }
};

struct SessionRows {
    std::string digest;  ///< of the log's text
    std::string reading; ///< a digest of the rules and the version of Waygate that read it
    LogPlace place;
    std::string build;
    std::int64_t lines = 0;
    Millis lengthMs = 0;
    Conclusion conclusion = Conclusion::NotJudged;
    std::vector<TeleportRow> teleports;
    std::vector<FallRow> falls;
    std::vector<FindingRow> findings;
    std::vector<BlindSpotRow> blindSpots;

    /// Which of two copies of a log counts: one that was read as logs are read now, and then the first by name. The
    /// order in which they arrive makes no difference.
    [[nodiscard]] bool replaces(const SessionRows& other, const std::string& presentReading) const;

    bool operator==(const SessionRows&) const = default;
};

struct UnreadableRow {
    LogPlace place;
    Sentence cause;

    auto operator<=>(const UnreadableRow&) const = default;
};

struct PlayTest {
    std::map<std::string, SessionRows> sessions; ///< by digest
    std::vector<UnreadableRow> unreadable;       ///< in order
    std::int64_t passedOver = 0;                 ///< files that are named like no log
    std::int64_t repeats = 0;                    ///< further copies of a log, which do not count
    std::int64_t alreadySaved = 0;               ///< logs that the saved file had, so that they were not judged again
    std::string reading;                         ///< how logs are read now, as in SessionRows
    std::vector<std::filesystem::path> files;    ///< the logs, archives and saved files that were opened

    void add(SessionRows session);

    /// Drops the sessions of other builds. It fails, and names the builds, if none would be left.
    Status keepOnlyBuild(const std::string& build);
};

/// Shares equal sentences, among any number of threads.
class SentencePool {
public:
    std::shared_ptr<const Sentence> share(const Message& message);

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Sentence>> byEnglish_;
};

} // namespace waygate
