#include "editor/world/meshes/file_formats.h"

#include <nlohmann/json.hpp>
#include <png.h>

#include <cstring>

namespace waygate {
namespace {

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

    Result<GreyImage> read(ImageUse use) {
        if (!guarded([&] { png_read_info(png_, info_); })) {
            return damaged();
        }
        if (use == ImageUse::Heights && png_get_bit_depth(png_, info_) != 16) {
            return Error{Text("world.heightmap_depth",
                              "The image has {bits} bits a sample. Export the heightmap as 16-bit greyscale.")
                             .with("bits", png_get_bit_depth(png_, info_))};
        }
        GreyImage image{png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
        if (const Status size = checkHeightmapSize(image.columns, image.rows); !size) {
            return size.error();
        }
        int passes = 1;
        const auto askForSamples = [&] {
            png_set_expand_16(png_);
            png_set_swap(png_);
            passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        };
        if (!guarded(askForSamples)) {
            return damaged();
        }
        // Of an image that was saved in colour, the first channel counts.
        const std::size_t channels = png_get_channels(png_, info_);
        std::vector<std::uint16_t> pixels(image.columns * channels);
        image.samples.reserve(image.columns * image.rows);
        for (std::size_t row = 0; row < image.rows * static_cast<std::size_t>(passes); ++row) {
            const std::size_t first = row % image.rows * image.columns;
            image.samples.resize(std::max(image.samples.size(), first + image.columns));
            // An interlaced image adds to the row in each pass.
            for (std::size_t column = 0; passes > 1 && column < image.columns; ++column) {
                pixels[column * channels] = image.samples[first + column];
            }
            if (!guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(pixels.data()), nullptr); })) {
                return damaged();
            }
            for (std::size_t column = 0; column < image.columns; ++column) {
                image.samples[first + column] = pixels[column * channels];
            }
        }
        return image;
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

Result<GreyImage> decodeRawImage(std::string_view bytes, std::string_view sidecar, ImageUse use) {
    const auto side = static_cast<std::size_t>(std::llround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    GreyImage image{side, side};
    std::size_t sampleBytes = 2;
    if (!sidecar.empty()) {
        const nlohmann::json size = nlohmann::json::parse(sidecar, nullptr, false);
        const auto numberAt = [&](const char* key) {
            return size.contains(key) && size[key].is_number_unsigned() ? size[key].get<std::size_t>() : 0;
        };
        image = {numberAt("width"), numberAt("height")};
        sampleBytes = use == ImageUse::Holes && numberAt("bbp") == 8 ? 1 : 2;
        if (image.columns * image.rows * sampleBytes != bytes.size()) {
            return Error{Text("world.heightmap_sidecar",
                              "The .json file beside it must give its \"width\" and \"height\" in 16-bit samples. It "
                              "gives {width} by {height}, and the file has {bytes} bytes.")
                             .with("width", image.columns)
                             .with("height", image.rows)
                             .with("bytes", bytes.size())};
        }
    } else if (side * side * 2 != bytes.size()) {
        return Error{Text("world.heightmap_not_square",
                          "Its {bytes} bytes are not a square of 16-bit samples. For another shape, keep Unreal's "
                          ".json file of the same name beside it, or export a PNG.")
                         .with("bytes", bytes.size())};
    }
    if (const Status size = checkHeightmapSize(image.columns, image.rows); !size) {
        return size.error();
    }
    image.samples.resize(image.columns * image.rows);
    if (sampleBytes == 2) {
        std::memcpy(image.samples.data(), bytes.data(), bytes.size());
    } else {
        std::ranges::transform(bytes, image.samples.begin(), [](char byte) {
            return static_cast<std::uint16_t>(static_cast<unsigned char>(byte) * 257);
        });
    }
    return image;
}

} // namespace

Status checkHeightmapSize(std::size_t columns, std::size_t rows) {
    if (std::min(columns, rows) < 2 || std::max(columns, rows) > maxHeightmapSide ||
        columns * rows > maxHeightmapSamples) {
        return Error{Text("world.heightmap_size", "It has {columns} by {rows} samples. A landscape must have from 2 to "
                                                  "{side} along each side, and at most {millions} million in all.")
                         .with("columns", columns)
                         .with("rows", rows)
                         .with("side", maxHeightmapSide)
                         .with("millions", maxHeightmapSamples / 1'000'000)};
    }
    return Done{};
}

Result<GreyImage> decodeGreyImage(std::string_view bytes, const std::string& extension, std::string_view sidecar,
                                  ImageUse use) {
    return extension == ".png" ? PngReader(bytes).read(use) : decodeRawImage(bytes, sidecar, use);
}

} // namespace waygate
