#include "editor/world/meshes/file_formats.h"

#include <png.h>

#include <cstring>

namespace waygate {
namespace {

struct Samples {
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::vector<unsigned char> bytes; ///< two for each sample, the low one first
};

Error heightmapSizeError() {
    return {Text("world.heightmap_size", "A heightmap must have from 2 to {limit} samples along each side.")
                .with("limit", maxHeightmapSide)};
}

bool hasUsableSize(const Samples& samples) {
    return std::min(samples.columns, samples.rows) >= 2 && std::max(samples.columns, samples.rows) <= maxHeightmapSide;
}

/// libpng's simple interface would apply the file's gamma to the heights.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, feed);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Result<Samples> read() {
        if (!guarded([&] { png_read_info(png_, info_); })) {
            return damaged();
        }
        if (png_get_bit_depth(png_, info_) != 16) {
            return Error{Text("world.heightmap_depth",
                              "The image has {bits} bits a sample. Export the heightmap as 16-bit greyscale.")
                             .with("bits", png_get_bit_depth(png_, info_))};
        }
        Samples samples{png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
        if (!hasUsableSize(samples)) {
            return heightmapSizeError();
        }
        const std::size_t channels = png_get_channels(png_, info_);
        std::vector<unsigned char> pixels(samples.columns * samples.rows * channels * 2);
        std::vector<png_bytep> rows(samples.rows);
        for (std::size_t row = 0; row < samples.rows; ++row) {
            rows[row] = &pixels[row * samples.columns * channels * 2];
        }
        if (!guarded([&] { png_read_image(png_, rows.data()); })) {
            return damaged();
        }
        // Of an image that was saved in colour, the first channel counts.
        for (std::size_t at = 0; at < pixels.size(); at += channels * 2) {
            samples.bytes.insert(samples.bytes.end(), {pixels[at + 1], pixels[at]});
        }
        return samples;
    }

private:
    /// libpng reports an error by jumping back here, so `step` must own nothing.
    template <class Step>
    bool guarded(const Step& step) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            return false;
        }
        step();
        return true;
    }

    [[nodiscard]] Error damaged() const {
        return {Text("world.heightmap_damaged", "The image cannot be read: {detail}").with("detail", detail_)};
    }

    static void feed(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) {
            png_error(png, "unexpected end of file");
        }
        std::memcpy(into, unread.data(), count);
        unread.remove_prefix(count);
    }
    static void fail(png_structp png, png_const_charp detail) {
        static_cast<PngReader*>(png_get_error_ptr(png))->detail_ = detail;
        png_longjmp(png, 1);
    }
    static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

    std::string_view unread_;
    std::string detail_;
    png_structp png_;
    png_infop info_;
};

Result<Samples> readRawSamples(const std::string& bytes) {
    const auto side = static_cast<std::size_t>(std::llround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    if (side * side * 2 != bytes.size()) {
        return Error{Text("world.heightmap_not_square",
                          "An .r16 file must be a square of 16-bit samples, and {bytes} bytes are not. "
                          "Export other shapes as PNG.")
                         .with("bytes", bytes.size())};
    }
    if (!hasUsableSize({side, side})) {
        return heightmapSizeError();
    }
    return Samples{side, side, {bytes.begin(), bytes.end()}};
}

} // namespace

Result<GeometryFile> decodeHeightmap(const std::string& bytes, const std::string& extension, Vec3 scale) {
    const Result<Samples> samples = extension == ".png" ? PngReader(bytes).read() : readRawSamples(bytes);
    if (!samples) {
        return samples.error();
    }
    const auto columns = static_cast<std::uint32_t>(samples->columns);
    const auto rows = static_cast<std::uint32_t>(samples->rows);
    GeometryFile file;
    TriangleMesh& mesh = file.mesh;
    mesh.gridColumns = columns;
    mesh.vertices.reserve(samples->columns * rows);
    mesh.triangles.reserve(2 * (samples->columns - 1) * (rows - 1));
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const std::uint32_t at = row * columns + column;
            const int value = samples->bytes[2 * at] + 256 * samples->bytes[2 * at + 1];
            mesh.addVertex({column * scale.x, row * scale.y, (value - 32768) / 128.0 * scale.z});
            if (row + 1 < rows && column + 1 < columns) {
                mesh.triangles.push_back({at, at + 1, at + columns + 1});
                mesh.triangles.push_back({at, at + columns + 1, at + columns});
            }
        }
    }
    return file;
}

} // namespace waygate
