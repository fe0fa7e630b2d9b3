#pragma once

#include "runtime/config/project.h"
#include "runtime/fields/field.h"

#include <optional>
#include <span>

namespace waygate {

/// The most that one kind of object can have. With them, its table stays within the keys that an import reads.
inline constexpr std::size_t mostExtraFields = 64;

/// The key under which an object's file has them.
inline constexpr std::string_view extraKey = "extra";

constexpr ExtraOwner extraOwnerOf(const Node& /*tag*/) {
    return ExtraOwner::Node;
}
constexpr ExtraOwner extraOwnerOf(const RebornArea& /*tag*/) {
    return ExtraOwner::RebornArea;
}
constexpr ExtraOwner extraOwnerOf(const KillVolume& /*tag*/) {
    return ExtraOwner::KillVolume;
}

template <class Object>
concept HasExtraValues = requires(const Object& object) { extraOwnerOf(object); };

/// The declared field as a row of the field table, with the key "extra.<key>". It works on an object of its owner.
ConfigField describeExtraField(const ExtraField& declared);

/// The name of the actor's property that holds the value.
std::string unrealPropertyOf(const ExtraField& declared);

/// "show_info.leave" becomes "ShowInfoLeave", as Unreal names a member.
std::string unrealSpellingOf(std::string_view key);

/// The value, or the declared default. Absent if no such field is declared.
ConfigValue extraValueIn(const Project& project, ExtraOwner owner, const ExtraValues& values, std::string_view key);

/// extraValue<double>(project, node, "radius"). None unless the field is declared with that type: std::string for text
/// and choice, bool, std::int64_t, double or Vec3.
template <class Value, HasExtraValues Object>
std::optional<Value> extraValue(const Project& project, const Object& object, std::string_view key) {
    const ConfigValue value = extraValueIn(project, extraOwnerOf(object), object.extra, key);
    const Value* typed = std::get_if<Value>(&value);
    return typed ? std::optional(*typed) : std::nullopt;
}

/// What is wrong with one declaration, and with a declaration beside those before it. Empty if nothing is.
Message faultOfDeclaration(const ExtraField& declared);
Message faultBesideEarlier(std::span<const ExtraField> declarations, std::size_t index);

/// Empty if the key is declared for that owner and the text is a value of its type.
Message faultOfExtraValue(const Project& project, ExtraOwner owner, const std::string& key, const std::string& text);

/// Calls `visit(level, object, key, fault)` for each value that the project's declarations do not allow.
template <class Visit>
void forEachExtraFault(const Project& project, const Visit& visit) {
    const auto check = [&](const Level& level, const auto& objects) {
        for (const auto& object : objects) {
            for (const auto& [key, text] : object.extra) {
                if (const Message fault = faultOfExtraValue(project, extraOwnerOf(object), key, text); !fault.empty()) {
                    visit(level, object, key, fault);
                }
            }
        }
    };
    for (const Level& level : project.levels) {
        check(level, level.nodes);
        check(level, level.rebornAreas);
        check(level, level.killVolumes);
    }
}

} // namespace waygate
