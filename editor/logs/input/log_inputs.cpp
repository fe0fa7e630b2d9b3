#include "editor/logs/input/log_inputs.h"

#include "editor/base/ascii.h"
#include "editor/logs/input/log_archive.h"
#include "editor/logs/input/log_limits.h"
#include "runtime/base/paths.h"

#include <map>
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

std::string displayName(const fs::path& path) {
    return decodeLine(toUtf8(path), false);
}

struct FolderListing {
    std::vector<fs::path> logs;
    std::vector<Error> unreadable;
    std::int64_t passedOver = 0;
    std::set<fs::path> visited; ///< a link may lead back to a folder above
};

void listFolder(const fs::path& folder, const JobControl& control, FolderListing& listing) {
    std::error_code error;
    if (!listing.visited.insert(fs::weakly_canonical(folder, error)).second) {
        return;
    }
    for (fs::directory_iterator each(folder, error), end; !error && each != end && !control.isCancelled();
         each.increment(error)) {
        if (std::error_code ignored; each->is_directory(ignored)) {
            listFolder(each->path(), control, listing);
        } else if (isLogOrArchiveName(toUtf8(each->path().filename())) && !each->is_other(ignored)) {
            listing.logs.push_back(each->path());
        } else {
            ++listing.passedOver;
        }
    }
    if (error) {
        listing.unreadable.push_back(
            {Text("logs.folder_unreadable", "This folder cannot be read: {cause}.").with("cause", error.message()),
             displayName(folder)});
    }
}

FolderListing listingOf(const fs::path& folder, const JobControl& control) {
    FolderListing listing;
    listFolder(folder, control, listing);
    std::ranges::sort(listing.logs);
    return listing;
}

class Gatherer {
public:
    explicit Gatherer(const JobControl& control) : control_(control) {}

    Status addInput(const fs::path& input) {
        std::error_code error;
        const fs::file_status status = fs::status(input, error);
        if (!fs::exists(status)) {
            return Error{Text("logs.missing", "There is no such file or folder."), displayName(input)};
        }
        const auto count = [this] { return found_.files.size() + found_.unreadable.size() + repeats_; };
        const std::size_t before = count();
        FolderListing listing = fs::is_directory(status) ? listingOf(input, control_) : FolderListing{{input}};
        found_.passedOver += listing.passedOver;
        std::ranges::move(listing.unreadable, std::back_inserter(found_.unreadable));
        for (const fs::path& file : listing.logs) {
            if (Status going = skipIfBad(addFromDisk(file, !fs::is_other(file, error))); !going) {
                return going;
            }
        }
        if (count() == before) {
            found_.unreadable.push_back(
                {Text("logs.none_inside", "There is no *.log file in it."), displayName(input)});
        }
        return control_.isCancelled() ? Status(cancelledReading()) : Done{};
    }

    /// Until now a name was a whole path. It keeps only as many folders as tell it from the others.
    LogInputs finish() {
        std::map<std::string, std::set<fs::path>> originsByName;
        for (const LogFile& log : found_.files) {
            originsByName[toUtf8(log.origin.filename())].insert(fs::absolute(log.origin).lexically_normal());
        }
        for (LogFile& log : found_.files) {
            const std::set<fs::path>& namesakes = originsByName[toUtf8(log.origin.filename())];
            const fs::path own = fs::absolute(log.origin).lexically_normal();
            fs::path shared = own.parent_path();
            while (shared.has_relative_path() && std::ranges::any_of(namesakes, [&](const fs::path& other) {
                       return toUtf8(other.lexically_relative(shared)).starts_with("../");
                   })) {
                shared = shared.parent_path();
            }
            log.name = displayName(own.lexically_relative(shared)) + log.name.substr(displayName(log.origin).size());
        }
        return std::move(found_);
    }

private:
    Status skipIfBad(const Status& status) {
        if (!status && !overLimit_ && !control_.stop.stop_requested()) {
            found_.unreadable.push_back(status.error());
            return Done{};
        }
        return status;
    }

    Status addFromDisk(const fs::path& file, bool regular) {
        std::error_code error;
        if (regular && !seen_.insert(fs::weakly_canonical(file, error)).second) {
            ++repeats_;
            return Done{};
        }
        LogFile log{
            .name = displayName(file), .origin = file, .text = file, .changed = fs::last_write_time(file, error)};
        if (!regular) {
            log.archived = true;
            if (Status spooled = spoolInto(log, bytesOfFile(file, log.name), control_.stop); !spooled) {
                return spooled;
            }
        }
        log.originBytes = fs::file_size(log.text, error);
        allowedBytes_ = std::clamp(log.originBytes * log_limits::unpackRatio, log_limits::unsuspectedBytes,
                                   log_limits::unpackedBytes);
        unpackedBytes_ = 0;
        return add(std::move(log), 0);
    }

    Status add(LogFile log, int depth) {
        if (!FileReader(log.text).isOpen()) {
            return cannotRead(log.name);
        }
        const StreamHead head = readHead(bytesOfFile(log.text, log.name));
        if (!log.breaksOff.empty()) {
            found_.unreadable.push_back(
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
        if (found_.files.size() == log_limits::logs) {
            return refuse(
                Text("logs.too_many", "More than {most} logs cannot be opened at once.").with("most", log_limits::logs),
                log.name);
        }
        found_.files.push_back(std::move(log));
        return Done{};
    }

    /// A logcat capture is often a .txt, but so is a read-me, so those count only where there is no log.
    Status addArchive(const LogFile& packed, int depth) {
        if (depth > log_limits::archiveDepth) {
            return Error{Text("logs.archive_depth", "Archives are opened only {most} deep inside one another.")
                             .with("most", log_limits::archiveDepth),
                         packed.name};
        }
        const std::size_t before = found_.files.size() + found_.unreadable.size();
        const std::int64_t passedOverBefore = found_.passedOver;
        Status added = addEntries(packed, depth, isLogOrArchiveName);
        if (!added || found_.files.size() + found_.unreadable.size() > before) {
            return added;
        }
        found_.passedOver = passedOverBefore;
        return addEntries(packed, depth, [](std::string_view name) { return hasExtension(name, {".txt"}); });
    }

    Status addEntries(const LogFile& packed, int depth, bool (*wanted)(std::string_view)) {
        ArchiveReader archive(packed.text, packed.name);
        const auto first = std::ssize(found_.files);
        bool hasFailed = false;
        Result<std::optional<std::string>> entry = archive.next();
        for (; entry && *entry; entry = archive.next()) {
            const std::string& path = **entry;
            if (!path.empty() && !wanted(path)) {
                ++found_.passedOver;
                continue;
            }
            LogFile log{.name = path.empty() ? packed.name : packed.name + "/" + path,
                        .origin = packed.origin,
                        .archived = true};
            const Status spooled = spoolInto(log, [&] { return readWithinLimit(archive, packed.name); }, control_.stop);
            if (overLimit_) {
                return Error{log.breaksOff.empty() ? spooled.error().cause : log.breaksOff, packed.name};
            }
            const bool brokenOff = !log.breaksOff.empty();
            const Status added = spooled ? add(std::move(log), depth) : Error{spooled.error().cause, log.name};
            if (Status going = skipIfBad(added); !going) {
                return going;
            }
            hasFailed = hasFailed || brokenOff || !spooled;
        }
        std::stable_sort(found_.files.begin() + first, found_.files.end(),
                         [](const LogFile& a, const LogFile& b) { return a.name < b.name; });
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
        overLimit_ = true;
        return {std::move(cause), name};
    }

    const JobControl& control_;
    LogInputs found_;
    std::set<fs::path> seen_;
    std::size_t repeats_ = 0;
    std::uint64_t allowedBytes_ = 0;
    std::uint64_t unpackedBytes_ = 0;
    bool overLimit_ = false;
};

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

} // namespace

Result<LogInputs> gatherLogs(std::span<const fs::path> inputs, const JobControl& control) {
    Gatherer gatherer(control);
    for (const fs::path& input : inputs) {
        if (const Status added = gatherer.addInput(input); !added) {
            return added.error();
        }
    }
    LogInputs found = gatherer.finish();
    if (found.files.empty() && !found.unreadable.empty()) {
        return found.unreadable.front();
    }
    return found;
}

std::vector<std::string> firstLines(const fs::path& input) {
    std::error_code error;
    const std::vector<fs::path> files = fs::is_directory(input, error) ? listingOf(input, {}).logs : std::vector{input};
    std::string head = files.empty() || !fs::is_regular_file(files.front(), error) ? "" : headOfFirstLog(files.front());
    LogText text(head);
    if (!text.isText()) {
        return {};
    }
    head = text.convert(std::string_view(head).substr(text.form().markBytes));
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0; start < head.size(); start = end + 1) {
        end = std::min(head.find('\n', start), head.size());
        lines.push_back(
            decodeLine(ascii::withoutTrailingBlanks(std::string_view(head).substr(start, end - start)), false));
    }
    return lines;
}

bool isLogOrArchiveName(std::string_view name) {
    return hasExtension(name, {".log", ".zip", ".gz", ".tgz", ".tar", ".7z", ".rar", ".xz", ".zst", ".bz2"});
}

} // namespace waygate
