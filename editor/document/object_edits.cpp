#include "editor/document/edits.h"

#include "editor/project/project_parts.h"

namespace waygate {
namespace {

using Keys = std::vector<ObjectKey>;

Message labelFor(std::span<const ObjectKey> keys, Text one, Text many) {
    return keys.size() == 1 ? one.with("id", keys[0].id.empty() ? keys[0].level : keys[0].id)
                            : many.with("count", keys.size());
}

/// What must be unique cannot go with a copy.
void forgetIdentity(LevelObject& object) {
    std::visit(
        [](auto& held) {
            for (const char* key : {"teleport_id", "unreal_name"}) {
                if (const ConfigField* field = schemaOf<std::decay_t<decltype(held)>>().find(key)) {
                    field->set(&held, field->defaultValue);
                }
            }
        },
        object);
}

Status addCopy(Document& document, const std::string& level, LevelObject object, Vec3 offsetCm, Keys& added) {
    translate(object, offsetCm);
    Result<ObjectKey> key = addObject(document, level, std::move(object));
    if (!key) {
        return key.error();
    }
    added.push_back(*std::move(key));
    return Done{};
}

Status duplicateLevel(Document& document, const std::string& id, Keys& added) {
    Level copy = *findById(document.project().levels, id);
    copy.id = uniqueLevelId(document.project(), id);
    for (Node& node : copy.nodes) {
        node.teleportId.reset();
        if (node.target && node.target->level == id) {
            node.target->level = copy.id;
        }
    }
    added.push_back({copy.id});
    return document.putLevel(std::move(copy));
}

Status removeLevel(Document& document, const std::string& id) {
    Project settings;
    copyPart(document.project(), settings, {});
    for (std::string* named : {&settings.transitionLevel, &settings.defaultLevel}) {
        *named = *named == id ? "" : *named;
    }
    const Status removed = document.remove({id});
    return removed ? document.setSettings(settings) : removed;
}

Status setOneField(Document& document, const ObjectKey& key, std::string_view field, const ConfigValue& value) {
    if (const auto* id = std::get_if<std::string>(&value); id && field == "id") {
        return rename(document, key, *id);
    }
    if (key.kind == ObjectKind::Node && objectAt(document.project(), key) &&
        isAbsent(valueAt(document.project(), key, "target"))) {
        const bool needsTarget = field == "kind" ? value != ConfigValue(std::string(nameOf(NodeKind::ExitDungeon)))
                                                 : field.starts_with("target") && !isAbsent(value);
        const ConfigValue here = valueAt(document.project(), key, "position");
        if (Status given = needsTarget ? document.set(key, "target.position", here) : Done{}; !given) {
            return given;
        }
    }
    return document.set(key, field, value);
}

/// Runs `each` on the keys until one fails.
Status forEachKey(std::span<const ObjectKey> keys, const std::function<Status(const ObjectKey&)>& each) {
    for (const ObjectKey& key : keys) {
        if (Status status = each(key); !status) {
            return status;
        }
    }
    return Done{};
}

} // namespace

void followRenamedReason(const Project& project, LevelObject& object) {
    auto* node = std::get_if<Node>(&object);
    if (node && node->reason.empty() && !findReason(project, reasonOf(*node))) {
        const Project defaults;
        const Reason* renamed = findById(project.reasons, findReason(defaults, reasonOf(*node))->id);
        node->reason = renamed ? renamed->name : "";
    }
}

Result<ObjectKey> addObject(Document& document, const std::string& level, LevelObject object) {
    ObjectKey key{level, kindOf(object), idOf(object)};
    if (objectAt(document.project(), key)) {
        key.id = uniqueId(key.id, idsOf(*findById(document.project().levels, level), key.kind));
        setId(object, key.id);
    }
    followRenamedReason(document.project(), object);
    const Status added = document.put(level, std::move(object));
    return added ? Result<ObjectKey>(key) : added.error();
}

Status setField(Document& document, std::span<const ObjectKey> keys, std::string_view field, const ConfigValue& value,
                bool merge) {
    std::string mergeKey;
    for (const ObjectKey& key : merge ? keys : keys.first(0)) {
        mergeKey.append(key.level).append(listKeyOf(key.kind)).append(key.id).append(field).append("\n");
    }
    const Message label = labelFor(keys, Text("undo.set_one", "Change {field} of {id}"),
                                   Text("undo.set_many", "Change {field} of {count} objects"));
    const ConfigField* described = keys.empty() ? nullptr : schemaOf(keys.front().kind).find(field);
    return document.edit(
        described ? label.with("field", described->label) : label.with("field", field),
        [&] {
            return forEachKey(keys, [&](const ObjectKey& key) {
                return field == "id" || schemaOf(key.kind).find(field) ? setOneField(document, key, field, value)
                                                                       : Done{};
            });
        },
        mergeKey);
}

Status removeObjects(Document& document, std::span<const ObjectKey> keys) {
    return document.edit(
        labelFor(keys, Text("undo.delete_one", "Delete {id}"), Text("undo.delete_many", "Delete {count} objects")),
        [&] {
            return forEachKey(keys, [&](const ObjectKey& key) -> Status {
                // An object may have gone with its level already.
                if (!objectAt(document.project(), key)) {
                    return Done{};
                }
                return key.kind == ObjectKind::Level ? removeLevel(document, key.level) : document.remove(key);
            });
        });
}

Result<Keys> duplicateObjects(Document& document, std::span<const ObjectKey> keys, Vec3 offsetCm) {
    Keys added;
    const Message label = labelFor(keys, Text("undo.duplicate_one", "Duplicate {id}"),
                                   Text("undo.duplicate_many", "Duplicate {count} objects"));
    const Status status = document.edit(label, [&] {
        return forEachKey(keys, [&](const ObjectKey& key) -> Status {
            std::optional<LevelObject> object = findObject(document.project(), key);
            if (!object) {
                return objectAt(document.project(), key) ? duplicateLevel(document, key.level, added)
                                                         : noSuchObject(key);
            }
            forgetIdentity(*object);
            return addCopy(document, key.level, *std::move(object), offsetCm, added);
        });
    });
    return status ? Result<Keys>(added) : status.error();
}

std::string copyText(const Project& project, std::span<const ObjectKey> keys) {
    Level copied;
    for (const ObjectKey& key : keys) {
        if (const std::optional<LevelObject> object = findObject(project, key)) {
            visitList(copied, key.kind, [&]<class Object>(std::vector<Object>& list) {
                // Objects of different levels may share an id.
                const std::string id = findById(list, key.id) ? uniqueId(key.id, idsOf(copied, key.kind)) : key.id;
                list.emplace_back(std::get<Object>(*object)).id = id;
            });
        }
    }
    ValueNode tree = valueTreeOf(schemaOf<Level>(), &copied);
    std::erase_if(tree.children, [](const ValueNode& entry) { return entry.shape != ValueNode::Shape::Objects; });
    return documentText(tree);
}

Result<Keys> pasteText(Document& document, const std::string& level, std::string text, Vec3 offsetCm) {
    const Result<Loaded<Level>> pasted = parseLevel(std::move(text), "");
    std::vector<LevelObject> objects = pasted ? objectsOf(pasted->value) : std::vector<LevelObject>();
    if (objects.empty()) {
        return Error{Text("document.nothing_to_paste", "The clipboard holds no objects of a level. {cause}")
                         .with("cause", pasted.error().cause)};
    }
    Keys added;
    const Status status = document.edit(Text("undo.paste", "Paste"), [&] {
        Status each = Done{};
        for (auto object = objects.begin(); each && object != objects.end(); ++object) {
            // After a cut the original is gone, and the pasted object takes its place.
            if (std::ranges::any_of(document.project().levels, [&](const Level& other) {
                    return objectAt(document.project(), {other.id, kindOf(*object), idOf(*object)});
                })) {
                forgetIdentity(*object);
            }
            each = addCopy(document, level, *object, offsetCm, added);
        }
        return each;
    });
    return status ? Result<Keys>(added) : status.error();
}

} // namespace waygate
