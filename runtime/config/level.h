#pragma once

#include "runtime/base/enum_names.h"
#include "runtime/base/geometry.h"
#include "runtime/base/millis.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace waygate {

/// The values of the fields that waygate.yaml declares in `extra_fields`, as text, by their keys.
using ExtraValues = std::map<std::string, std::string>;

enum class ShowType { Fly, Fade };
constexpr auto enumNames(ShowType /*tag*/) {
    return std::array{"fly", "fade"};
}

/// How a teleport is presented. An absent choice means fly.
struct ShowInfo {
    std::optional<ShowType> leave;
    std::optional<ShowType> enter;

    bool operator==(const ShowInfo&) const = default;
};

enum class FlowChoice { Auto, V2 };
constexpr auto enumNames(FlowChoice /*tag*/) {
    return std::array{"auto", "v2"};
}

enum class NodeKind { TeleportLevel, TeleportDungeon, ExitDungeon };
constexpr auto enumNames(NodeKind /*tag*/) {
    return std::array{"teleport_level", "teleport_dungeon", "exit_dungeon"};
}

struct Target {
    std::string level; ///< empty: the node's own
    Vec3 position;     ///< the capsule's centre
    double yawDeg = 0;

    bool operator==(const Target&) const = default;
};

struct Node {
    std::string id;
    NodeKind kind = NodeKind::TeleportLevel;
    Vec3 position;
    std::optional<Target> target; ///< only an exit may have none; it returns to where the player entered
    ShowInfo showInfo;
    std::string reason; ///< empty: the kind's default
    FlowChoice flow = FlowChoice::Auto;
    std::optional<std::int64_t> teleportId;
    std::string unrealName; ///< of the actor that it was pasted from
    std::string folder;     ///< in the editor's outliner, such as "Harbour/Docks"
    ExtraValues extra;

    bool operator==(const Node&) const = default;
};

struct RebornArea {
    std::string id;
    Box box;
    std::optional<Vec3> lookAt;
    std::optional<Millis> intervalMs;
    std::string unrealName;
    std::string folder;
    ExtraValues extra;

    bool operator==(const RebornArea&) const = default;
};

struct KillVolume {
    std::string id;
    Box box;
    int rule = 0;
    std::string unrealName;
    std::string folder;
    ExtraValues extra;

    bool operator==(const KillVolume&) const = default;
};

enum class UpAxis { Y, Z };
constexpr auto enumNames(UpAxis /*tag*/) {
    return std::array{"y", "z"};
}

/// What an object of a mesh file collides as.
enum class MeshCollision {
    Hulls,  ///< its UCX_, UBX_, USP_ and UCP_ hulls, or its triangles if it has none
    Visible ///< always its triangles
};
constexpr auto enumNames(MeshCollision /*tag*/) {
    return std::array{"hulls", "visible"};
}

/// A piece of collision. Exactly one of `box`, `mesh` and `heightmap` is given.
struct Geometry {
    std::string id;
    std::optional<Box> box;
    std::string mesh;             ///< relative to the project's folder
    std::string heightmap;        ///< likewise; a 16-bit PNG, .r16 or .raw, where {x} and {y} number the tiles
    std::optional<double> unitCm; ///< of a mesh; the default depends on its format
    UpAxis up = UpAxis::Y;        ///< of an OBJ mesh
    std::optional<Vec3> scale;    ///< see scaleInForce()
    Vec3 position;                ///< of a mesh's origin, or a heightmap's first sample
    double yawDeg = 0;            ///< of a mesh or heightmap
    bool movable = false;
    bool cullable = false;
    std::string color;               ///< "#rrggbb", only for the viewport; empty: by height and slope
    double pitchDeg = 0;             ///< of a mesh
    double rollDeg = 0;              ///< likewise
    std::vector<std::string> ignore; ///< names of a mesh's objects that are left out, with * and ?
    MeshCollision collision = MeshCollision::Hulls;
    std::string holes;   ///< of a heightmap: a grey image, over half where there is no ground
    int tileOverlap = 0; ///< the samples that neighbouring tiles share
    bool water = false;  ///< it is drawn as water
    std::string folder;

    /// A heightmap's scale is that of Unreal's landscape actor, whose default is 100.
    [[nodiscard]] Vec3 scaleInForce() const {
        return scale.value_or(heightmap.empty() ? Vec3{1, 1, 1} : Vec3{100, 100, 100});
    }
    bool operator==(const Geometry&) const = default;
};

struct Streaming {
    double cellSizeCm = 12800;
    double loadingRangeCm = 25600;

    bool operator==(const Streaming&) const = default;
};

/// At which hops of a seamless travel the game marks an actor to be kept.
enum class KeepAt { Never, Transition, Destination, Both };
constexpr auto enumNames(KeepAt /*tag*/) {
    return std::array{"never", "transition", "destination", "both"};
}

/// Controllers are kept without being marked: a player's always, a bot's on the server.
enum class ControllerOf { Nobody, Player, Bot };
constexpr auto enumNames(ControllerOf /*tag*/) {
    return std::array{"none", "player", "bot"};
}

struct Actor {
    std::string id;
    KeepAt keep = KeepAt::Never;
    ControllerOf controller = ControllerOf::Nobody;
    std::string sublevel; ///< empty: the persistent level
    bool levelScript = false;
    bool remote = false; ///< another machine owns it
    bool dormant = false;
    bool placed = false; ///< it is part of the map

    bool operator==(const Actor&) const = default;
};

/// levels/<id>.yaml
struct Level {
    std::string id;
    Vec3 born; ///< a point on the ground
    std::optional<double> minZCm;
    std::optional<Streaming> streaming; ///< without it, the level loads whole
    std::vector<Geometry> geometry;
    std::vector<Node> nodes;
    std::vector<RebornArea> rebornAreas;
    std::vector<KillVolume> killVolumes;
    std::vector<Actor> actors;

    bool operator==(const Level&) const = default;
};

} // namespace waygate
