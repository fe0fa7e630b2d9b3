#include "editor/review/old_geometry.h"

#include "editor/base/file_names.h"
#include "runtime/base/folder_listing.h"
#include "runtime/base/paths.h"

#include <fstream>
#include <set>

namespace waygate {
namespace {

namespace fs = std::filesystem;

/// Two files that are both missing are the same.
bool haveSameBytes(const fs::path& one, const fs::path& other) {
    std::error_code failed;
    if (fs::equivalent(one, other, failed)) {
        return true;
    }
    if (!fs::is_regular_file(one, failed) || !fs::is_regular_file(other, failed)) {
        return fs::status(one, failed).type() == fs::status(other, failed).type();
    }
    if (fs::file_size(one, failed) != fs::file_size(other, failed)) {
        return false;
    }
    constexpr std::streamsize chunkBytes = 1 << 18;
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    std::string firstChunk(chunkBytes, 0);
    std::string secondChunk(chunkBytes, 0);
    while (first && second && firstChunk == secondChunk) {
        first.read(firstChunk.data(), chunkBytes);
        second.read(secondChunk.data(), chunkBytes);
    }
    return first.eof() && second.eof() && firstChunk == secondChunk;
}

void addRelativeFiles(const ProjectWorlds& worlds, const fs::path& folder, std::set<fs::path>& names) {
    const fs::path base = absolutePathOf(folder);
    for (const fs::path& file : worlds.files()) {
        names.insert(absolutePathOf(file).lexically_relative(base));
    }
}

/// A tile that only the old folder has is in no list of the files that were read from the new one.
void addTilesOf(const Project& old, const fs::path& oldFolder, std::set<fs::path>& names) {
    for (const Level& level : old.levels) {
        for (const Geometry& geometry : level.geometry) {
            for (const std::string& pattern : {geometry.heightmap, geometry.holes}) {
                const fs::path tiles = pathFromUtf8(pattern);
                const std::string name = toUtf8(tiles.filename());
                const std::size_t brace = name.find('{');
                if (brace == std::string::npos) {
                    continue;
                }
                std::error_code failed;
                for (const fs::directory_entry& entry : listFolder(oldFolder / tiles.parent_path(), failed)) {
                    if (toUtf8(entry.path().filename()).starts_with(name.substr(0, brace)) &&
                        entry.path().extension() == tiles.extension()) {
                        names.insert((tiles.parent_path() / entry.path().filename()).lexically_normal());
                    }
                }
            }
        }
    }
}

} // namespace

OldGeometry loadOldGeometry(const Project& old, const fs::path& oldFolder, const ProjectWorlds& worlds,
                            const fs::path& folder) {
    OldGeometry geometry{worlds.updated(old)};
    std::set<fs::path> names;
    addRelativeFiles(geometry.worlds, folder, names);
    addTilesOf(old, oldFolder, names);
    for (const fs::path& name : names) {
        if (!haveSameBytes(folder / name, oldFolder / name)) {
            geometry.changedFiles.push_back(toUtf8(name));
        }
    }
    if (!geometry.changedFiles.empty()) {
        geometry.worlds = ProjectWorlds::loadLeniently(old, oldFolder);
    }
    return geometry;
}

} // namespace waygate
