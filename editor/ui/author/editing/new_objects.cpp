#include "editor/ui/author/editing/new_objects.h"

#include "editor/ui/author/editing/motions.h"

namespace waygate {

Box newBox(Placeable what, const Footprint& footprint) {
    Box box{footprint.ground, {600, 600, 100}};
    if (what == Placeable::RebornArea) {
        // It reaches a little under the ground, and above a jump.
        box = {raised(footprint.ground, 200), {1600, 1600, 600}};
    } else if (what == Placeable::KillVolume) {
        // Over a void it is a net under whoever falls; on the ground it must reach a capsule's centre.
        box = {raised(footprint.ground, footprint.overVoid ? -500 : 50), {1000, 1000, 300}};
    } else {
        box.center.z += footprint.overVoid ? -50 : 50;
    }
    if (footprint.corner) {
        const Vec3 across = *footprint.corner - footprint.ground;
        box.center = box.center + Vec3{across.x / 2, across.y / 2, 0};
        box.size = {std::max(std::abs(across.x), 10.0), std::max(std::abs(across.y), 10.0), box.size.z};
    }
    return {inHundredths(box.center), inHundredths(box.size)};
}

LevelObject newObject(Placeable what, const Footprint& footprint, const Constants& constants) {
    const Vec3 standing = inHundredths(raised(footprint.ground, constants.character.capsuleHalfHeightCm));
    switch (what) {
    case Placeable::Portal: return Node{"portal", NodeKind::TeleportLevel, standing, Target{{}, standing}};
    case Placeable::DungeonEntrance: return Node{"entrance", NodeKind::TeleportDungeon, standing, Target{{}, standing}};
    case Placeable::DungeonExit: return Node{"exit", NodeKind::ExitDungeon, standing};
    case Placeable::RebornArea: return RebornArea{"area", newBox(what, footprint)};
    case Placeable::KillVolume: return KillVolume{"kill_volume", newBox(what, footprint)};
    default: return Geometry{"box", newBox(what, footprint)};
    }
}

} // namespace waygate
