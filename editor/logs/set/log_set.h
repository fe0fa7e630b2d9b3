#pragma once

#include "editor/logs/scan/log_scan.h"

namespace waygate {

struct ClientLog {
    LogFile file;
    std::string player;
    std::shared_ptr<const LogScan> scan;
    Millis offsetMs = 0;                   ///< added to its clock
    std::optional<Millis> guessedOffsetMs; ///< the estimate, if it rests on little evidence

    [[nodiscard]] Encoding encoding() const;
};

/// Logs that are looked at together. A copy is cheap, and nothing that it shares ever changes.
struct LogSet {
    std::vector<ClientLog> logs;   ///< in the order of the recording's sources
    std::vector<Error> unreadable; ///< as in LogInputs, like `passedOver`
    std::int64_t passedOver = 0;
    std::shared_ptr<const RuleMatcher> matcher;
};

enum class LineIndexing { Without, With };

/// Reads files, folders and archives.
Result<LogSet> openLogs(std::span<const std::filesystem::path> inputs, const LogRules& rules,
                        LineIndexing indexing = LineIndexing::Without, const JobControl& control = {});

/// The same logs and offsets under other rules.
Result<LogSet> withRules(LogSet logs, const LogRules& rules, const JobControl& control = {});

/// Gives each log its player, from its session_started or else its name.
void namePlayers(LogSet& logs);

/// When each log's first timestamp is, with its offset, counted from the earliest of them.
std::vector<Millis> startTimesMs(const LogSet& logs);

/// All logs' events on one clock. Each log's last event is record_ended, at its last timestamp.
Recording recordingOf(const LogSet& logs);

/// A control that reports one log's progress as its share of all the logs' bytes.
JobControl controlForLog(const JobControl& whole, const LogSet& logs, std::size_t log);

} // namespace waygate
