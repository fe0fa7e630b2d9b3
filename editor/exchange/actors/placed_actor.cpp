#include "editor/exchange/actors/placed_actor.h"

#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

constexpr int longestAttachment = 64;

bool isTrue(std::string_view value) {
    return asciiLowercase(value) == "true" || value == "1";
}

/// By its own name, or by that of the actor's property that points to it.
const T3dObject* componentFor(const T3dObject& actor, std::string_view name) {
    const std::vector<std::string> path = referencePath(actor.property(asciiLowercase(name)));
    const T3dObject* pointedTo = path.empty() ? nullptr : actor.component(path.back());
    return pointedTo ? pointedTo : actor.component(name);
}

const T3dObject* rootOf(const T3dObject& actor) {
    if (const T3dObject* root = componentFor(actor, "RootComponent")) {
        return root;
    }
    const auto placed = std::ranges::find_if(actor.components, [](const T3dObject& component) {
        return component.property("attachparent").empty() && !component.property("relativelocation").empty();
    });
    return placed == actor.components.end() ? nullptr : &*placed;
}

class ActorPlacer {
public:
    ActorPlacer(const T3dObject& actor, const UnrealClass& mapping, const std::vector<T3dObject>& all)
        : actor_(actor), mapping_(mapping), all_(all) {}

    Result<PlacedActor> place() {
        const ActorTransform root = worldOf(actor_, rootOf(actor_), {}, 0);
        placed_.pose = {roundedOff(root.location), root.yawDeg()};
        placed_.scale = root.scale;
        if (mapping_.role == ActorRole::RebornArea || mapping_.role == ActorRole::KillVolume) {
            placeBox();
        }
        placeMarker(root);
        if (!fault_.empty()) {
            return Error{fault_};
        }
        return placed_;
    }

private:
    /// A struct leaves out the members that equal the default, too.
    Vec3 members(const T3dObject& object, std::string_view key, Vec3 fallback,
                 std::array<const char*, 3> names = {"X", "Y", "Z"}) {
        const std::string text = asciiLowercase(object.property(key));
        const std::array read{structMember(text, names[0]), structMember(text, names[1]), structMember(text, names[2])};
        const auto count = std::ranges::count_if(read, [](const auto& number) { return number.has_value(); });
        if (!text.empty() &&
            (count != std::ranges::count(text, '=') || !text.starts_with('(') || !text.ends_with(')'))) {
            fault_ = Text("t3d.bad_struct", "{component} has the value \"{value}\", which cannot be read.")
                         .with("component", object.name)
                         .with("value", excerptOf(object.property(key)));
        }
        return {read[0].value_or(fallback.x), read[1].value_or(fallback.y), read[2].value_or(fallback.z)};
    }

    /// A component that names no parent hangs on its actor's root.
    ActorTransform parentOf(const T3dObject& actor, const T3dObject& component, int depth) {
        const std::vector<std::string> path = referencePath(component.property("attachparent"));
        const T3dObject* root = rootOf(actor);
        if (path.empty() || path.back() == "None") {
            return &component == root ? ActorTransform() : worldOf(actor, root, {}, depth + 1);
        }
        // An actor can hang only on one of its own sublevel.
        const auto other = path.size() < 2 ? all_.end()
                                           : std::ranges::find_if(
                                                 all_,
                                                 [&](const T3dObject& candidate) {
                                                     return candidate.name == path[path.size() - 2] &&
                                                            candidate.sublevel == actor.sublevel;
                                                 });
        const T3dObject& owner = other == all_.end() ? actor : *other;
        const T3dObject* parent = owner.component(path.back());
        if (parent && parent != &component && (&owner != &actor || &component != root)) {
            return worldOf(owner, parent, {}, depth + 1);
        }
        if (placed_.notes.empty()) {
            placed_.notes.push_back(
                Text("t3d.no_parent",
                     "It is attached to \"{parent}\", which was not copied with it, so check where it stands.")
                    .with("parent", excerptOf(component.property("attachparent"))));
        }
        return &component == root ? ActorTransform() : worldOf(actor, root, {}, depth + 1);
    }

    ActorTransform worldOf(const T3dObject& actor, const T3dObject* component, Vec3 defaultLocation, int depth) {
        if (depth > longestAttachment) {
            fault_ = Text("t3d.attachment_loop",
                          "Its components are attached to each other in a ring, or in a chain of more than {limit}.")
                         .with("limit", longestAttachment);
        }
        if (!component || depth > longestAttachment) {
            return {};
        }
        if (component == boxComponent() && component != rootOf(actor_)) {
            defaultLocation = mapping_.boxOffset;
        }
        const Vec3 angles = members(*component, "relativerotation", {}, {"Pitch", "Yaw", "Roll"});
        const ActorTransform own =
            ActorTransform::of(members(*component, "relativelocation", defaultLocation), {angles.x, angles.y, angles.z},
                               members(*component, "relativescale3d", {1, 1, 1}));
        ActorTransform world = parentOf(actor, *component, depth).carrying(own);
        world.location = isTrue(component->property("babsolutelocation")) ? own.location : world.location;
        world.axes = isTrue(component->property("babsoluterotation")) ? own.axes : world.axes;
        world.scale = isTrue(component->property("babsolutescale")) ? own.scale : world.scale;
        return world;
    }

    [[nodiscard]] const T3dObject* boxComponent() const {
        if (!mapping_.boxComponent.empty()) {
            return componentFor(actor_, mapping_.boxComponent);
        }
        const auto found = std::ranges::find_if(actor_.components, [](const T3dObject& component) {
            return component.className == "BoxComponent" || component.className == "BrushComponent" ||
                   !component.property("boxextent").empty();
        });
        return found == actor_.components.end() ? nullptr : &*found;
    }

    void placeBox() {
        const T3dObject* box = boxComponent();
        const Vec3 extent = box ? members(*box, "boxextent", mapping_.boxExtent) : mapping_.boxExtent;
        const ActorTransform world =
            box ? worldOf(actor_, box, {}, 0) : worldOf(actor_, rootOf(actor_), {}, 0).carrying({mapping_.boxOffset});
        const auto [least, most] = actor_.brushBounds.value_or(std::pair(extent * -1, extent));
        placed_.box = world.uprightBox(least, most);
        if (!actor_.brushBounds && (!box || box->property("boxextent").empty()) &&
            mapping_.boxExtent == UnrealClass().boxExtent) {
            placed_.notes.emplace_back(Text("t3d.default_extent",
                                            "It has its class's own BoxExtent, which Unreal does not copy. If that is "
                                            "not 32, give box_extent under unreal_classes."));
        }
        if (world.isTilted()) {
            placed_.notes.emplace_back(Text("t3d.tilted", "Its box is tilted, so the upright box around it is used."));
        }
    }

    void placeMarker(const ActorTransform& root) {
        const std::string_view flag = actor_.property(asciiLowercase(mapping_.markerFlag));
        const bool on = mapping_.markerFlag.empty() || (flag.empty() ? mapping_.markerFlagDefault : isTrue(flag));
        if (!on || mapping_.markerComponent.empty()) {
            return;
        }
        const std::string key = asciiLowercase(mapping_.markerComponent);
        const T3dObject* component = componentFor(actor_, mapping_.markerComponent);
        // The marker may also be a vector with an edit widget, which is relative to the actor.
        const Vec3 offset =
            actor_.property(key).starts_with('(') ? members(actor_, key, mapping_.markerOffset) : mapping_.markerOffset;
        const ActorTransform world = component ? worldOf(actor_, component, offset, 0) : root.carrying({offset});
        placed_.marker = {roundedOff(world.location), world.yawDeg()};
        if (!component && actor_.property(key).empty()) {
            placed_.notes.push_back(Text("t3d.no_marker", "It has no \"{name}\", so the class's marker_offset is used.")
                                        .with("name", mapping_.markerComponent));
        }
    }

    const T3dObject& actor_;
    const UnrealClass& mapping_;
    const std::vector<T3dObject>& all_;
    PlacedActor placed_;
    Message fault_;
};

} // namespace

Result<PlacedActor> placeActor(const T3dObject& actor, const UnrealClass& mapping, const std::vector<T3dObject>& all) {
    return ActorPlacer(actor, mapping, all).place();
}

} // namespace waygate
