#include "editor/logs/input/log_walk.h"

#include "editor/base/ascii.h"
#include "editor/base/file_names.h"
#include "editor/logs/input/log_archive.h"
#include "editor/logs/input/log_inputs.h"
#include "editor/logs/input/log_limits.h"
#include "runtime/base/folder_listing.h"
#include "runtime/base/paths.h"

#include <algorithm>
#include <set>

namespace waygate {
namespace {

namespace fs = std::filesystem;

bool hasExtension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    const std::string lower = ascii::lower(name);
    // macOS adds a "._" twin of every file to an archive or a memory stick.
    const bool twin = lower.starts_with("._") || lower.find("/._") != std::string::npos;
    return !twin && std::ranges::any_of(extensions, [&](std::string_view each) { return lower.ends_with(each); });
}

/// Nearly every log begins at its first byte, and then one read is enough.
StreamHead headOf(const LogFile& log) {
    std::string bytes = FileReader(log.text).read({0, sniffedBytes});
    return bytes.empty() || bytes.front() == 0 ? readHead(bytesOfFile(log.text, log.name))
                                               : StreamHead{.bytes = std::move(bytes)};
}

class FolderLister {
public:
    FolderLister(const JobControl& control, SkippedInputs& skipped) : control_(control), skipped_(skipped) {}

    std::vector<fs::path> list(const fs::path& folder) && {
        enter(folder);
        std::ranges::sort(files_);
        return std::move(files_);
    }

private:
    void enter(const fs::path& folder) {
        if (control_.isCancelled() || !visited_.insert(fileKeyOf(folder)).second) {
            return;
        }
        std::error_code error;
        for (const fs::directory_entry& entry : listFolder(folder, error)) {
            const fs::path& path = entry.path();
            if (std::error_code ignored; entry.is_directory(ignored)) {
                enter(path);
            } else if (isLogOrArchiveName(toUtf8(path.filename())) && !entry.is_other(ignored)) {
                files_.push_back(path);
            } else {
                ++skipped_.passedOver;
            }
        }
        if (error) {
            skipped_.unreadable.push_back(
                {Text("logs.folder_unreadable", "This folder cannot be read: {cause}.").with("cause", error.message()),
                 displayName(folder)});
        }
    }

    const JobControl& control_;
    SkippedInputs& skipped_;
    std::vector<fs::path> files_;
    std::set<fs::path> visited_; ///< a link may lead back to a folder above
};

class LogWalker {
public:
    LogWalker(const JobControl& control, SkippedInputs& skipped, const TakeLog& take)
        : control_(control), skipped_(skipped), take_(take) {}

    Status walk(const fs::path& file) { return skipIfBad(addFromDisk(file)); }

private:
    Status skipIfBad(const Status& status) {
        if (!status && !stopped_ && !control_.isCancelled()) {
            skipped_.unreadable.push_back(status.error());
            return Done{};
        }
        return status;
    }

    Status addFromDisk(const fs::path& file) {
        LogFile log{
            .name = displayName(file), .origin = file, .text = file, .stamp = stampOf(file).value_or(FileStamp{})};
        if (isStream(file)) {
            log.archived = true;
            if (Status spooled = spoolInto(log, bytesOfFile(file, log.name), control_.stop); !spooled) {
                return spooled;
            }
        }
        const std::uint64_t bytes = (log.archived ? stampOf(log.text).value_or(FileStamp{}) : log.stamp).bytes;
        allowedBytes_ =
            std::clamp(bytes * log_limits::unpackRatio, log_limits::unsuspectedBytes, log_limits::unpackedBytes);
        return add(std::move(log), 0);
    }

    Status add(LogFile log, int depth) {
        const StreamHead head = headOf(log);
        if (!head.status) {
            return head.status;
        }
        if (!log.breaksOff.empty()) {
            skipped_.unreadable.push_back(
                {Text("logs.read_in_part", "Only its beginning was read. {cause}").with("cause", log.breaksOff),
                 log.name});
        }
        if (looksLikeArchive(head.bytes)) {
            return addArchive(log, depth + 1);
        }
        if (log.text == log.origin) {
            const LogText text(head.bytes);
            if (!text.isText()) {
                return notText(log.name);
            }
            log.firstByte = head.nulBytes + text.form().markBytes;
            if (Status spooled =
                    text.isPlain() ? Status(Done{}) : spoolInto(log, bytesOfFile(log.origin, log.name), control_.stop);
                !spooled) {
                return spooled;
            }
        }
        ++taken_;
        Status taken = take_(std::move(log));
        stopped_ = !taken;
        return taken;
    }

    /// A logcat capture is often a .txt, but so is a read-me, so those count only where there is no log.
    Status addArchive(const LogFile& packed, int depth) {
        if (depth > log_limits::archiveDepth) {
            return Error{Text("logs.archive_depth", "Archives are opened only {most} deep inside one another.")
                             .with("most", log_limits::archiveDepth),
                         packed.name};
        }
        const std::size_t before = taken_ + skipped_.unreadable.size();
        const std::int64_t passedOverBefore = skipped_.passedOver;
        Status added = addEntries(packed, depth, isLogOrArchiveName);
        if (!added || taken_ + skipped_.unreadable.size() > before) {
            return added;
        }
        skipped_.passedOver = passedOverBefore;
        return addEntries(packed, depth, [](std::string_view name) { return hasExtension(name, {".txt"}); });
    }

    Status addEntries(const LogFile& packed, int depth, bool (*wanted)(std::string_view)) {
        ArchiveReader archive(packed.text, packed.name);
        bool hasFailed = false;
        Result<std::optional<std::string>> entry = archive.next();
        for (; entry && *entry; entry = archive.next()) {
            const std::string& path = **entry;
            if (!path.empty() && !wanted(path)) {
                ++skipped_.passedOver;
                continue;
            }
            LogFile log{.name = path.empty() ? packed.name : packed.name + "/" + path,
                        .origin = packed.origin,
                        .archived = true};
            const Status spooled = spoolInto(log, [&] { return readWithinLimit(archive, packed.name); }, control_.stop);
            if (stopped_) {
                return Error{log.breaksOff.empty() ? spooled.error().cause : log.breaksOff, packed.name};
            }
            const bool brokenOff = !log.breaksOff.empty();
            const Status added = spooled ? add(std::move(log), depth) : Error{spooled.error().cause, log.name};
            if (Status going = skipIfBad(added); !going) {
                return going;
            }
            hasFailed = hasFailed || brokenOff || !spooled;
        }
        // A break inside the last file has been reported for that file.
        return entry || hasFailed ? Status(Done{}) : skipIfBad(entry.error());
    }

    Result<std::string_view> readWithinLimit(ArchiveReader& archive, const std::string& name) {
        Result<std::string_view> bytes = archive.read();
        unpackedBytes_ += bytes ? bytes->size() : 0;
        if (unpackedBytes_ > allowedBytes_) {
            return refuse(Text("logs.archive_size",
                               "This archive unpacks to more than {most} MiB, the limit for one of "
                               "its size. If it really holds logs, unpack it first.")
                              .with("most", allowedBytes_ >> 20),
                          name);
        }
        control_.report(archive.progress());
        return bytes;
    }

    Error refuse(Message cause, const std::string& name) {
        stopped_ = true;
        return {std::move(cause), name};
    }

    const JobControl& control_;
    SkippedInputs& skipped_;
    const TakeLog& take_;
    std::size_t taken_ = 0;
    std::uint64_t allowedBytes_ = 0;
    std::uint64_t unpackedBytes_ = 0;
    bool stopped_ = false;
};

} // namespace

std::string displayName(const fs::path& path) {
    return decodeLine(toUtf8(path), false);
}

Result<std::vector<fs::path>> listLogFiles(const fs::path& input, const JobControl& control, SkippedInputs& skipped) {
    std::error_code ignored;
    const fs::file_status status = fs::status(input, ignored);
    if (!fs::exists(status) && !isStream(input)) {
        return Error{Text("logs.missing", "There is no such file or folder."), displayName(input)};
    }
    return fs::is_directory(status) ? FolderLister(control, skipped).list(input) : std::vector{input};
}

Status walkLogsIn(const fs::path& file, const JobControl& control, SkippedInputs& skipped, const TakeLog& take) {
    return LogWalker(control, skipped, take).walk(file);
}

std::string headOfFirstLog(const fs::path& file) {
    std::string head = readHead(bytesOfFile(file, {})).bytes;
    if (!looksLikeArchive(head)) {
        return head;
    }
    ArchiveReader archive(file, {});
    for (auto entry = archive.next(); entry && *entry; entry = archive.next()) {
        if ((*entry)->empty() || hasExtension(**entry, {".log"})) {
            const Result<std::string_view> bytes = archive.read();
            return std::string(bytes ? bytes->substr(0, sniffedBytes) : "");
        }
    }
    return {};
}

Error noLogInside(const fs::path& input) {
    return {Text("logs.none_inside", "There is no *.log file in it."), displayName(input)};
}

bool isLogOrArchiveName(std::string_view name) {
    return hasExtension(name, {".log", ".zip", ".gz", ".tgz", ".tar", ".7z", ".rar", ".xz", ".zst", ".bz2"});
}

} // namespace waygate
