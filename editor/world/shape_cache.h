#pragma once

#include "editor/world/mesh_shape.h"
#include "runtime/config/level.h"

#include <filesystem>
#include <map>

namespace waygate {

/// The shapes that have been read, by file and import settings. A copy shares them.
class ShapeCache {
public:
    /// Reads the file unless it is known and unchanged. A failure is remembered like a success.
    Result<std::shared_ptr<const MeshShape>> fetch(const Geometry& geometry, const std::filesystem::path& folder);

    [[nodiscard]] bool holds(const Geometry& geometry) const;

    /// Forgets what has changed on disk, and begins a round of fetches.
    void beginRound();

    /// Keeps only a few of the shapes that this round did not fetch, for undo's sake.
    void endRound();

    /// The files that the last round fetched.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

private:
    struct Stamp {
        std::filesystem::path file;
        std::filesystem::file_time_type changed;
        std::uintmax_t bytes = 0;

        static Stamp of(const std::filesystem::path& file);
        bool operator==(const Stamp&) const = default;
    };

    struct Entry {
        Result<std::shared_ptr<const MeshShape>> shape;
        std::vector<Stamp> stamps;
        std::uint64_t lastRound = 0;
    };

    std::map<std::string, Entry> entries_;
    std::uint64_t round_ = 0;
};

} // namespace waygate
