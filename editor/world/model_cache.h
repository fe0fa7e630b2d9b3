#pragma once

#include "editor/base/file_reading.h"
#include "editor/world/model.h"
#include "runtime/config/level.h"

#include <filesystem>
#include <map>

namespace waygate {

/// The models that have been read, by file and import settings. A copy shares them.
class ModelCache {
public:
    /// Reads those files that are not known and unchanged, several at a time. A failure is remembered like a success,
    /// unless the work was cancelled.
    void read(const std::vector<const Geometry*>& wanted, const std::filesystem::path& folder, const JobControl& work);

    /// What read() made of the geometry's file.
    Result<std::shared_ptr<const Model>> fetch(const Geometry& geometry);

    [[nodiscard]] bool holds(const Geometry& geometry) const;

    /// Forgets what has changed on disk, and begins a round of fetches.
    void beginRound();

    /// Keeps only a few of the models that this round did not fetch, for undo's sake.
    void endRound();

    /// The files that the last round fetched.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

private:
    struct Stamp {
        std::filesystem::path file;
        std::optional<FileStamp> state;

        static Stamp of(const std::filesystem::path& file);
        bool operator==(const Stamp&) const = default;
    };

    struct Entry {
        Result<std::shared_ptr<const Model>> model;
        std::vector<Stamp> stamps;
        std::uint64_t lastRound = 0;
    };

    std::map<std::string, Entry> entries_;
    std::uint64_t round_ = 0;
};

} // namespace waygate
