#include "editor/world/meshes/file_formats.h"

#include "editor/base/ascii.h"

#include <QByteArray>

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

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Takes a line off the text, with those that a backslash joins to it.
std::string_view takeObjLine(std::string_view& text) {
    const auto isLineEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
    std::size_t end = 0;
    for (bool joined = false; end < text.size() && (joined || !isLineEnd(text[end])); ++end) {
        joined = text[end] == '\\' || (text[end] == '\r' && text.substr(end + 1).starts_with('\n'));
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return line;
}

/// Only the vertices, the faces' corners and the objects' names, which is all that collision needs. Objects become
/// groups with a number, since Assimp is slow with many objects and mixes up two of one name.
std::string bareObj(std::string_view text) {
    const bool hasObjects = text.starts_with("o ") || text.find("\no ") != std::string_view::npos;
    std::size_t objectCount = 0;
    std::string bare;
    bare.reserve(text.size());
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        // A comment may end in a backslash, as a Windows path does.
        text.remove_prefix(text.starts_with('#') ? std::min(text.find_first_of("\r\n"), text.size()) : 0);
        const std::string_view statement = takeObjLine(text);
        const char kind = statement.size() >= 2 && isBlank(statement[1]) ? statement[0] : '#';
        if (kind == 'o' || (kind == 'g' && !hasObjects)) {
            const QByteArray name = QByteArrayView(ascii::trimmed(statement.substr(2))).toByteArray();
            bare += "g " + std::to_string(objectCount++) + "/" + name.toPercentEncoding().toStdString() + "\n";
        }
        if (kind != 'v' && kind != 'f') {
            continue;
        }
        bool inAttributes = false;
        for (const char letter : statement.substr(0, statement.find('#'))) {
            const bool parts = letter == '\\' || static_cast<unsigned char>(letter) <= ' ';
            inAttributes = !parts && (inAttributes || letter == '/');
            if (!inAttributes) {
                bare += parts ? ' ' : letter;
            }
        }
        bare += '\n';
    }
    return bare;
}

} // namespace

Error noTrianglesError() {
    return {Text("world.mesh_no_triangles", "The file holds no triangles.")};
}

std::string objNameOf(std::string_view tidied) {
    const std::size_t slash = tidied.find('/');
    const std::string_view escaped = slash == std::string_view::npos ? "" : tidied.substr(slash + 1);
    return QByteArray::fromPercentEncoding(QByteArrayView(escaped).toByteArray()).toStdString();
}

Result<std::string> tidyMeshBytes(std::string bytes, const std::string& extension) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return Error{Text("world.mesh_utf16", "The file is UTF-16 text. Save it as UTF-8.")};
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (extension == ".obj") {
        bytes = bareObj(bytes);
        if (bytes.find("\nf") == std::string::npos) {
            return noTrianglesError();
        }
    }
    if (extension == ".fbx" &&
        (bytes.starts_with("Kaydara FBX Binary") ? binaryNestsTooDeeply(bytes) : textNestsTooDeeply(bytes))) {
        return Error{Text("world.fbx_deep", "Its records nest more than {limit} deep.").with("limit", maxFbxDepth)};
    }
    return bytes;
}

} // namespace waygate
