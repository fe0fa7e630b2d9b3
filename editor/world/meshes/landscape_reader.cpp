#include "editor/base/translation.h"
#include "editor/world/meshes/file_formats.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace waygate {
namespace {

using TileAt = std::pair<std::size_t, std::size_t>; ///< row, then column

/// The images that one name stands for: itself, or one for each {x} and {y}.
struct TileSet {
    std::string pattern;
    std::map<TileAt, std::string> names;
    std::size_t across = 1;
    std::size_t down = 1;

    [[nodiscard]] std::string nameAt(TileAt at) const {
        const auto found = names.find(at);
        return found != names.end() ? found->second
                                    : fromUtf8(pattern)
                                          .replace("{x}", QString::number(at.second))
                                          .replace("{y}", QString::number(at.first))
                                          .toStdString();
    }
};

Result<TileSet> findTiles(const std::string& pattern, const std::filesystem::path& folder,
                          std::vector<std::filesystem::path>& others) {
    TileSet set{pattern};
    const std::filesystem::path path = pathOf(pattern, folder);
    const QString fileName = fromPath(path.filename());
    if (!fileName.contains("{x}") && !fileName.contains("{y}")) {
        set.names[{0, 0}] = pattern;
        others.push_back(path);
        return set;
    }
    const QRegularExpression numbered(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(fileName)
                                                .replace(R"(\{x\})", R"((?<x>\d{1,4}))")
                                                .replace(R"(\{y\})", R"((?<y>\d{1,4}))")));
    const std::string within = pattern.substr(0, pattern.size() - fileName.toStdString().size());
    for (const QString& name : QDir(fromPath(path.parent_path())).entryList(QDir::Files, QDir::Name)) {
        if (const QRegularExpressionMatch match = numbered.match(name); match.hasMatch()) {
            const TileAt at{match.captured("y").toUInt(), match.captured("x").toUInt()};
            set.names[at] = within + name.toStdString();
            set.down = std::max(set.down, at.first + 1);
            set.across = std::max(set.across, at.second + 1);
        }
    }
    constexpr std::size_t mostTiles = 16'384;
    if (set.across * set.down > mostTiles) {
        return Error{Text("world.too_many_tiles", "The tiles' numbers span {across} by {down} tiles, and the limit is "
                                                  "{limit} in all. The first tile has the number 0.")
                         .with("across", set.across)
                         .with("down", set.down)
                         .with("limit", mostTiles),
                     pattern};
    }
    // One row and column more, so that a tile that is added there is noticed.
    for (std::size_t row = 0; row <= set.down; ++row) {
        for (std::size_t column = 0; column <= set.across; ++column) {
            others.push_back(pathOf(set.nameAt({row, column}), folder));
        }
    }
    if (set.names.empty()) {
        return Error{Text("world.no_tiles", "No file has this name with numbers in place of its placeholders."),
                     pattern};
    }
    return set;
}

Result<GreyImage> readGreyImage(const std::filesystem::path& path, ImageUse use) {
    const std::string extension = extensionOf(path);
    if (extension != ".png" && extension != ".r16" && extension != ".raw") {
        return Error{Text("world.heightmap_format", "A heightmap must be a 16-bit .png, an .r16 or a .raw file.")};
    }
    const Result<std::string> bytes = readGeometryBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    const Result<std::string> sidecar =
        extension == ".png" ? std::string() : readGeometryBytes(std::filesystem::path(path).replace_extension(".json"));
    return decodeGreyImage(*bytes, extension, sidecar ? std::string_view(*sidecar) : "", use);
}

/// A set of tiles as one image.
struct Mosaic {
    GreyImage image;
    std::vector<bool> voids;
    std::vector<MissingTile> missing; ///< with bounds in samples
};

Result<Mosaic> readMosaic(const std::string& pattern, ImageUse use, std::size_t overlap,
                          const std::filesystem::path& folder, std::vector<std::filesystem::path>& others,
                          const JobControl& work) {
    const Result<TileSet> set = findTiles(pattern, folder, others);
    if (!set) {
        return set.error();
    }
    Mosaic mosaic;
    GreyImage& whole = mosaic.image;
    std::size_t columns = 0;
    std::size_t rows = 0;
    for (const auto& [at, name] : set->names) {
        const std::filesystem::path path = pathOf(name, folder);
        if (extensionOf(path) != ".png") {
            others.push_back(std::filesystem::path(path).replace_extension(".json"));
        }
        Result<GreyImage> tile = work.isCancelled() ? cancelledError() : readGreyImage(path, use);
        if (!tile) {
            return Error{tile.error().cause, name};
        }
        if (set->across * set->down == 1) {
            return Mosaic{*std::move(tile)};
        }
        if (whole.samples.empty()) {
            columns = tile->columns;
            rows = tile->rows;
            whole = {set->across * (columns - overlap) + overlap, set->down * (rows - overlap) + overlap};
            if (const Status size = checkHeightmapSize(whole.columns, whole.rows); !size) {
                return Error{size.error().cause, pattern};
            }
            whole.samples.assign(whole.columns * whole.rows, use == ImageUse::Heights ? 32768 : 0);
            mosaic.voids.assign(set->names.size() < set->across * set->down ? whole.samples.size() : 0, true);
        }
        if (tile->columns != columns || tile->rows != rows) {
            return Error{Text("world.tile_size", "This tile has {columns} by {rows} samples, and \"{first}\" has "
                                                 "{first_columns} by {first_rows}. All tiles must have one size.")
                             .with("columns", tile->columns)
                             .with("rows", tile->rows)
                             .with("first", set->names.begin()->second)
                             .with("first_columns", columns)
                             .with("first_rows", rows),
                         name};
        }
        for (std::size_t row = 0; row < rows; ++row) {
            const std::size_t into =
                (at.first * (rows - overlap) + row) * whole.columns + at.second * (columns - overlap);
            std::copy_n(&tile->samples[row * columns], columns, &whole.samples[into]);
            if (!mosaic.voids.empty()) {
                std::fill_n(mosaic.voids.begin() + static_cast<std::ptrdiff_t>(into), columns, false);
            }
        }
    }
    const Vec3 step{static_cast<double>(columns - overlap), static_cast<double>(rows - overlap), 0};
    for (std::size_t row = 0; row < set->down; ++row) {
        for (std::size_t column = 0; column < set->across; ++column) {
            if (!set->names.contains({row, column})) {
                const Vec3 corner{static_cast<double>(column) * step.x, static_cast<double>(row) * step.y, 0};
                mosaic.missing.push_back({set->nameAt({row, column}), {corner, corner + step}, use == ImageUse::Holes});
            }
        }
    }
    return mosaic;
}

Status cutHoles(Heightfield& field, const GreyImage& holes) {
    if (holes.columns != field.columns || holes.rows != field.rows) {
        return Error{Text("world.holes_size", "The holes have {columns} by {rows} samples, and the heightmap has "
                                              "{map_columns} by {map_rows}. They must have the same size.")
                         .with("columns", holes.columns)
                         .with("rows", holes.rows)
                         .with("map_columns", field.columns)
                         .with("map_rows", field.rows)};
    }
    field.voids.resize(field.samples.size());
    for (std::size_t index = 0; index < holes.samples.size(); ++index) {
        if (holes.samples[index] >= 32768) {
            field.voids[index] = true;
        }
    }
    return Done{};
}

} // namespace

Error cancelledError() {
    return {Text("world.cancelled", "Reading it was cancelled.")};
}

Result<GeometryFile> readLandscape(const Geometry& geometry, const std::filesystem::path& folder,
                                   std::vector<std::filesystem::path>& others, const JobControl& work) {
    const auto overlap = static_cast<std::size_t>(geometry.tileOverlap);
    Result<Mosaic> heights = readMosaic(geometry.heightmap, ImageUse::Heights, overlap, folder, others, work);
    if (!heights) {
        return heights.error();
    }
    Heightfield field{heights->image.columns, heights->image.rows, geometry.scaleInForce(),
                      std::move(heights->image.samples), std::move(heights->voids)};
    GeometryFile file{.missingTiles = std::move(heights->missing)};
    if (!geometry.holes.empty()) {
        const Result<Mosaic> holes = readMosaic(geometry.holes, ImageUse::Holes, overlap, folder, others, work);
        if (!holes) {
            return holes.error();
        }
        if (const Status cut = cutHoles(field, holes->image); !cut) {
            return Error{cut.error().cause, geometry.holes};
        }
        std::ranges::copy(holes->missing, std::back_inserter(file.missingTiles));
    }
    std::uint16_t lowest = 65535;
    std::uint16_t highest = 0;
    for (const std::uint16_t sample : field.samples) {
        lowest = std::min(lowest, sample);
        highest = std::max(highest, sample);
    }
    const Vec3 last = field.vertex(field.columns - 1, field.rows - 1);
    field.bounds = {{0, 0, field.heightCmOf(lowest)}, {last.x, last.y, field.heightCmOf(highest)}};
    for (MissingTile& tile : file.missingTiles) {
        tile.bounds = Transform::of({}, 0, 0, 0, field.scale).boundsOf(tile.bounds);
    }
    file.bounds = field.bounds;
    file.landscape = std::make_shared<const Heightfield>(std::move(field));
    return file;
}

} // namespace waygate
