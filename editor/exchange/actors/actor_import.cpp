#include "editor/exchange/actors/actor_import.h"

#include "editor/exchange/actors/actor_classes.h"
#include "editor/exchange/actors/actor_matching.h"
#include "editor/exchange/actors/actor_properties.h"
#include "editor/exchange/actors/placed_actor.h"
#include "runtime/base/numbers.h"
#include "runtime/base/paths.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

/// With no id, a project's only level takes the actors, or the one that the file is named after, as an export names it.
Result<Level*> levelFor(Project& project, const std::string& id, const std::string& file) {
    if (Level* level = id.empty() && project.levels.size() == 1
                           ? &project.levels.front()
                           : findById(project.levels, id.empty() ? toUtf8(pathFromUtf8(file).stem()) : id)) {
        return level;
    }
    const Text text =
        id.empty() ? Text("t3d.which_level", "Say with --level which level takes the actors: {levels}.")
                   : Text("t3d.no_level", "There is no level \"{id}\" to take the actors. The levels: {levels}.");
    return Error{text.with("id", id).with("levels", commaSeparated(namesOf(project.levels, &Level::id)))};
}

ObjectKind kindWith(ActorRole role) {
    switch (role) {
    case ActorRole::RebornArea: return ObjectKind::RebornArea;
    case ActorRole::KillVolume: return ObjectKind::KillVolume;
    case ActorRole::PlayerStart:
    case ActorRole::Ignored: return ObjectKind::Level;
    default: return ObjectKind::Node;
    }
}

/// An import rounds to a thousandth, and Unreal 4 keeps floats, whose error grows with `reachCm`. Neither is an edit.
Vec3 unlessRounded(Vec3 given, Vec3 current, double reachCm = 0) {
    return distanceCm(given, current) <= 0.001 + 3e-7 * (length(current) + reachCm) ? current : given;
}

double yawUnlessRounded(double givenDeg, double currentDeg) {
    return std::abs(std::remainder(givenDeg - currentDeg, 360)) <= 0.001 ? currentDeg : givenDeg;
}

Box boxUnlessRounded(const Box& given, const Box& current, double offsetCm) {
    return {unlessRounded(given.center, current.center, offsetCm), unlessRounded(given.size, current.size),
            yawUnlessRounded(given.yawDeg, current.yawDeg)};
}

struct MappedActor {
    const T3dObject* actor;
    const UnrealClass* mapping;
};

/// One of a level's lists, as actors are put into it.
template <class Object>
class ActorList {
public:
    ActorList(const Project& project, std::vector<Object>& list, std::span<const MappedActor> actors)
        : list_(list), matcher_(matcherFor(list, actors)), properties_(project, extraOwnerOf(Object())) {}

    /// The actor's object, or `fresh` as a new one, with the actor's extra values.
    Object& objectFor(const T3dObject& actor, Object fresh, std::vector<Message>& notes) {
        ActorMatcher::Match match = matcher_.match(actor);
        Object& object = match.index ? list_[*match.index] : list_.emplace_back(std::move(fresh));
        object.id = std::move(match.id);
        object.unrealName = std::move(match.unrealName);
        if (!match.doubt.empty()) {
            notes.push_back(std::move(match.doubt));
        }
        properties_.read(actor, &object, notes);
        return object;
    }

private:
    static ActorMatcher matcherFor(const std::vector<Object>& list, std::span<const MappedActor> actors) {
        const ObjectKind kind = kindOf(Object());
        std::vector<std::pair<std::string, std::string>> names;
        names.reserve(list.size());
        for (const Object& object : list) {
            names.emplace_back(object.id, object.unrealName);
        }
        std::vector<const T3dObject*> own;
        for (const MappedActor& mapped : actors) {
            if (mapped.mapping && kindWith(mapped.mapping->role) == kind) {
                own.push_back(mapped.actor);
            }
        }
        return {kind, std::move(names), own};
    }

    std::vector<Object>& list_;
    ActorMatcher matcher_;
    ActorProperties properties_;
};

/// Puts placed actors into one level.
class LevelFiller {
public:
    LevelFiller(const Project& project, Level& level, std::span<const MappedActor> actors)
        : level_(level), nodes_(project, level.nodes, actors), areas_(project, level.rebornAreas, actors),
          volumes_(project, level.killVolumes, actors) {}

    Status add(const T3dObject& actor, const UnrealClass& mapping, PlacedActor& placed) {
        switch (mapping.role) {
        case ActorRole::RebornArea: return addArea(actor, mapping, placed);
        case ActorRole::KillVolume: {
            KillVolume& volume = volumes_.objectFor(actor, {.rule = mapping.rule}, placed.notes);
            volume.box = boxUnlessRounded(placed.box, volume.box, length(mapping.boxOffset));
            return checkObject(schemaOf<KillVolume>(), &volume);
        }
        case ActorRole::PlayerStart: return addStart(actor, mapping, placed);
        default: return addNode(actor, *enumNamed<NodeKind>(nameOf(mapping.role)), placed);
        }
    }

private:
    Status addArea(const T3dObject& actor, const UnrealClass& mapping, PlacedActor& placed) {
        RebornArea& area = areas_.objectFor(actor, {}, placed.notes);
        area.box = boxUnlessRounded(placed.box, area.box, length(mapping.boxOffset));
        const double reachCm = 2 * length(placed.pose.position);
        if (placed.marker) {
            // A marker that cannot be switched off stands at the box's centre for an area with no LookAt.
            const Vec3 given = unlessRounded(placed.marker->position, area.lookAt.value_or(area.box.center), reachCm);
            const bool standsIn = !area.lookAt && mapping.markerFlag.empty() && given == area.box.center;
            area.lookAt = standsIn ? std::nullopt : std::optional(given);
        } else if (!mapping.markerComponent.empty()) {
            area.lookAt.reset();
        }
        return checkObject(schemaOf<RebornArea>(), &area);
    }

    /// The start stands at its capsule's centre, and the born point on the ground.
    Status addStart(const T3dObject& actor, const UnrealClass& mapping, PlacedActor& placed) {
        if (std::exchange(hasStart_, true)) {
            placed.notes.emplace_back(
                Text("t3d.second_start", "A level has one born point, so only the first player start is used."));
            return Done{};
        }
        double halfHeightCm = mapping.boxExtent.z;
        for (const T3dObject& component : actor.components) {
            halfHeightCm = parseNumber(component.property("capsulehalfheight")).value_or(halfHeightCm);
        }
        halfHeightCm *= std::abs(placed.scale.z);
        return setValue(level_, "born", roundedOff(raised(placed.pose.position, -halfHeightCm)));
    }

    Status addNode(const T3dObject& actor, NodeKind kind, PlacedActor& placed) {
        Node& node = nodes_.objectFor(actor, {}, placed.notes);
        node.kind = kind;
        node.position = unlessRounded(placed.pose.position, node.position);
        // A marker cannot show a place in another level.
        if (placed.marker && targetLevelOf(level_.id, node) == level_.id) {
            Target target = node.target.value_or(Target{"", node.position});
            target.position = unlessRounded(placed.marker->position, target.position, 2 * length(node.position));
            target.yawDeg = yawUnlessRounded(placed.marker->yawDeg, target.yawDeg);
            // The marker of an exit with no target stands on the exit itself.
            if (node.target || kind != NodeKind::ExitDungeon || target.position != node.position) {
                node.target = target;
            }
        } else if (!node.target && kind != NodeKind::ExitDungeon) {
            node.target = Target{"", placed.pose.position, placed.pose.yawDeg};
            placed.notes.emplace_back(
                Text("t3d.no_target",
                     "Its class has no marker_component, so its target is its own place. Move the target."));
        }
        return checkObject(schemaOf<Node>(), &node);
    }

    Level& level_;
    ActorList<Node> nodes_;
    ActorList<RebornArea> areas_;
    ActorList<KillVolume> volumes_;
    bool hasStart_ = false;
};

} // namespace

Status importActors(ImportPlan& plan, std::string_view text, const std::string& file, const std::string& levelId) {
    plan.hasActors = true;
    const Result<std::vector<T3dObject>> actors = parseT3d(text);
    const Result<Level*> level = actors ? levelFor(plan.result, levelId, file) : actors.error();
    if (!level) {
        return level.error();
    }
    if (actors->empty()) {
        return Error{Text("t3d.no_actors", "This holds no actors. Copy them in the level's viewport or outliner."), "",
                     1};
    }
    std::vector<MappedActor> mapped;
    for (const T3dObject& actor : *actors) {
        mapped.push_back({&actor, mappingOf(plan.result, actor.className)});
    }
    LevelFiller filler(plan.result, **level, mapped);
    std::set<std::pair<std::string, std::string>> names;
    for (const MappedActor& one : mapped) {
        const T3dObject& actor = *one.actor;
        const auto about = [&](const Message& cause) {
            return Error{
                Text("t3d.about_actor", "{actor}: {cause}").with("actor", excerptOf(actor.name)).with("cause", cause),
                file, actor.line};
        };
        if (!one.mapping) {
            plan.notes.push_back(
                about(Text("t3d.unknown_class",
                           "Left out, since its class {class} is not under unreal_classes in waygate.yaml.")
                          .with("class", excerptOf(actor.className))));
        }
        if (!one.mapping || one.mapping->role == ActorRole::Ignored) {
            continue;
        }
        if (actor.name.empty() || !names.emplace(actor.sublevel, actor.name).second) {
            return about(Text("t3d.bad_name", "Each actor needs a Name of its own."));
        }
        Result<PlacedActor> placed = placeActor(actor, *one.mapping, *actors);
        if (const Status added = placed ? filler.add(actor, *one.mapping, *placed) : placed.error(); !added) {
            return about(added.error().cause);
        }
        std::ranges::transform(placed->notes, std::back_inserter(plan.notes), about);
    }
    return Done{};
}

} // namespace waygate
