#include "editor/exchange/actor_import.h"

#include "editor/base/text_codec.h"
#include "editor/exchange/placed_actor.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

const std::vector<UnrealClass>& builtInClasses() {
    static const std::vector<UnrealClass> classes{
        {.name = "BP_UpdateFallingRebornArea_C",
         .role = ActorRole::RebornArea,
         .markerComponent = "LookAtLocation",
         .markerFlag = "ShouldLookAtLocation"},
        {.name = "KillZVolume", .role = ActorRole::KillVolume, .boxExtent = {100, 100, 100}},
        {.name = "PlayerStart", .role = ActorRole::PlayerStart, .boxExtent = {40, 40, 92}},
    };
    return classes;
}

/// A mapping may give the package too, and may leave off a Blueprint's "_C".
const UnrealClass* mappingOf(const Project& project, const std::string& className) {
    for (const std::vector<UnrealClass>* classes : {&project.unrealClasses, &builtInClasses()}) {
        for (const UnrealClass& mapping : *classes) {
            const std::vector<std::string> path = referencePath(mapping.name);
            const std::string name = path.empty() ? "" : asciiLowercase(path.back());
            if (name == asciiLowercase(className) || name + "_c" == asciiLowercase(className)) {
                return &mapping;
            }
        }
    }
    return nullptr;
}

Result<Level*> levelFor(Project& project, const std::string& id) {
    if (Level* level =
            id.empty() && project.levels.size() == 1 ? &project.levels.front() : findById(project.levels, id)) {
        return level;
    }
    NameList ids;
    std::ranges::transform(project.levels, std::back_inserter(ids), &Level::id);
    const Text text =
        id.empty() ? Text("t3d.which_level", "Say with --level which level takes the actors: {levels}.")
                   : Text("t3d.no_level", "There is no level \"{id}\" to take the actors. The levels: {levels}.");
    return Error{text.with("id", id).with("levels", commaSeparated(ids))};
}

/// One of a level's lists, indexed, since a paste may bring tens of thousands of actors.
template <class Object>
class ActorList {
public:
    explicit ActorList(std::vector<Object>& list) : list_(list) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            byId_.emplace(list[index].id, index);
            byActor_.emplace(list[index].unrealName, index);
        }
    }

    /// The one that came from this actor; or one of ours with the actor's label or name; or a new one.
    Object& objectFor(const T3dObject& actor, Object fresh) {
        if (const auto known = byActor_.find(actor.name); known != byActor_.end()) {
            return list_[known->second];
        }
        const std::string label = withoutBlankEnds(actor.property("actorlabel"));
        for (const std::string& id : {label, actor.name}) {
            if (const auto ours = byId_.find(id); ours != byId_.end() && list_[ours->second].unrealName.empty()) {
                list_[ours->second].unrealName = actor.name;
                return list_[ours->second];
            }
        }
        const std::string& wanted = label.empty() ? actor.name : label;
        std::string& id = lastIdFor_.try_emplace(wanted, wanted).first->second;
        while (byId_.contains(id)) {
            id = uniqueId(id, std::array{id});
        }
        fresh.id = id;
        fresh.unrealName = actor.name;
        byId_.emplace(id, list_.size());
        return list_.emplace_back(std::move(fresh));
    }

private:
    std::vector<Object>& list_;
    std::map<std::string, std::size_t> byId_;
    std::map<std::string, std::size_t> byActor_;
    std::map<std::string, std::string> lastIdFor_; ///< where the numbering of a label's namesakes goes on
};

/// Puts placed actors into one level.
class LevelFiller {
public:
    explicit LevelFiller(Level& level)
        : level_(level), nodes_(level.nodes), areas_(level.rebornAreas), volumes_(level.killVolumes) {}

    Status add(const T3dObject& actor, const UnrealClass& mapping, PlacedActor& placed) {
        switch (mapping.role) {
        case ActorRole::RebornArea: {
            RebornArea& area = areas_.objectFor(actor, {});
            area.box = placed.box;
            area.lookAt = placed.marker ? std::optional(placed.marker->position) : std::nullopt;
            return checkObject(schemaOf<RebornArea>(), &area);
        }
        case ActorRole::KillVolume: {
            KillVolume& volume = volumes_.objectFor(actor, {.rule = mapping.rule});
            volume.box = placed.box;
            return checkObject(schemaOf<KillVolume>(), &volume);
        }
        case ActorRole::PlayerStart: return addStart(actor, mapping, placed);
        default: return addNode(actor, *enumNamed<NodeKind>(nameOf(mapping.role)), placed);
        }
    }

private:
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
        return setValue(level_, "born", roundedOff(raised(placed.pose.position, -halfHeightCm)));
    }

    Status addNode(const T3dObject& actor, NodeKind kind, PlacedActor& placed) {
        Node& node = nodes_.objectFor(actor, {});
        node.kind = kind;
        node.position = placed.pose.position;
        // A marker cannot show a place in another level.
        if (placed.marker && (!node.target || node.target->level.empty() || node.target->level == level_.id)) {
            node.target = Target{node.target ? node.target->level : "", placed.marker->position, placed.marker->yawDeg};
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
    const Result<Level*> level = actors ? levelFor(plan.result, levelId) : actors.error();
    if (!level) {
        return level.error();
    }
    if (actors->empty()) {
        return Error{Text("t3d.no_actors", "This holds no actors. Copy them in the level's viewport or outliner."), "",
                     1};
    }
    LevelFiller filler(**level);
    std::set<std::string> names;
    for (const T3dObject& actor : *actors) {
        const auto about = [&](const Message& cause) {
            return Error{
                Text("t3d.about_actor", "{actor}: {cause}").with("actor", excerptOf(actor.name)).with("cause", cause),
                file, actor.line};
        };
        const UnrealClass* mapping = mappingOf(plan.result, actor.className);
        if (!mapping) {
            plan.notes.push_back(
                about(Text("t3d.unknown_class",
                           "Left out, since its class {class} is not under unreal_classes in waygate.yaml.")
                          .with("class", excerptOf(actor.className))));
        }
        if (!mapping || mapping->role == ActorRole::Ignored) {
            continue;
        }
        if (actor.name.empty() || !names.insert(actor.name).second) {
            return about(Text("t3d.bad_name", "Each actor needs a Name of its own."));
        }
        Result<PlacedActor> placed = placeActor(actor, *mapping, *actors);
        if (const Status added = placed ? filler.add(actor, *mapping, *placed) : placed.error(); !added) {
            return about(added.error().cause);
        }
        std::ranges::transform(placed->notes, std::back_inserter(plan.notes), about);
    }
    return Done{};
}

} // namespace waygate
