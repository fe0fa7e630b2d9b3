#include "editor/project/project_schemas.h"

#include "runtime/fields/extra_values.h"

#include <list>
#include <mutex>

namespace waygate {
namespace {

std::optional<ExtraOwner> extraOwnerWith(const Schema& schema) {
    const std::array schemas{&schemaOf<Node>(), &schemaOf<RebornArea>(), &schemaOf<KillVolume>()};
    const auto found = std::ranges::find(schemas, &schema);
    return found == schemas.end() ? std::nullopt : std::optional(static_cast<ExtraOwner>(found - schemas.begin()));
}

Schema extendedSchema(Schema schema, ExtraOwner owner, std::span<const ExtraField> declarations) {
    const auto asText = std::ranges::find(schema.fields, extraKey, &ConfigField::key);
    ConfigField heading{.key = asText->key, .type = ConfigType::Group, .label = asText->label, .defaultValue = true};
    heading.get = [](const void* /*object*/) { return ConfigValue(true); };
    heading.set = [](void* /*object*/, const ConfigValue& /*value*/) {};
    schema.fields.erase(asText);
    if (std::ranges::find(declarations, owner, &ExtraField::owner) != declarations.end()) {
        schema.fields.push_back(std::move(heading));
    }
    for (const ExtraField& declared : declarations) {
        if (declared.owner == owner) {
            schema.fields.push_back(describeExtraField(declared));
        }
    }
    return schema;
}

} // namespace

const Schema& withExtraFields(const Project& project, const Schema& schema) {
    struct Made {
        ExtraOwner owner;
        std::vector<ExtraField> declarations;
        Schema schema;
    };
    static std::mutex mutex;
    static std::list<Made> made;
    const std::optional<ExtraOwner> owner = extraOwnerWith(schema);
    if (!owner) {
        return schema; // NOLINT(bugprone-return-const-ref-from-parameter): every schema is static
    }
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(
        made, [&](const Made& one) { return one.owner == *owner && one.declarations == project.extraFields; });
    if (found != made.end()) {
        return found->schema;
    }
    made.push_front({*owner, project.extraFields, extendedSchema(schema, *owner, project.extraFields)});
    return made.front().schema;
}

const Schema& schemaOf(const Project& project, ObjectKind kind) {
    return withExtraFields(project, schemaOf(kind));
}

Message firstExtraFault(const Project& project) {
    Message first;
    forEachExtraFault(project,
                      [&](const Level& level, const auto& object, const std::string& /*key*/, const Message& fault) {
                          if (first.empty()) {
                              first = Text("extra.of_object", "\"{id}\" in {level}: {cause}")
                                          .with("id", object.id)
                                          .with("level", level.id)
                                          .with("cause", fault);
                          }
                      });
    return first;
}

} // namespace waygate
