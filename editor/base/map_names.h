#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waygate {

/// The package in a travel URL or a world's path: no host, port, options, object name or play-in-editor prefix.
std::string packageOf(std::string_view url);

/// The other machine that a travel URL leads to, with its port; empty for a map of this one.
std::string_view hostOf(std::string_view url);

/// "Harbour" of "/Game/Maps/Harbour".
std::string_view shortMapName(std::string_view package);

/// Unreal ignores case, and takes a short name for its package.
bool sameMap(std::string_view left, std::string_view right);

/// The ids in a field that has commas between them.
std::vector<std::string> splitNames(std::string_view names);

} // namespace waygate
