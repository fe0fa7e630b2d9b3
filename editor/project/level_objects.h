#pragma once

#include "runtime/config/field_table.h"

namespace waygate {

/// After Level, in the order of LevelObject's alternatives.
enum class ObjectKind { Level, Geometry, Node, RebornArea, KillVolume, Actor };

/// Names one object of a level, or with ObjectKind::Level and no id, the level's own fields.
struct ObjectKey {
    std::string level;
    ObjectKind kind = ObjectKind::Level;
    std::string id;

    auto operator<=>(const ObjectKey&) const = default;
};

using LevelObject = std::variant<Geometry, Node, RebornArea, KillVolume, Actor>;

ObjectKind kindOf(const LevelObject& object);
const std::string& idOf(const LevelObject& object);
void setId(LevelObject& object, std::string id);

const Schema& schemaOf(ObjectKind kind);

/// The key of the kind's list in a level's file, such as "reborn_areas".
std::string_view listKeyOf(ObjectKind kind);

/// A copy; none for a level's key.
std::optional<LevelObject> findObject(const Project& project, const ObjectKey& key);

/// The object or level for ConfigField::get(), or null. It is good until the next edit.
const void* objectAt(const Project& project, const ObjectKey& key);

/// Absent if there is no such object. The field must exist.
ConfigValue valueAt(const Project& project, const ObjectKey& key, std::string_view field);

std::vector<std::string> idsOf(const Level& level, ObjectKind kind);
std::vector<LevelObject> objectsOf(const Level& level);

/// `wanted` if it is free, and otherwise "gate_2", "gate_3" and so on.
std::string uniqueId(std::string_view wanted, std::span<const std::string> taken);

/// Calls `visit` with the level's list of that kind, which must not be ObjectKind::Level.
template <class AnyLevel, class Visit>
decltype(auto) visitList(AnyLevel& level, ObjectKind kind, Visit visit) {
    WAYGATE_ASSERT(kind != ObjectKind::Level);
    switch (kind) {
    case ObjectKind::Geometry: return visit(level.geometry);
    case ObjectKind::Node: return visit(level.nodes);
    case ObjectKind::RebornArea: return visit(level.rebornAreas);
    case ObjectKind::KillVolume: return visit(level.killVolumes);
    default: return visit(level.actors);
    }
}

inline constexpr std::array listedKinds{ObjectKind::Geometry, ObjectKind::Node, ObjectKind::RebornArea,
                                        ObjectKind::KillVolume, ObjectKind::Actor};

} // namespace waygate
