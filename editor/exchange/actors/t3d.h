#pragma once

#include "runtime/base/result.h"

#include <map>

namespace waygate {

inline constexpr std::size_t deepestT3dNesting = 64;

/// What stands between `Begin Actor` or `Begin Object` and its end. A component's declaration and its values are one.
struct T3dObject {
    int line = 0;
    std::string name;
    std::string className;                                      ///< without its package
    std::map<std::string, std::string, std::less<>> properties; ///< by their names in lower case, and without quotes
    std::optional<std::pair<Vec3, Vec3>> brushBounds;           ///< the least and greatest of an actor's vertices
    std::vector<T3dObject> components;
    std::string sublevel; ///< of an actor: its map's package, such as "/Game/Maps/North", if the text says it

    /// Empty if it is left out. `key` is in lower case.
    [[nodiscard]] std::string_view property(std::string_view key) const;
    [[nodiscard]] const T3dObject* component(std::string_view componentName) const;
};

/// Whether the text is what Unreal's editor copies.
bool isT3d(std::string_view text);

/// The actors. The error has no file.
Result<std::vector<T3dObject>> parseT3d(std::string_view text);

/// A text as a property's value, and back. A value with no quotes stays as it is.
std::string quotedT3d(std::string_view text);
std::string unquotedT3d(std::string_view value);

/// The path's parts, from `BoxComponent'"Map:PersistentLevel.Actor.Box"'` and its plainer forms.
std::vector<std::string> referencePath(std::string_view reference);

} // namespace waygate
