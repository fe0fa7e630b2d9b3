#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace waygate {

// All of Waygate's strings are UTF-8, which a path's narrow form is not on Windows.

inline std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    std::string name(text.begin(), text.end());
#ifdef _WIN32
    // MinGW's library knows no \\server\share, and makes one slash of the two.
    if (path.native().find_first_not_of(L"/\\") == 2 && !name.starts_with("//")) {
        name.insert(0, 1, '/');
    }
#endif
    return name;
}

} // namespace waygate
