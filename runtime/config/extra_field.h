#pragma once

#include "runtime/base/enum_names.h"

#include <array>
#include <string>
#include <vector>

namespace waygate {

enum class ExtraOwner { Node, RebornArea, KillVolume };
constexpr auto enumNames(ExtraOwner /*tag*/) {
    return std::array{"node", "reborn_area", "kill_volume"};
}

enum class ExtraType { Words, Flag, Integer, Number, Vector, Choice };
constexpr auto enumNames(ExtraType /*tag*/) {
    return std::array{"text", "flag", "integer", "number", "vector", "choice"};
}

/// A field that a studio adds to its nodes or areas. Their values are in the object's `extra`.
struct ExtraField {
    std::string key;
    ExtraOwner owner = ExtraOwner::Node;
    ExtraType type = ExtraType::Words;
    std::string defaultText; ///< empty: no text, false, 0, or the first choice
    std::vector<std::string> choices;
    std::string label;          ///< empty: the key
    std::string unrealProperty; ///< of the actor; empty: the key in Unreal's spelling

    bool operator==(const ExtraField&) const = default;
};

} // namespace waygate
