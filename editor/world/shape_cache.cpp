#include "editor/world/shape_cache.h"

#include "editor/world/meshes/geometry_file.h"
#include "runtime/base/numbers.h"

namespace waygate {
namespace {

std::string cacheKeyOf(const Geometry& geometry) {
    if (geometry.mesh.empty()) {
        return "heightmap " + formatVector(geometry.scaleInForce()) + " " + geometry.heightmap;
    }
    const std::string unit = geometry.unitCm ? formatNumber(*geometry.unitCm) : "default";
    return std::string(nameOf(geometry.up)) + " " + unit + " " + geometry.mesh;
}

} // namespace

ShapeCache::Stamp ShapeCache::Stamp::of(const std::filesystem::path& file) {
    std::error_code missing;
    return {file, std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

Result<std::shared_ptr<const MeshShape>> ShapeCache::fetch(const Geometry& geometry,
                                                           const std::filesystem::path& folder) {
    const std::string key = cacheKeyOf(geometry);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        // Stamped before it is read, so that a file that was still being written is read again.
        std::vector<Stamp> stamps{Stamp::of(pathOf(geometry, folder))};
        std::vector<std::filesystem::path> buffers;
        Result<GeometryFile> file = readGeometryFile(geometry, folder, &buffers);
        std::ranges::transform(buffers, std::back_inserter(stamps), Stamp::of);
        auto shape = file ? MeshShape::build(std::move(file->mesh)) : file.error();
        if (!shape) {
            shape = Error{shape.error().cause, fileNameOf(geometry)};
        }
        found = entries_.emplace(key, Entry{std::move(shape), std::move(stamps)}).first;
    }
    found->second.lastRound = round_;
    return found->second.shape;
}

bool ShapeCache::holds(const Geometry& geometry) const {
    return entries_.contains(cacheKeyOf(geometry));
}

void ShapeCache::beginRound() {
    ++round_;
    std::erase_if(entries_, [](const auto& entry) {
        return std::ranges::any_of(entry.second.stamps,
                                   [](const Stamp& stamp) { return stamp != Stamp::of(stamp.file); });
    });
}

void ShapeCache::endRound() {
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

std::vector<std::filesystem::path> ShapeCache::files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [key, entry] : entries_) {
        for (const Stamp& stamp : entry.stamps) {
            if (entry.lastRound == round_ && std::ranges::find(files, stamp.file) == files.end()) {
                files.push_back(stamp.file);
            }
        }
    }
    return files;
}

} // namespace waygate
