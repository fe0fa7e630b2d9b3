#include "editor/ui/author/tools/object_look.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

namespace waygate {

QIcon kindIcon(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Level: return themeIcon("level");
    case ObjectKind::Geometry: return themeIcon("box", colors::muted);
    case ObjectKind::Node: return nodeIcon(NodeKind::TeleportLevel);
    case ObjectKind::RebornArea: return themeIcon("area", colors::rebornArea);
    case ObjectKind::KillVolume: return themeIcon("kill_volume", colors::killVolume);
    default: return themeIcon("actor", colors::muted);
    }
}

QIcon objectIcon(const Project& project, const ObjectKey& key) {
    const void* object =
        key.kind == ObjectKind::Node || key.kind == ObjectKind::Geometry ? objectAt(project, key) : nullptr;
    if (object != nullptr && key.kind == ObjectKind::Node) {
        return nodeIcon(static_cast<const Node*>(object)->kind);
    }
    return object != nullptr && !static_cast<const Geometry*>(object)->box ? themeIcon("mesh", colors::muted)
                                                                           : kindIcon(key.kind);
}

QString kindName(ObjectKind kind) {
    constexpr std::array names{Text("author.kind_level", "Level"),      Text("author.kind_geometry", "Geometry"),
                               Text("author.kind_node", "Node"),        Text("author.kind_area", "Reborn area"),
                               Text("author.kind_kill", "Kill volume"), Text("author.kind_actor", "Actor")};
    return toQString(names.at(static_cast<std::size_t>(kind)));
}

QString metresText(Vec3 sizeM) {
    const auto figures = [](double metres) {
        return QString::number(metres, 'f', metres >= 100 ? 0 : metres >= 1 ? 1 : 3).toStdString();
    };
    return toQString(Text("author.size_m", "{x} × {y} × {z} m")
                         .with("x", figures(sizeM.x))
                         .with("y", figures(sizeM.y))
                         .with("z", figures(sizeM.z)));
}

} // namespace waygate
