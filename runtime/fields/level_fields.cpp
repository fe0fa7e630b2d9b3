#include "runtime/fields/field_declaration.h"

namespace waygate {
namespace {

using namespace declare;

constexpr Text boxLabel = Text("label.box", "Box");
constexpr Text unrealNameLabel = Text("label.unreal_name", "Unreal actor");
constexpr Text extraLabel = Text("label.extra", "Extra fields");

template <class Object>
Declaration ownFolder() {
    return value<&Object::folder>("folder", Text("label.folder", "Folder"));
}

template <class Object>
Declaration ownId() {
    return value<&Object::id>("id", idLabel).refers(Refers::Itself).required();
}

std::vector<ConfigField> boxFields() {
    return allFieldsOf<Box>({
        value<&Box::center>("center", Text("label.center", "Centre")).cm().required(),
        value<&Box::size>("size", Text("label.size", "Size")).cm(0.001).required(),
        value<&Box::yawDeg>("yaw", yawLabel).degrees(),
    });
}

std::vector<ConfigField> targetFields() {
    return allFieldsOf<Target>({
        value<&Target::level>("level", levelLabel).refers(Refers::Level),
        value<&Target::position>("position", positionLabel).cm().required(),
        value<&Target::yawDeg>("yaw", yawLabel).degrees(),
    });
}

std::vector<ConfigField> streamingFields() {
    return allFieldsOf<Streaming>({
        value<&Streaming::cellSizeCm>("cell_size_cm", Text("label.cell_size", "Cell size")).cm(100).alwaysWritten(),
        value<&Streaming::loadingRangeCm>("loading_range_cm", Text("label.loading_range", "Loading range"))
            .cm(0)
            .alwaysWritten(),
    });
}

Message geometryInconsistency(const void* object) {
    const auto& geometry = *static_cast<const Geometry*>(object);
    const int shapes = (geometry.box ? 1 : 0) + (geometry.mesh.empty() ? 0 : 1) + (geometry.heightmap.empty() ? 0 : 1);
    if (shapes != 1) {
        return Text("field.one_shape", "\"{id}\" needs exactly one of box, mesh and heightmap.")
            .with("id", geometry.id);
    }
    constexpr double leastScale = 1e-6;
    const Vec3 scale = geometry.scaleInForce();
    for (const double factor : {scale.x, scale.y, scale.z}) {
        if ((geometry.mesh.empty() ? factor : std::abs(factor)) < leastScale) {
            return Text("field.scale", "The scale of \"{id}\" must not be 0, and only a mesh may have a negative one.")
                .with("id", geometry.id);
        }
    }
    if (geometry.mesh.empty() && (geometry.pitchDeg != 0 || geometry.rollDeg != 0)) {
        return Text("field.only_mesh_tilts", "\"{id}\" has a pitch or a roll. Only a mesh may have them.")
            .with("id", geometry.id);
    }
    return {};
}

Message levelInconsistency(const void* object) {
    constexpr double mostCellsAcrossRange = 64;
    const std::optional<Streaming>& streaming = static_cast<const Level*>(object)->streaming;
    return !streaming || streaming->loadingRangeCm <= streaming->cellSizeCm * mostCellsAcrossRange
               ? Message()
               : Text("field.too_many_cells", "loading_range_cm may be at most {most} times cell_size_cm.")
                     .with("most", mostCellsAcrossRange);
}

Message nodeInconsistency(const void* object) {
    const auto& node = *static_cast<const Node*>(object);
    return node.target || node.kind == NodeKind::ExitDungeon
               ? Message()
               : Text("field.no_target", "\"{id}\" needs a target. Only an exit_dungeon may have none.")
                     .with("id", node.id);
}

} // namespace

std::vector<ConfigField> declare::showInfoFields() {
    return allFieldsOf<ShowInfo>({
        value<&ShowInfo::leave>("leave", Text("label.leave", "Leave")),
        value<&ShowInfo::enter>("enter", Text("label.enter", "Enter")),
    });
}

template <>
const Schema& schemaOf<Geometry>() {
    static const Schema schema{
        allFieldsOf<Geometry>({
            ownId<Geometry>(),
            group<&Geometry::box>("box", boxLabel, boxFields()),
            value<&Geometry::mesh>("mesh", Text("label.mesh", "Mesh")).refers(Refers::File),
            value<&Geometry::heightmap>("heightmap", Text("label.heightmap", "Heightmap")).refers(Refers::File),
            value<&Geometry::holes>("holes", Text("label.holes", "Holes"))
                .refers(Refers::File)
                .help(Text("help.holes",
                           "A grey image of the heightmap's size. Where it is over half, there is no ground.")),
            value<&Geometry::tileOverlap>("tile_overlap", Text("label.tile_overlap", "Tile overlap"))
                .range(0, 1)
                .help(Text("help.tile_overlap", "1 if neighbouring tiles repeat their shared edge.")),
            value<&Geometry::ignore>("ignore", Text("label.ignore", "Leave out"))
                .help(Text("help.ignore", "Names of objects in the file that do not collide. * and ? are wildcards.")),
            value<&Geometry::collision>("collision", Text("label.collision", "Collides as"))
                .help(Text("help.collision", "An object with UCX_, UBX_, USP_ or UCP_ hulls collides as these hulls.")),
            value<&Geometry::unitCm>("unit_cm", Text("label.unit", "One unit is")).cm(1e-6, 1e6),
            value<&Geometry::up>("up", Text("label.up", "Up axis")),
            value<&Geometry::scale>("scale", Text("label.scale", "Scale")).range(-1e6, 1e6),
            value<&Geometry::position>("position", positionLabel).cm(),
            value<&Geometry::yawDeg>("yaw", yawLabel).degrees(),
            value<&Geometry::pitchDeg>("pitch", Text("label.pitch", "Pitch")).degrees(),
            value<&Geometry::rollDeg>("roll", Text("label.roll", "Roll")).degrees(),
            value<&Geometry::movable>("movable", Text("label.movable", "Movable"))
                .help(Text("help.movable", "No safe point is recorded on it.")),
            value<&Geometry::cullable>("cullable", Text("label.cullable", "Cullable"))
                .help(Text("help.cullable", "It is hidden while an arriving character would pass through it.")),
            value<&Geometry::water>("water", Text("label.water", "Water"))
                .help(Text("help.water", "It is drawn as water.")),
            value<&Geometry::color>("color", Text("label.color", "Colour")).refers(Refers::Color),
            ownFolder<Geometry>(),
        }),
        "id", geometryInconsistency};
    return schema;
}

template <>
const Schema& schemaOf<Node>() {
    static const Schema schema{
        allFieldsOf<Node>({
            ownId<Node>(),
            value<&Node::kind>("kind", Text("label.kind", "Kind")).alwaysWritten(),
            value<&Node::position>("position", positionLabel).cm().alwaysWritten(),
            group<&Node::target>("target", Text("label.target", "Target"), targetFields()),
            group<&Node::showInfo>("show_info", showInfoLabel, showInfoFields()),
            value<&Node::reason>("reason", reasonLabel).refers(Refers::Reason),
            value<&Node::flow>("flow", flowLabel),
            value<&Node::teleportId>("teleport_id", Text("label.teleport_id", "Teleport id"))
                .range(0, 9e15)
                .help(Text("help.teleport_id",
                           "The teleportId of the game's requests. Without it, one is made from the names.")),
            value<&Node::unrealName>("unreal_name", unrealNameLabel),
            ownFolder<Node>(),
            value<&Node::extra>("extra", extraLabel),
        }),
        "id", nodeInconsistency};
    return schema;
}

template <>
const Schema& schemaOf<RebornArea>() {
    static const Schema schema{
        allFieldsOf<RebornArea>({
            ownId<RebornArea>(),
            group<&RebornArea::box>("box", boxLabel, boxFields()).required(),
            value<&RebornArea::lookAt>("look_at", Text("label.look_at", "LookAt"))
                .cm()
                .help(Text("help.look_at", "A reborn player faces this point.")),
            value<&RebornArea::intervalMs>("interval_ms", Text("label.interval", "Interval"))
                .ms(1)
                .help(Text("help.area_interval", "How often the safe point is recorded while this area is on top.")),
            value<&RebornArea::unrealName>("unreal_name", unrealNameLabel),
            ownFolder<RebornArea>(),
            value<&RebornArea::extra>("extra", extraLabel),
        }),
        "id"};
    return schema;
}

template <>
const Schema& schemaOf<KillVolume>() {
    static const Schema schema{
        allFieldsOf<KillVolume>({
            ownId<KillVolume>(),
            group<&KillVolume::box>("box", boxLabel, boxFields()).required(),
            value<&KillVolume::rule>("rule", ruleLabel).range(0, largestInt).refers(Refers::Rule),
            value<&KillVolume::unrealName>("unreal_name", unrealNameLabel),
            ownFolder<KillVolume>(),
            value<&KillVolume::extra>("extra", extraLabel),
        }),
        "id"};
    return schema;
}

template <>
const Schema& schemaOf<Actor>() {
    static const Schema schema{
        allFieldsOf<Actor>({
            ownId<Actor>(),
            value<&Actor::keep>("keep", Text("label.keep", "Marked to keep at")),
            value<&Actor::controller>("controller", Text("label.controller", "Controller of")),
            value<&Actor::sublevel>("sublevel", Text("label.sublevel", "Sublevel")),
            value<&Actor::levelScript>("level_script", Text("label.level_script", "Level script")),
            value<&Actor::remote>("remote", Text("label.remote", "Owned remotely")),
            value<&Actor::dormant>("dormant", Text("label.dormant", "Dormant")),
            value<&Actor::placed>("placed", Text("label.placed", "Placed in the map")),
        }),
        "id"};
    return schema;
}

template <>
const Schema& schemaOf<Level>() {
    // The one member without a row is the id, which is the name of the file.
    static const Schema schema{
        allFieldsOf<Level, 1>({
            value<&Level::born>("born", Text("label.born", "Born point")).cm().alwaysWritten(),
            value<&Level::minZCm>("min_z", Text("label.min_z", "Lowest height"))
                .cm()
                .help(Text("help.min_z", "A player who falls below it is reborn.")),
            group<&Level::streaming>("streaming", Text("label.streaming", "Streaming"), streamingFields()),
            objects<&Level::geometry>("geometry", Text("label.geometry", "Geometry")),
            objects<&Level::nodes>("nodes", Text("label.nodes", "Nodes")),
            objects<&Level::rebornAreas>("reborn_areas", Text("label.reborn_areas", "Reborn areas")),
            objects<&Level::killVolumes>("kill_volumes", Text("label.kill_volumes", "Kill volumes")),
            objects<&Level::actors>("actors", Text("label.actors", "Actors")),
        }),
        "", levelInconsistency};
    return schema;
}

} // namespace waygate
