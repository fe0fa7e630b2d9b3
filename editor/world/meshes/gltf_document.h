#pragma once

#include "runtime/base/message.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace waygate {

/// Leaves the many steps of reading a glTF at once. decodeGltf() catches it, and the JSON library's exceptions.
struct GltfRefusal {
    Message cause;
};

inline constexpr int gltfFloat = 5126;

void requireIntact(bool holds);

/// A glTF or GLB whose buffers have been loaded, decompressed, and joined into one.
struct GltfDocument {
    nlohmann::json json;
    std::string binary;

    GltfDocument() = default;

    /// `buffers` receives the other files that it names.
    GltfDocument(std::string_view bytes, const std::filesystem::path& folder,
                 std::vector<std::filesystem::path>* buffers);

    /// The values of an accessor with `width` components, quantised or not.
    [[nodiscard]] std::vector<float> floatsOf(std::size_t accessor, std::size_t width) const;

    /// Adds a view of the bytes, and returns its index.
    std::size_t addView(std::string_view bytes);

    [[nodiscard]] std::string asGlb();
};

} // namespace waygate
