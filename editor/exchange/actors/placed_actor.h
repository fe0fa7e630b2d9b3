#pragma once

#include "editor/exchange/actors/actor_transform.h"
#include "editor/exchange/actors/t3d.h"
#include "runtime/config/unreal_class.h"

namespace waygate {

/// Where an actor and its parts are in the world, with attachment applied and the class's defaults filled in.
struct PlacedActor {
    Pose pose;
    Vec3 scale{1, 1, 1};
    Box box;
    std::optional<Pose> marker;
    std::vector<Message> notes;
};

/// `all` are the actors that it may be attached to. Fails for a value that is not what its name says.
Result<PlacedActor> placeActor(const T3dObject& actor, const UnrealClass& mapping, const std::vector<T3dObject>& all);

} // namespace waygate
