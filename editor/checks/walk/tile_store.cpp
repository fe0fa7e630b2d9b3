#include "editor/checks/walk/tile_store.h"

#include "editor/base/translation.h"
#include "editor/world/meshes/packed_values.h"
#include "runtime/base/folder_listing.h"
#include "runtime/yaml/text_file.h"

#include <QStandardPaths>

#include <fstream>

namespace waygate {
namespace {

constexpr std::size_t mostBytesInMemory = std::size_t{400} << 20U;
constexpr std::uintmax_t mostBytesOnDisk = std::uintmax_t{2} << 30U;

std::size_t bytesOf(const WalkTile& tile) {
    return std::span(tile.blockStarts).size_bytes() + std::span(tile.patches).size_bytes() +
           std::span(tile.links).size_bytes() + std::span(tile.deadlySteps).size_bytes();
}

/// A file is a checksum of the rest, the key, and the tile's lists.
std::optional<WalkTile> loadTile(const std::filesystem::path& file, ContentKey key) {
    const Result<std::string> bytes = readFileBytes(file, mostBytesInMemory);
    Unpacker unpacker{bytes ? std::string_view(*bytes) : ""};
    ContentKey checksum;
    ContentKey storedKey;
    unpacker.take(checksum);
    if (checksum != ContentKey::of(unpacker.bytes)) {
        return std::nullopt;
    }
    WalkTile tile;
    unpacker.take(storedKey);
    unpacker.takeList(tile.blockStarts);
    unpacker.takeList(tile.patches);
    unpacker.takeList(tile.links);
    unpacker.takeList(tile.deadlySteps);
    return storedKey == key && !unpacker.ranShort ? std::optional(std::move(tile)) : std::nullopt;
}

void removeOldestTiles(const std::filesystem::path& folder) {
    std::error_code code;
    std::multimap<std::filesystem::file_time_type, std::filesystem::directory_entry, std::greater<>> newestFirst;
    for (const std::filesystem::directory_entry& entry : listFolder(folder, code)) {
        std::error_code gone;
        newestFirst.emplace(entry.last_write_time(gone), entry);
    }
    std::uintmax_t bytes = 0;
    for (const auto& [time, entry] : newestFirst) {
        const std::uintmax_t size = entry.file_size(code);
        bytes += code ? 0 : size;
        if (bytes > mostBytesOnDisk && entry.path().extension() == ".tile") {
            std::filesystem::remove(entry, code);
        }
    }
}

} // namespace

TileStore& TileStore::shared() {
    static TileStore store(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "waygate" /
                           "walks");
    return store;
}

std::filesystem::path TileStore::fileOf(ContentKey key) const {
    return folder_ / QString::asprintf("%016llx%016llx.tile", qulonglong{key.high}, qulonglong{key.low}).toStdString();
}

void TileStore::save(ContentKey key, const WalkTile& tile) {
    std::call_once(prepared_, [this] {
        std::error_code ignored;
        std::filesystem::create_directories(folder_, ignored);
        removeOldestTiles(folder_);
    });
    Packer rest;
    rest.put(key);
    rest.putList(tile.blockStarts);
    rest.putList(tile.patches);
    rest.putList(tile.links);
    rest.putList(tile.deadlySteps);
    Packer checksum;
    checksum.put(ContentKey::of(rest.bytes));
    // The checksum shows a half-written file, so the wait for a safe write is spared.
    std::ofstream(fileOf(key), std::ios::binary) << checksum.bytes << rest.bytes;
}

void TileStore::forgetOlderHalf() {
    std::vector<std::uint64_t> uses;
    uses.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) {
        uses.push_back(entry.lastUse);
    }
    const auto middle = uses.begin() + std::ssize(uses) / 2;
    std::ranges::nth_element(uses, middle);
    std::erase_if(entries_, [&](const auto& entry) {
        const bool isOld = entry.second.lastUse < *middle;
        bytes_ -= isOld ? bytesOf(*entry.second.tile) : 0;
        return isOld;
    });
}

std::shared_ptr<const WalkTile> TileStore::fetch(ContentKey key, Keep keep, const std::function<WalkTile()>& survey) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = entries_.find(key); found != entries_.end()) {
            found->second.lastUse = ++uses_;
            return found->second.tile;
        }
    }
    std::optional<WalkTile> tile = keep == Keep::OnDisk ? loadTile(fileOf(key), key) : std::nullopt;
    if (!tile) {
        tile = survey();
        if (keep == Keep::OnDisk) {
            save(key, *tile);
        }
    }
    const std::scoped_lock lock(mutex_);
    if (bytes_ > mostBytesInMemory) {
        forgetOlderHalf();
    }
    const auto [entry, isNew] =
        entries_.try_emplace(key, Entry{std::make_shared<const WalkTile>(*std::move(tile)), ++uses_});
    bytes_ += isNew ? bytesOf(*entry->second.tile) : 0;
    return entry->second.tile;
}

} // namespace waygate
