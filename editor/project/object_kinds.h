#pragma once

#include "runtime/fields/field_table.h"

namespace waygate {

/// ObjectKind::Level stands for a level's own fields. The others are the rows of object_kinds.def.
enum class ObjectKind {
    Level,
#define WAYGATE_OBJECT_KIND(Type, ...) Type,
#include "editor/project/object_kinds.def"
};

inline constexpr std::array listedKinds{
#define WAYGATE_OBJECT_KIND(Type, ...) ObjectKind::Type,
#include "editor/project/object_kinds.def"
};

#define WAYGATE_OBJECT_KIND(Type, ...)                                                                                 \
    template <>                                                                                                        \
    const Schema& schemaOf<Type>();
#include "editor/project/object_kinds.def"

template <class First, class... Rest>
using VariantOfRest = std::variant<Rest...>;

/// An object of any kind. The alternatives are in the order of listedKinds.
using LevelObject = VariantOfRest<Level
#define WAYGATE_OBJECT_KIND(Type, ...) , Type
#include "editor/project/object_kinds.def"
                                  >;

/// How something is picked, moved and dropped in the viewport.
enum class ObjectShape {
    Standing, ///< a capsule's centre: a node or a target
    Marker,   ///< a point in the air
    Footing,  ///< a point on the ground
    Volume,   ///< a box that is seen through
    Block,    ///< a solid box
    Mesh,     ///< a mesh or heightmap
    None      ///< not in the viewport
};

/// One entry of the Add menu.
struct Placing {
    const char* actionName;
    Text menuText;
    Message buttonText;    ///< empty: the toolbar shows only the icon
    LevelObject sample;    ///< the object that a click on the ground at the origin gives
    double overVoidCm = 0; ///< added to its height where there is no ground
};

struct ObjectKindRow {
    const ConfigField* list; ///< its key, plural label and fields, from the field table; null for a level
    Text name;
    const char* icon; ///< in resources/icons
    std::uint32_t rgb;
    ObjectShape shape;
    bool isScenery = false; ///< it is listed last, and the outliner folds a long list
    bool hasDataTable = false;
    Message showText; ///< of its switch in the View menu; empty: it cannot be hidden
    std::vector<Placing> placings;
};

const ObjectKindRow& rowOf(ObjectKind kind);
const Schema& schemaOf(ObjectKind kind);

/// The key of the kind's list in a level's file, such as "reborn_areas".
std::string_view listKeyOf(ObjectKind kind);

/// The listed kinds in the order of menus and the outliner: scenery comes last.
std::vector<ObjectKind> kindsInMenuOrder();

/// Calls `visit` with the member of Level that holds that kind, which must not be ObjectKind::Level.
template <class Visit>
decltype(auto) visitMember(ObjectKind kind, const Visit& visit) {
    switch (kind) {
#define WAYGATE_OBJECT_KIND(Type, member, ...)                                                                         \
    case ObjectKind::Type: return visit(&Level::member);
#include "editor/project/object_kinds.def"

#include <cstdlib>
    case ObjectKind::Level: break;
    }
    std::abort();
}

/// Calls `visit` with the level's list of that kind.
template <class AnyLevel, class Visit>
decltype(auto) visitList(AnyLevel& level, ObjectKind kind, Visit visit) {
    return visitMember(kind, [&](auto member) -> decltype(auto) { return visit(level.*member); });
}

} // namespace waygate
