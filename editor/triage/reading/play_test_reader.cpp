#include "editor/triage/reading/play_test_reader.h"

#include "editor/base/file_names.h"
#include "editor/logs/input/log_walk.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/session/diagnosis.h"
#include "editor/triage/reading/digests.h"
#include "editor/triage/reading/session_rows.h"
#include "runtime/base/paths.h"

#include <algorithm>
#include <chrono>
#include <set>

namespace waygate {
namespace {

namespace fs = std::filesystem;

/// A log or an archive on disk.
struct ListedFile {
    fs::path path;
    std::string name; ///< within the folder that was given

    /// `logName` is as the walk gives it: the path, and what follows it in an archive.
    [[nodiscard]] LogPlace placeOf(const std::string& logName) const {
        const std::string inArchive = logName.substr(std::min(logName.size(), displayName(path).size()));
        // The slash lets a name that begins with "Users" be seen as a user's folder.
        return {withoutUserName("/" + name + inArchive).substr(1), toUtf8(path) + inArchive};
    }
};

class PlayTestReader {
public:
    PlayTestReader(const LogRules& rules, const JobControl& control, PlayTestFile* saved)
        : control_(control), threads_(control.threadCount()), saved_(saved),
          matcher_(std::make_shared<const RuleMatcher>(rules)), playTest_{.reading = digestOfReading(rules)} {}

    Result<PlayTest> read(std::span<const fs::path> inputs) && {
        Result<PlayTest> known = saved_ != nullptr ? saved_->load() : PlayTest();
        if (!known) {
            return known.error();
        }
        known_ = std::move(known->sessions);
        for (const fs::path& input : inputs) {
            if (const Status added = isDatabaseFile(input) ? merge(input) : list(input); !added) {
                return added.error();
            }
        }
        const std::stop_callback passOn(control_.stop, [this] { stop_.request_stop(); });
        forEachInParallel(files_.size(), {control_.threads, stop_.get_token()},
                          [this](std::size_t index) { readFile(files_[index]); });
        return finish();
    }

private:
    using Clock = std::chrono::steady_clock;
    /// A kill loses this much work. Each saving waits for the disk.
    static constexpr std::chrono::milliseconds savingInterval{500};

    Status merge(const fs::path& input) {
        Result<PlayTest> loaded = loadPlayTest(input);
        if (!loaded) {
            return loaded.error();
        }
        for (auto& [digest, session] : loaded->sessions) {
            keep(std::move(session));
        }
        std::ranges::move(loaded->unreadable, std::back_inserter(playTest_.unreadable));
        playTest_.files.push_back(realPathOf(input));
        return saving_;
    }

    Status list(const fs::path& given) {
        // After a link, ".." does not lead where the name says.
        const fs::path input = std::ranges::count(given, "..") > 0 ? realPathOf(given) : absolutePathOf(given);
        SkippedInputs skipped;
        Result<std::vector<fs::path>> paths = listLogFiles(input, control_, skipped);
        if (!paths) {
            return Error{paths.error().cause, displayName(given)};
        }
        if (paths->empty() && skipped.unreadable.empty()) {
            skipped.unreadable.push_back(noLogInside(input));
        }
        note({input, displayName(given.lexically_normal())}, skipped);
        const std::size_t folderBytes = toUtf8(input / "").size();
        for (fs::path& path : *paths) {
            std::string name = path == input ? displayName(given.lexically_normal())
                                             : decodeLine(toUtf8(path).substr(folderBytes), false);
            files_.push_back({std::move(path), std::move(name)});
        }
        return Done{};
    }

    void readFile(const ListedFile& file) {
        double done = 0;
        const auto advanceTo = [&](double share) {
            const std::scoped_lock lock(mutex_);
            filesDone_ += share - std::exchange(done, share);
            control_.report(std::min(1.0, filesDone_ / static_cast<double>(files_.size())));
        };
        SkippedInputs skipped;
        const Status walked = walkLogsIn(file.path, {1, stop_.get_token(), advanceTo}, skipped, [&](LogFile log) {
            const std::string name = log.name;
            if (const Status judged = judge(std::move(log), file.placeOf(name)); !judged) {
                skipped.unreadable.push_back({judged.error().cause, name});
            }
            return stop_.stop_requested() ? Status(cancelledReading()) : Done{};
        });
        if (!walked) {
            skipped.unreadable.push_back({walked.error().cause, displayName(file.path)});
        }
        note(file, skipped);
        advanceTo(1);
    }

    Status judge(LogFile log, LogPlace place) {
        Result<std::string> digest = digestOfLog(log, stop_.get_token());
        if (!digest) {
            return digest.error();
        }
        // A finding may quote the log's name, so rows serve only a log of the same name.
        if (const auto known = known_.find(*digest); known != known_.end() &&
                                                     known->second.reading == playTest_.reading &&
                                                     known->second.place.file == place.file) {
            SessionRows rows = known->second;
            rows.place = std::move(place);
            keep(std::move(rows), true);
            return Done{};
        }
        // With fewer files than threads, the rest help within a large log.
        const auto threads = static_cast<unsigned>(std::max<std::size_t>(1, threads_ / files_.size()));
        auto scan = std::make_shared<LogScan>();
        if (Status scanned = continueScan(log, *matcher_, {threads, stop_.get_token()}, *scan); !scanned) {
            return scanned;
        }
        if (scan->tally.lines == 0) {
            return Error{Text("logs.empty", "It is empty.")};
        }
        log.name = place.file;
        LogSet logs{.matcher = matcher_};
        logs.logs.push_back({std::move(log), {}, std::move(scan)});
        namePlayers(logs);
        SessionRows rows = rowsOf(*diagnose(logs, Privacy::Redacted), sentences_);
        rows.digest = *std::move(digest);
        rows.reading = playTest_.reading;
        rows.place = std::move(place);
        keep(std::move(rows));
        return Done{};
    }

    void note(const ListedFile& file, const SkippedInputs& skipped) {
        const std::scoped_lock lock(mutex_);
        playTest_.passedOver += skipped.passedOver;
        for (const Error& error : skipped.unreadable) {
            playTest_.unreadable.push_back({file.placeOf(error.file), sentenceOf(error.cause)});
        }
    }

    void keep(SessionRows session, bool wasSaved = false) {
        const std::scoped_lock lock(mutex_);
        playTest_.alreadySaved += wasSaved ? 1 : 0;
        if (saved_ != nullptr) {
            unsaved_.insert(session.digest);
        }
        playTest_.add(std::move(session));
        if (Clock::now() >= savedAt_ + savingInterval) {
            save();
        }
    }

    void save() {
        if (!unsaved_.empty() && saving_) {
            std::vector<const SessionRows*> sessions;
            std::ranges::transform(unsaved_, std::back_inserter(sessions),
                                   [this](const std::string& digest) { return &playTest_.sessions.at(digest); });
            saving_ = saved_->add(sessions, playTest_.reading);
            unsaved_.clear();
        }
        if (!saving_) {
            stop_.request_stop();
        }
        savedAt_ = Clock::now();
    }

    Result<PlayTest> finish() {
        save();
        if (stop_.stop_requested()) {
            return saving_ ? cancelledReading() : saving_.error();
        }
        for (ListedFile& file : files_) {
            playTest_.files.push_back(std::move(file.path));
        }
        // A saved file and the folder that it was made from list the same logs.
        std::vector<UnreadableRow>& unreadable = playTest_.unreadable;
        std::ranges::sort(unreadable);
        std::set<std::pair<std::string, std::string>> listed;
        std::erase_if(unreadable, [&](const UnreadableRow& row) {
            return !listed.emplace(row.place.safePath(), row.cause.english).second;
        });
        if (const Status listedToo = saved_ != nullptr ? saved_->setUnreadable(playTest_) : Done{}; !listedToo) {
            return listedToo.error();
        }
        if (playTest_.sessions.empty()) {
            return unreadable.empty() ? Error{Text("triage.no_session", "The inputs hold no session.")}
                                      : Error{unreadable.front().cause.message(), unreadable.front().place.path};
        }
        return std::move(playTest_);
    }

    const JobControl& control_;
    std::size_t threads_;
    PlayTestFile* saved_;
    std::shared_ptr<const RuleMatcher> matcher_;
    std::map<std::string, SessionRows> known_; ///< what the saved file had at the start
    std::vector<ListedFile> files_;
    SentencePool sentences_;
    std::stop_source stop_; ///< by the caller, or because saving has failed

    std::mutex mutex_; ///< for all that follows
    PlayTest playTest_;
    double filesDone_ = 0;
    std::set<std::string> unsaved_;
    Clock::time_point savedAt_ = Clock::now();
    Status saving_ = Done{};
};

} // namespace

Result<PlayTest> readPlayTest(std::span<const fs::path> inputs, const LogRules& rules, const JobControl& control,
                              PlayTestFile* saved) {
    return PlayTestReader(rules, control, saved).read(inputs);
}

} // namespace waygate
