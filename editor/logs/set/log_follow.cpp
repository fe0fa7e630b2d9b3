#include "editor/logs/set/log_follow.h"

#include "editor/logs/input/log_inputs.h"

namespace waygate {
namespace {

/// Its encoding may be another now, or may only now be known.
Status reopen(ClientLog& log, const JobControl& control) {
    Result<LogInputs> gathered = gatherLogs({&log.file.origin, 1}, control);
    if (!gathered) {
        return gathered.error();
    }
    gathered->files.front().name = log.file.name;
    log.file = std::move(gathered->files.front());
    return Done{};
}

bool stillBeginsAsScanned(const ClientLog& log) {
    return fingerprintOf(log.file, log.scan->endByte) == log.scan->fingerprint;
}

} // namespace

LogChange changeOf(const ClientLog& log) {
    const std::optional<FileStamp> stamp = stampOf(log.file.origin);
    if (!stamp || log.file.archived) {
        return LogChange::None;
    }
    if (log.file.text != log.file.origin) {
        // Whether the original was replaced shows only in a new copy.
        return stamp == log.file.stamp ? LogChange::None : LogChange::Grown;
    }
    const std::uint64_t size = stamp->bytes;
    if (size < log.scan->endByte || !stillBeginsAsScanned(log)) {
        return LogChange::Replaced;
    }
    return size > log.scan->endByte ? LogChange::Grown : LogChange::None;
}

Result<LogChange> catchUp(LogSet& logs, const JobControl& control) {
    LogChange gravest = LogChange::None;
    for (ClientLog& log : logs.logs) {
        LogChange change = changeOf(log);
        if (change == LogChange::None) {
            continue;
        }
        const bool fromTheStart = change == LogChange::Replaced || log.scan->settled.tally.lines == 0;
        if (fromTheStart || log.file.text != log.file.origin) {
            if (const Status reopened = reopen(log, control); !reopened) {
                return reopened.error();
            }
        }
        change = fromTheStart || stillBeginsAsScanned(log) ? change : LogChange::Replaced;
        LogScan scan =
            fromTheStart || change == LogChange::Replaced ? LogScan{.indexed = log.scan->indexed} : *log.scan;
        if (const Status scanned = continueScan(log.file, *logs.matcher, control, scan); !scanned) {
            return scanned.error();
        }
        log.scan = std::make_shared<const LogScan>(std::move(scan));
        gravest = std::max(gravest, change);
    }
    namePlayers(logs);
    return gravest;
}

} // namespace waygate
