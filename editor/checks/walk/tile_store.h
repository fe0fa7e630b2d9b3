#pragma once

#include "editor/checks/walk/walk_tile.h"
#include "editor/world/content_key.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace waygate {

/// Keeps surveyed tiles by the key of their surroundings, in memory and between runs. Any number of threads may share
/// it. A file that is missing, damaged or cannot be written only costs time.
class TileStore {
public:
    explicit TileStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The one in the user's cache folder.
    static TileStore& shared();

    enum class Keep { InMemory, OnDisk };

    /// Calls `survey` if the tile is not kept.
    std::shared_ptr<const WalkTile> fetch(ContentKey key, Keep keep, const std::function<WalkTile()>& survey);

private:
    struct Entry {
        std::shared_ptr<const WalkTile> tile;
        std::uint64_t lastUse = 0;
    };

    [[nodiscard]] std::filesystem::path fileOf(ContentKey key) const;
    void save(ContentKey key, const WalkTile& tile);
    void forgetOlderHalf();

    std::filesystem::path folder_;
    std::once_flag prepared_;
    std::mutex mutex_; ///< guards all below
    std::map<ContentKey, Entry> entries_;
    std::uint64_t uses_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace waygate
