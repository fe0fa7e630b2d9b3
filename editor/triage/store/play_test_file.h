#pragma once

#include "editor/triage/model/play_test.h"
#include "editor/triage/store/database.h"

namespace waygate {

/// Whether a file begins as an SQLite file does. Loading tells whether it is one of ours.
bool isDatabaseFile(const std::filesystem::path& file);

Result<PlayTest> loadPlayTest(const std::filesystem::path& file);

/// A saved play-test that is being added to. Each call is one transaction, so a kill or a full disk loses only that.
class PlayTestFile {
public:
    /// Makes the file if there is none. A file of any other kind is refused.
    static Result<PlayTestFile> open(const std::filesystem::path& file);

    Result<PlayTest> load();

    /// Of two copies of a log, the file keeps the one that SessionRows::replaces() prefers.
    Status add(std::span<const SessionRows* const> sessions, const std::string& presentReading);

    /// Lists the play-test's unreadable logs, in place of what the file said of the logs that have been read again.
    Status setUnreadable(const PlayTest& playTest);

    std::int64_t sessionCount();

private:
    friend Result<PlayTest> loadPlayTest(const std::filesystem::path& file);

    PlayTestFile(const std::filesystem::path& file, Database::Opening opening);
    [[nodiscard]] Status checkKind();
    [[nodiscard]] Status statusOfReading() const;
    [[nodiscard]] Status statusOfWriting() const;

    std::string name_;
    Database database_;
};

/// Adds all of it to the file.
Status savePlayTest(const PlayTest& playTest, const std::filesystem::path& file);

} // namespace waygate
