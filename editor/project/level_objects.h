#pragma once

#include "editor/project/object_kinds.h"

namespace waygate {

/// Names one object of a level, or with ObjectKind::Level and no id, the level's own fields.
struct ObjectKey {
    std::string level;
    ObjectKind kind = ObjectKind::Level;
    std::string id;

    auto operator<=>(const ObjectKey&) const = default;
};

ObjectKind kindOf(const LevelObject& object);
const std::string& idOf(const LevelObject& object);
void setId(LevelObject& object, std::string id);

/// Where an object is. A point or a mesh has a box of no size. A kind with no `box` member needs its own overloads.
template <class Object>
Box boxOf(const Object& object) {
    return object.box;
}
inline Box boxOf(const Geometry& geometry) {
    return geometry.box.value_or(Box{geometry.position, {}, geometry.yawDeg});
}
inline Box boxOf(const Node& node) {
    return {node.position};
}
inline Box boxOf(const Actor& /*actor*/) {
    return {};
}
Box boxOf(const LevelObject& object);
void setBox(LevelObject& object, const Box& box);

/// Moves the object with its LookAt, or with its target if that lies in the same level.
void translate(LevelObject& object, Vec3 offsetCm);

/// A copy of the object; none if it does not exist, or if the key is a level's.
std::optional<LevelObject> findObject(const Project& project, const ObjectKey& key);

/// The object or level for ConfigField::get(), or null. The pointer is valid until the next edit.
const void* objectAt(const Project& project, const ObjectKey& key);

/// The value of one field of the object; Absent if there is no such object. The field must exist.
ConfigValue valueAt(const Project& project, const ObjectKey& key, std::string_view field);

std::vector<std::string> idsOf(const Level& level, ObjectKind kind);
std::vector<LevelObject> objectsOf(const Level& level);

/// Each object's id or name: namesOf(project.levels, &Level::id).
template <class Object>
NameList namesOf(const std::vector<Object>& objects, std::string Object::* name) {
    NameList names;
    std::ranges::transform(objects, std::back_inserter(names), name);
    return names;
}

/// A free id: `wanted` if it is not taken, and otherwise "gate_2", "gate_3" and so on.
std::string uniqueId(std::string_view wanted, std::span<const std::string> taken);

/// The node of that key, or null.
const Node* nodeAt(const Project& project, const ObjectKey& key);

/// The id of the level that a node leads to. It is `ownLevel` for a node with no target.
inline const std::string& targetLevelOf(const std::string& ownLevel, const Node& node) {
    return node.target && !node.target->level.empty() ? node.target->level : ownLevel;
}

/// Calls `visit(level, node)` for each node, of any level, whose target lies in that level.
template <class Visit>
void forEachNodeLeadingTo(const Project& project, std::string_view levelId, const Visit& visit) {
    for (const Level& level : project.levels) {
        for (const Node& node : level.nodes) {
            if (node.target && targetLevelOf(level.id, node) == levelId) {
                visit(level, node);
            }
        }
    }
}

} // namespace waygate
