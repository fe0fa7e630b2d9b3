#include "editor/triage/store/play_test_file.h"

#include "editor/base/file_names.h"
#include "editor/base/file_reading.h"
#include "editor/base/file_writing.h"
#include "editor/triage/store/schema.h"
#include "editor/triage/store/session_tables.h"
#include "runtime/base/paths.h"

#include <algorithm>

namespace waygate {
namespace {

Error notAPlayTest(const std::string& name) {
    return {Text("triage.not_ours", "This file is not a play-test that Waygate saved. It is left as it is."), name};
}

} // namespace

bool isDatabaseFile(const std::filesystem::path& file) {
    constexpr std::string_view mark = "SQLite format 3";
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) && FileReader(file).read({0, mark.size()}) == mark;
}

PlayTestFile::PlayTestFile(const std::filesystem::path& file, Database::Opening opening)
    : name_(toUtf8(file)), database_(file, opening) {}

Status PlayTestFile::statusOfReading() const {
    if (database_.failure().empty()) {
        return Done{};
    }
    return Error{
        Text("triage.cannot_load", "This saved play-test cannot be read: {cause}.").with("cause", database_.failure()),
        name_};
}

Status PlayTestFile::statusOfWriting() const {
    if (database_.failure().empty()) {
        return Done{};
    }
    return Error{Text("triage.cannot_save", "The play-test cannot be saved: {cause}. The file keeps what it had, and "
                                            "another run goes on from there.")
                     .with("cause", database_.failure()),
                 name_};
}

Status PlayTestFile::checkKind() {
    const std::int64_t application = database_.integerOf("PRAGMA application_id");
    const std::int64_t version = database_.integerOf("PRAGMA user_version");
    if (!database_.failure().empty()) {
        return statusOfReading();
    }
    if (application != play_test_schema::applicationId) {
        return notAPlayTest(name_);
    }
    if (version != play_test_schema::version) {
        return Error{Text("triage.newer_file", "This play-test was saved in version {version} of the format, and this "
                                               "Waygate reads version {known}. Use a newer Waygate.")
                         .with("version", version)
                         .with("known", play_test_schema::version),
                     name_};
    }
    return Done{};
}

Result<PlayTestFile> PlayTestFile::open(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (const Status writable = checkWritable(file); !writable) {
        return writable.error();
    }
    if (fs::exists(file, ignored) && !isDatabaseFile(file) &&
        !(fs::is_regular_file(file, ignored) && fs::is_empty(file, ignored))) {
        return notAPlayTest(toUtf8(file));
    }
    fs::create_directories(realPathOf(file).parent_path(), ignored);
    PlayTestFile opened(file, Database::Opening::OrNew);
    Database& database = opened.database_;
    const auto isBlank = [&] {
        return database.integerOf("SELECT count(*) FROM sqlite_master") == 0 &&
               database.integerOf("PRAGMA application_id") == 0;
    };
    if (isBlank()) {
        database.transaction("BEGIN IMMEDIATE", [&] {
            // Another run may have begun the file meanwhile.
            if (isBlank()) {
                database.runScript(play_test_schema::tables);
                database.runScript(("PRAGMA application_id = " + std::to_string(play_test_schema::applicationId) +
                                    "; PRAGMA user_version = " + std::to_string(play_test_schema::version))
                                       .c_str());
            }
        });
    }
    const Status begun = opened.statusOfWriting();
    const Status usable = begun ? opened.checkKind() : begun;
    return usable ? Result<PlayTestFile>(std::move(opened)) : usable.error();
}

Result<PlayTest> PlayTestFile::load() {
    PlayTest playTest;
    database_.transaction("BEGIN", [&] {
        playTest.sessions = selectSessions(database_);
        database_.run("SELECT file, path, cause, cause_zh FROM unreadable", {}, [&](SqlRow& row) {
            playTest.unreadable.push_back({{row.text(), row.text()}, {row.text(), row.text()}});
        });
    });
    std::ranges::sort(playTest.unreadable);
    const Status status = statusOfReading();
    return status ? Result<PlayTest>(std::move(playTest)) : status.error();
}

Status PlayTestFile::add(std::span<const SessionRows* const> sessions, const std::string& presentReading) {
    database_.transaction("BEGIN IMMEDIATE", [&] {
        for (const SessionRows* session : sessions) {
            putSession(database_, *session, presentReading);
        }
    });
    return statusOfWriting();
}

Status PlayTestFile::setUnreadable(const PlayTest& playTest) {
    database_.transaction("BEGIN IMMEDIATE", [&] {
        const bool hadSome = database_.integerOf("SELECT count(*) FROM unreadable") > 0;
        for (const std::filesystem::path& file :
             hadSome ? std::span(playTest.files) : std::span(playTest.files).first(0)) {
            // An archive's logs have its path and a slash, after which "0" is the next character.
            const std::string path = LogPlace{.path = toUtf8(file)}.safePath();
            database_.run("DELETE FROM unreadable WHERE path = ?1 OR (path > ?1 || '/' AND path < ?1 || '0')", {path});
        }
        for (const UnreadableRow& row : playTest.unreadable) {
            database_.run("INSERT OR IGNORE INTO unreadable (file, path, cause, cause_zh) VALUES (?, ?, ?, ?)",
                          {row.place.file, row.place.safePath(), row.cause.english, row.cause.chinese});
        }
    });
    return statusOfWriting();
}

std::int64_t PlayTestFile::sessionCount() {
    return database_.integerOf("SELECT count(*) FROM sessions");
}

Result<PlayTest> loadPlayTest(const std::filesystem::path& file) {
    PlayTestFile opened(file, Database::Opening::Existing);
    const Status usable = opened.checkKind();
    return usable ? opened.load() : usable.error();
}

Status savePlayTest(const PlayTest& playTest, const std::filesystem::path& file) {
    Result<PlayTestFile> opened = PlayTestFile::open(file);
    if (!opened) {
        return opened.error();
    }
    std::vector<const SessionRows*> sessions;
    std::ranges::transform(playTest.sessions, std::back_inserter(sessions),
                           [](const auto& each) { return &each.second; });
    const Status added = opened->add(sessions, playTest.reading);
    return added ? opened->setUnreadable(playTest) : added;
}

} // namespace waygate
