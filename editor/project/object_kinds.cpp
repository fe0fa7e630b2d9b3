#include "editor/project/object_kinds.h"

#include "runtime/base/member_count.h"

namespace waygate {
namespace {

constexpr std::size_t levelOwnMembers = 4;
static_assert(levelOwnMembers + listedKinds.size() == memberCount<Level>(),
              "A new list in Level needs a row in object_kinds.def. Any other new member counts in levelOwnMembers.");

const ConfigField* listHolding(const Schema& schema) {
    return &*std::ranges::find(schemaOf<Level>().fields, &schema,
                               [](const ConfigField& field) { return field.objects.schema; });
}

} // namespace

const ObjectKindRow& rowOf(ObjectKind kind) {
    static const std::vector<ObjectKindRow> rows{
        {nullptr, Text("author.kind_level", "Level"), "level", 0xe2e6ec, ObjectShape::None},
#define WAYGATE_OBJECT_KIND(Type, member, Name, Icon, Rgb, Shape, ...)                                                 \
    {.list = listHolding(schemaOf<Type>()),                                                                            \
     .name = (Name),                                                                                                   \
     .icon = (Icon),                                                                                                   \
     .rgb = (Rgb),                                                                                                     \
     .shape = ObjectShape::Shape,                                                                                      \
     __VA_ARGS__},
#include "editor/project/object_kinds.def"
    };
    return rows[static_cast<std::size_t>(kind)];
}

const Schema& schemaOf(ObjectKind kind) {
    return kind == ObjectKind::Level ? schemaOf<Level>() : *rowOf(kind).list->objects.schema;
}

std::string_view listKeyOf(ObjectKind kind) {
    return kind == ObjectKind::Level ? std::string_view() : rowOf(kind).list->key;
}

std::vector<ObjectKind> kindsInMenuOrder() {
    std::vector<ObjectKind> kinds(listedKinds.begin(), listedKinds.end());
    std::ranges::stable_partition(kinds, [](ObjectKind kind) { return !rowOf(kind).isScenery; });
    return kinds;
}

} // namespace waygate
