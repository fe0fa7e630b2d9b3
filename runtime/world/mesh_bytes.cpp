#include "runtime/world/file_formats.h"

#include <cstring>

namespace waygate {
namespace {

constexpr std::size_t maxFbxDepth = 64;

bool textNestsTooDeeply(std::string_view text) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size() && depth <= maxFbxDepth; ++at) {
        if (text[at] == '"' || text[at] == ';') {
            at = std::min(text.find_first_of(text[at] == '"' ? "\"" : "\r\n", at + 1), text.size());
        } else if (text[at] == '{') {
            ++depth;
        } else if (text[at] == '}' && depth > 0) {
            --depth;
        }
    }
    return depth > maxFbxDepth;
}

/// A record is its end's offset, the count and the length of its properties, its name, those, and its children.
bool binaryNestsTooDeeply(std::string_view bytes) {
    constexpr std::size_t versionOffset = 23;
    const auto numberAt = [&](std::size_t offset, std::size_t size) {
        std::uint64_t value = 0;
        if (offset + size <= bytes.size()) {
            std::memcpy(&value, bytes.data() + offset, size);
        }
        return std::min<std::uint64_t>(value, maxGeometryFileBytes);
    };
    const std::size_t word = numberAt(versionOffset, 4) >= 7500 ? 8 : 4;
    std::vector<std::uint64_t> openUntil;
    for (std::size_t at = versionOffset + 4; at < bytes.size() && openUntil.size() <= maxFbxDepth;) {
        std::erase_if(openUntil, [at](std::uint64_t end) { return end <= at; });
        const std::uint64_t end = numberAt(at, word);
        if (end == 0 && openUntil.empty()) {
            break;
        }
        openUntil.push_back(end);
        at += 3 * word + 1 + numberAt(at + 3 * word, 1) + numberAt(at + 2 * word, word);
    }
    return openUntil.size() > maxFbxDepth;
}

void removeIndentation(std::string& text) {
    std::size_t kept = 0;
    for (const char letter : text) {
        const bool startsLine = kept == 0 || text[kept - 1] == '\n' || text[kept - 1] == '\r';
        if (!startsLine || (letter != ' ' && letter != '\t')) {
            text[kept++] = letter;
        }
    }
    text.resize(kept);
}

} // namespace

Result<std::string> tidyMeshBytes(std::string bytes, const std::string& extension) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return Error{Text("world.mesh_utf16", "The file is UTF-16 text. Save it as UTF-8.")};
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (extension == ".obj") {
        removeIndentation(bytes);
    }
    if (extension == ".fbx" &&
        (bytes.starts_with("Kaydara FBX Binary") ? binaryNestsTooDeeply(bytes) : textNestsTooDeeply(bytes))) {
        return Error{Text("world.fbx_deep", "Its records nest more than {limit} deep.").with("limit", maxFbxDepth)};
    }
    return bytes;
}

} // namespace waygate
