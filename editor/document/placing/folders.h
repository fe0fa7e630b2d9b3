#pragma once

#include "editor/document/document.h"

namespace waygate {

/// Empty for a kind of object that cannot be in a folder.
template <class Object>
std::string_view folderOf(const Object& object) {
    if constexpr (requires { object.folder; }) {
        return object.folder;
    } else {
        return {};
    }
}

/// Sets the `folder` of those that have one, as one undo step.
inline Status putInFolder(Document& document, std::span<const ObjectKey> keys, const std::string& folder) {
    const auto put = [&](auto& held) {
        if constexpr (requires { held.folder; }) {
            held.folder = folder;
        }
    };
    return document.changeEach(Text("author.move_to_folder", "Move to a folder"), keys,
                               [&](LevelObject& object, std::size_t /*index*/) { std::visit(put, object); });
}

} // namespace waygate
