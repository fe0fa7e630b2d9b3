#include "editor/world/model_cache.h"

#include "editor/world/meshes/file_formats.h"
#include "editor/world/meshes/packed_values.h"

#include <set>

namespace waygate {
namespace {

/// All that decides what is read. A mesh's place does not.
std::string cacheKeyOf(const Geometry& geometry) {
    Packer key;
    for (const std::string& name : {geometry.mesh, geometry.heightmap, geometry.holes}) {
        key.putList(name);
    }
    key.put(geometry.mesh.empty() ? geometry.scaleInForce() : Vec3{geometry.unitCm.value_or(0), 0, 0});
    key.put(geometry.up);
    key.put(geometry.collision);
    key.put(geometry.tileOverlap);
    for (const std::string& pattern : geometry.ignore) {
        key.putList(pattern);
    }
    return std::move(key.bytes);
}

} // namespace

ModelCache::Stamp ModelCache::Stamp::of(const std::filesystem::path& file) {
    return {file, stampOf(file)};
}

void ModelCache::read(const std::vector<const Geometry*>& wanted, const std::filesystem::path& folder,
                      const JobControl& work) {
    std::vector<const Geometry*> unknown;
    std::set<std::string> keys;
    std::ranges::copy_if(wanted, std::back_inserter(unknown), [&](const Geometry* geometry) {
        return !holds(*geometry) && keys.insert(cacheKeyOf(*geometry)).second;
    });
    std::vector<std::optional<Entry>> entries(unknown.size());
    forEachInParallel(unknown.size(), work, [&](std::size_t index) {
        const Geometry& geometry = *unknown[index];
        // Stamped before it is read, so that a file that was still being written is read again.
        std::vector<Stamp> stamps{Stamp::of(pathOf(geometry, folder))};
        std::vector<std::filesystem::path> others;
        Result<GeometryFile> file = readGeometryFile(geometry, folder, &others, {.stop = work.stop});
        std::ranges::transform(others, std::back_inserter(stamps), Stamp::of);
        auto model = file ? Model::build(*std::move(file), {.stop = work.stop}) : file.error();
        if (!model && model.error().file.empty()) {
            model = Error{model.error().cause, fileNameOf(geometry)};
        }
        if (model || !work.isCancelled()) {
            entries[index] = Entry{std::move(model), std::move(stamps)};
        }
    });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index]) {
            entries_.emplace(cacheKeyOf(*unknown[index]), std::move(*entries[index]));
        }
    }
}

Result<std::shared_ptr<const Model>> ModelCache::fetch(const Geometry& geometry) {
    const auto found = entries_.find(cacheKeyOf(geometry));
    if (found == entries_.end()) {
        return Error{cancelledError().cause, fileNameOf(geometry)};
    }
    found->second.lastRound = round_;
    return found->second.model;
}

bool ModelCache::holds(const Geometry& geometry) const {
    return entries_.contains(cacheKeyOf(geometry));
}

void ModelCache::beginRound() {
    ++round_;
    std::erase_if(entries_, [](const auto& entry) {
        return std::ranges::any_of(entry.second.stamps,
                                   [](const Stamp& stamp) { return stamp != Stamp::of(stamp.file); });
    });
}

void ModelCache::endRound() {
    constexpr std::size_t unusedKept = 3;
    std::vector<std::pair<std::uint64_t, std::string>> unused;
    for (const auto& [key, entry] : entries_) {
        if (entry.lastRound != round_) {
            unused.emplace_back(entry.lastRound, key);
        }
    }
    std::ranges::sort(unused, std::greater());
    for (std::size_t index = unusedKept; index < unused.size(); ++index) {
        entries_.erase(unused[index].second);
    }
}

std::vector<std::filesystem::path> ModelCache::files() const {
    std::set<std::filesystem::path> files;
    for (const auto& [key, entry] : entries_) {
        for (const Stamp& stamp : entry.stamps) {
            if (entry.lastRound == round_) {
                files.insert(stamp.file);
            }
        }
    }
    return {files.begin(), files.end()};
}

} // namespace waygate
