#include "editor/logs/log_inputs.h"

#include "editor/logs/ascii.h"
#include "editor/logs/log_archive.h"
#include "editor/logs/log_limits.h"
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

template <class Iterator>
std::vector<fs::path> filesIn(const fs::path& folder, bool (*wanted)(std::string_view)) {
    std::vector<fs::path> files;
    std::error_code error;
    std::size_t seen = 0;
    for (Iterator each(folder, fs::directory_options::skip_permission_denied, error);
         !error && each != Iterator() && ++seen <= log_limits::archiveEntries; each.increment(error)) {
        if (std::error_code ignored; wanted(toUtf8(each->path().filename())) && each->is_regular_file(ignored)) {
            files.push_back(each->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> logsInFolder(const fs::path& folder) {
    std::vector<fs::path> files =
        filesIn<fs::directory_iterator>(folder, [](std::string_view name) { return hasExtension(name, {".log"}); });
    return files.empty() ? filesIn<fs::recursive_directory_iterator>(folder, isLogOrArchiveName) : files;
}

class Gatherer {
public:
    explicit Gatherer(const ScanControl& control) : control_(control) {}

    Status addInput(const fs::path& input) {
        std::error_code error;
        const fs::file_status status = fs::status(input, error);
        if (!fs::exists(status)) {
            return Error{Text("logs.missing", "There is no such file or folder."), displayName(input)};
        }
        const std::size_t skippedBefore = found_.skipped.size();
        const std::size_t before = found_.files.size() + repeats_;
        if (!fs::is_directory(status)) {
            if (Status added = addFromDisk(input, fs::is_regular_file(status)); !added) {
                return added;
            }
        } else {
            for (const fs::path& file : logsInFolder(input)) {
                if (Status going = skipIfBad(addFromDisk(file, true)); !going) {
                    return going;
                }
            }
        }
        if (found_.files.size() + repeats_ > before) {
            return Done{};
        }
        return found_.skipped.size() > skippedBefore
                   ? found_.skipped[skippedBefore]
                   : Error{Text("logs.none_inside", "There is no *.log file in it."), displayName(input)};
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
            found_.skipped.push_back(status.error());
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
        FileReader reader(log.text);
        if (!reader.isOpen()) {
            return cannotRead(log.name);
        }
        const std::string head = reader.read({0, sniffedBytes});
        if (looksLikeArchive(head)) {
            return addArchive(log, depth + 1);
        }
        if (log.text == log.origin) {
            const std::optional<TextForm> form = sniffText(head);
            if (!form) {
                return notText(log.name);
            }
            log.firstByte = form->markBytes;
            if (Status spooled = form->encoding == LogEncoding::Utf8
                                     ? Status(Done{})
                                     : spoolInto(log, bytesOfFile(log.origin, log.name), control_.stop);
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
        const std::size_t before = found_.files.size() + found_.skipped.size();
        Status added = addEntries(packed, depth, isLogOrArchiveName);
        if (!added || found_.files.size() + found_.skipped.size() > before) {
            return added;
        }
        return addEntries(packed, depth, [](std::string_view name) { return hasExtension(name, {".txt"}); });
    }

    Status addEntries(const LogFile& packed, int depth, bool (*wanted)(std::string_view)) {
        ArchiveReader archive(packed.text, packed.name);
        const auto first = std::ssize(found_.files);
        Result<std::optional<std::string>> entry = archive.next();
        for (; entry && *entry; entry = archive.next()) {
            const std::string& path = **entry;
            if (!path.empty() && !wanted(path)) {
                continue;
            }
            LogFile log{.name = path.empty() ? packed.name : packed.name + "/" + path,
                        .origin = packed.origin,
                        .archived = true};
            const Status spooled = spoolInto(log, [&] { return readWithinLimit(archive, packed.name); }, control_.stop);
            if (Status going = skipIfBad(spooled ? add(std::move(log), depth) : spooled); !going) {
                return going;
            }
        }
        std::stable_sort(found_.files.begin() + first, found_.files.end(),
                         [](const LogFile& a, const LogFile& b) { return a.name < b.name; });
        return entry ? Status(Done{}) : skipIfBad(entry.error());
    }

    Result<std::string_view> readWithinLimit(ArchiveReader& archive, const std::string& name) {
        Result<std::string_view> bytes = archive.read();
        unpackedBytes_ += bytes ? bytes->size() : 0;
        if (unpackedBytes_ > allowedBytes_) {
            return refuse(Text("logs.archive_size", "This archive unpacks to more than {most} MB, the limit for one of "
                                                    "its size. If it really holds logs, unpack it first.")
                              .with("most", allowedBytes_ >> 20),
                          name);
        }
        if (control_.onProgress) {
            control_.onProgress(archive.progress());
        }
        return bytes;
    }

    Error refuse(Message cause, const std::string& name) {
        overLimit_ = true;
        return {std::move(cause), name};
    }

    const ScanControl& control_;
    LogInputs found_;
    std::set<fs::path> seen_;
    std::size_t repeats_ = 0;
    std::uint64_t allowedBytes_ = 0;
    std::uint64_t unpackedBytes_ = 0;
    bool overLimit_ = false;
};

std::string headOfFirstLog(const fs::path& file) {
    std::string head = FileReader(file).read({0, sniffedBytes});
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

Result<LogInputs> gatherLogs(std::span<const fs::path> inputs, const ScanControl& control) {
    Gatherer gatherer(control);
    for (const fs::path& input : inputs) {
        if (const Status added = gatherer.addInput(input); !added) {
            return added.error();
        }
    }
    return gatherer.finish();
}

std::vector<std::string> firstLines(const fs::path& input) {
    std::error_code error;
    const std::vector<fs::path> files = fs::is_directory(input, error) ? logsInFolder(input) : std::vector{input};
    std::string head = files.empty() || !fs::is_regular_file(files.front(), error) ? "" : headOfFirstLog(files.front());
    const std::optional<TextForm> form = sniffText(head);
    if (!form) {
        return {};
    }
    head.erase(0, form->markBytes);
    head = form->encoding == LogEncoding::Utf8 ? head : Utf16Converter(form->encoding).toUtf8(head);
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
