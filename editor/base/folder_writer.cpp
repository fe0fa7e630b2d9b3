#include "editor/base/folder_writer.h"

#include "editor/base/file_names.h"
#include "editor/base/file_writing.h"
#include "editor/base/translation.h"
#include "runtime/base/paths.h"
#include "runtime/yaml/project_loader.h"
#include "runtime/yaml/text_file.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QThread>

#include <cerrno>
#include <sstream>

namespace waygate {
namespace {

namespace fs = std::filesystem;

constexpr const char* lockName = ".waygate-lock";
/// The journal while its files are still being written.
constexpr const char* draftName = ".waygate-draft";
constexpr std::string_view journalHeading = "waygate-save 1";
constexpr std::size_t largestJournalledBytes = std::size_t{1} << 30U;

struct JournalEntry {
    bool removes = false;
    std::string oldDigest;
    fs::path file;
};

/// "-" for a file that does not exist.
std::string digestOfFile(const fs::path& file) {
    const Result<std::string> bytes = readFileBytes(file, largestJournalledBytes);
    return bytes ? digestOf(*bytes) : "-";
}

fs::path stagedPathOf(const fs::path& file) {
    const fs::path real = realPathOf(file);
    return real.parent_path() / pathFromUtf8("." + toUtf8(real.filename()) + ".new");
}

Status stage(const fs::path& file, std::string_view bytes) {
    if (const Status written = writeFile(stagedPathOf(file), bytes); !written) {
        return Error{written.error().cause, toUtf8(file)};
    }
    if (std::error_code ignored; fs::exists(file, ignored)) {
        fs::permissions(stagedPathOf(file), fs::status(file, ignored).permissions(), ignored);
    }
    return Done{};
}

Status renameFile(const fs::path& from, const fs::path& to) {
    std::error_code problem;
    fs::rename(from, to, problem);
    return problem ? Status(writeFailure(to, problem.message())) : Done{};
}

Result<std::vector<JournalEntry>> readJournal(const fs::path& journal) {
    const Result<std::string> bytes = readFileBytes(journal, largestJournalledBytes);
    std::istringstream lines(bytes ? *bytes : "");
    std::string line;
    bool sound = std::getline(lines, line) && line == journalHeading;
    std::vector<JournalEntry> entries;
    for (std::string action, digest; sound && lines >> action >> digest && std::getline(lines.ignore(), line);) {
        const fs::path name = pathFromUtf8(line).lexically_normal();
        sound = !name.has_root_path() && !name.empty() && *name.begin() != "..";
        entries.push_back({action == "remove", digest, journal.parent_path() / name});
    }
    if (!sound) {
        return Error{
            Text("save.bad_journal", "This record of an interrupted save is damaged, or comes from a newer Waygate."),
            toUtf8(journal), std::ssize(entries) + 1};
    }
    return entries;
}

/// Never replaces what somebody has changed since the save was interrupted.
Status carryOut(const JournalEntry& entry) {
    std::error_code problem;
    const bool unchanged = digestOfFile(entry.file) == entry.oldDigest;
    if (entry.removes) {
        return unchanged && (fs::remove(entry.file, problem), problem)
                   ? Status(writeFailure(entry.file, problem.message()))
                   : Done{};
    }
    const fs::path staged = stagedPathOf(entry.file);
    if (!fs::exists(staged, problem)) {
        return Done{};
    }
    if (!unchanged) {
        return Error{Text("save.changed_since_kill",
                          "A save was interrupted, and this file has changed since. The saved version is {staged}. "
                          "Delete that one, or move it over this one, and try again.")
                         .with("staged", toUtf8(staged)),
                     toUtf8(entry.file)};
    }
    return renameFile(staged, realPathOf(entry.file));
}

/// Takes a draft back, and carries a journal out.
Status recover(const fs::path& folder) {
    std::error_code ignored;
    for (const std::string_view name : {draftName, saveJournalName}) {
        if (!fs::exists(folder / name, ignored)) {
            continue;
        }
        const Result<std::vector<JournalEntry>> entries = readJournal(folder / name);
        if (!entries) {
            return entries.error();
        }
        for (const JournalEntry& entry : *entries) {
            if (name == draftName) {
                fs::remove(stagedPathOf(entry.file), ignored);
            } else if (const Status done = carryOut(entry); !done) {
                return Error{
                    Text("save.unfinished",
                         "{cause} The rest of the save is kept, and is finished when the folder is next opened.")
                        .with("cause", done.error().cause),
                    done.error().file};
            }
        }
        fs::remove(folder / name, ignored);
    }
    return Done{};
}

} // namespace

Result<FolderWriter> FolderWriter::lock(const fs::path& folder) {
    constexpr int longestWaitS = 120;
    constexpr int pollIntervalMs = 5;
    // A writer that is alive keeps its lock however old it is. The age matters if one died before it could sign.
    constexpr int unsignedLockMs = 1000;
    if (Status writable = checkWritable(folder / lockName); !writable) {
        return Error{writable.error().cause, toUtf8(folder)};
    }
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const auto lock = std::make_shared<QLockFile>(fromPath(folder / lockName));
    lock->setStaleLockTime(unsignedLockMs);
    // Qt's own waiting sleeps for up to seconds at a time.
    for (const QDeadlineTimer deadline(std::chrono::seconds{longestWaitS}); !lock->tryLock();
         QThread::msleep(pollIntervalMs)) {
        if (lock->error() != QLockFile::LockFailedError) {
            return writeFailure(folder, std::generic_category().message(errno));
        }
        if (deadline.hasExpired()) {
            return Error{
                Text("save.locked", "Another program has been saving here for {seconds} s, so nothing was written.")
                    .with("seconds", longestWaitS),
                toUtf8(folder / lockName)};
        }
    }
    if (Status recovered = recover(folder); !recovered) {
        return recovered.error();
    }
    FolderWriter writer;
    writer.folder_ = folder;
    writer.lock_ = lock;
    return writer;
}

Status FolderWriter::write(const std::vector<FileWrite>& writes) const {
    if (writes.size() == 1 && writes.front().bytes) {
        return writeFile(folder_ / pathFromUtf8(writes.front().name), *writes.front().bytes);
    }
    std::string journal = std::string(journalHeading) + "\n";
    for (const FileWrite& write : writes) {
        const fs::path file = folder_ / pathFromUtf8(write.name);
        if (Status writable = checkReplaceable(file); !writable) {
            return writable;
        }
        journal += (write.bytes ? "write " : "remove ") + digestOfFile(file) + " " + write.name + "\n";
    }
    if (writes.empty()) {
        return Done{};
    }
    Status status = writeFile(folder_ / draftName, journal);
    for (auto write = writes.begin(); status && write != writes.end(); ++write) {
        status = write->bytes ? stage(folder_ / pathFromUtf8(write->name), *write->bytes) : status;
    }
    status = status ? renameFile(folder_ / draftName, folder_ / saveJournalName) : status;
    const Status recovered = recover(folder_);
    return status ? recovered : status;
}

} // namespace waygate
