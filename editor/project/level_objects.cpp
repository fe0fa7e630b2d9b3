#include "editor/project/level_objects.h"

#include "editor/project/project_schemas.h"
#include "runtime/base/numbers.h"

#include <set>

namespace waygate {

ObjectKind kindOf(const LevelObject& object) {
    return listedKinds[object.index()];
}

const std::string& idOf(const LevelObject& object) {
    return std::visit([](const auto& held) -> const std::string& { return held.id; }, object);
}

void setId(LevelObject& object, std::string id) {
    std::visit([&](auto& held) { held.id = std::move(id); }, object);
}

Box boxOf(const LevelObject& object) {
    return std::visit([](const auto& held) { return boxOf(held); }, object);
}

void setBox(LevelObject& object, const Box& box) {
    std::visit(
        [&]<class Object>(Object& held) {
            if constexpr (std::is_same_v<Object, Geometry>) {
                if (held.box) {
                    held.box = box;
                } else {
                    held.position = box.center;
                    held.yawDeg = box.yawDeg;
                }
            } else if constexpr (std::is_same_v<Object, Node>) {
                held.position = box.center;
            } else if constexpr (!std::is_same_v<Object, Actor>) {
                held.box = box;
            }
        },
        object);
}

void translate(LevelObject& object, Vec3 offsetCm) {
    const Box box = boxOf(object);
    setBox(object, {box.center + offsetCm, box.size, box.yawDeg});
    if (auto* node = std::get_if<Node>(&object); node && node->target && node->target->level.empty()) {
        node->target->position = node->target->position + offsetCm;
    } else if (auto* area = std::get_if<RebornArea>(&object); area && area->lookAt) {
        area->lookAt = *area->lookAt + offsetCm;
    }
}

const Node* nodeAt(const Project& project, const ObjectKey& key) {
    return key.kind == ObjectKind::Node ? static_cast<const Node*>(objectAt(project, key)) : nullptr;
}

std::optional<LevelObject> findObject(const Project& project, const ObjectKey& key) {
    const Level* level = findById(project.levels, key.level);
    if (!level || key.kind == ObjectKind::Level) {
        return std::nullopt;
    }
    return visitList(*level, key.kind, [&](const auto& list) {
        const auto* object = findById(list, key.id);
        return object ? std::optional<LevelObject>(*object) : std::nullopt;
    });
}

const void* objectAt(const Project& project, const ObjectKey& key) {
    const Level* level = findById(project.levels, key.level);
    if (!level || key.kind == ObjectKind::Level) {
        return level;
    }
    return visitList(*level, key.kind, [&](const auto& list) -> const void* { return findById(list, key.id); });
}

ConfigValue valueAt(const Project& project, const ObjectKey& key, std::string_view field) {
    const ConfigField* found = schemaOf(project, key.kind).find(field);
    WAYGATE_ASSERT(found);
    const void* object = objectAt(project, key);
    return object ? found->get(object) : ConfigValue();
}

std::vector<std::string> idsOf(const Level& level, ObjectKind kind) {
    return visitList(level, kind,
                     []<class Object>(const std::vector<Object>& list) { return namesOf(list, &Object::id); });
}

std::vector<LevelObject> objectsOf(const Level& level) {
    std::vector<LevelObject> objects;
    for (const ObjectKind kind : listedKinds) {
        visitList(level, kind, [&](const auto& list) { objects.insert(objects.end(), list.begin(), list.end()); });
    }
    return objects;
}

std::string uniqueId(std::string_view wanted, std::span<const std::string> taken) {
    if (std::ranges::find(taken, wanted) == taken.end()) {
        return std::string(wanted);
    }
    // The copy of "gate_2" is "gate_3", not "gate_2_2".
    const std::size_t bar = wanted.rfind('_');
    const std::int64_t counted = bar == std::string_view::npos ? -1 : parseInteger(wanted.substr(bar + 1)).value_or(-1);
    const bool counts = counted >= 0 && counted < 1000000000;
    const std::string stem = std::string(counts ? wanted.substr(0, bar) : wanted) + "_";
    std::set<std::string_view> similar;
    for (const std::string& id : taken) {
        if (id.starts_with(stem)) {
            similar.insert(id);
        }
    }
    std::int64_t number = counts ? counted + 1 : 2;
    while (similar.contains(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

} // namespace waygate
