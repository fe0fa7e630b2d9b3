#pragma once

#include "editor/exchange/actors/t3d.h"
#include "editor/project/object_kinds.h"

#include <set>

namespace waygate {

/// Finds the object of one of a level's lists that an actor is. It is indexed, since a paste may bring tens of
/// thousands.
class ActorMatcher {
public:
    /// Which object an actor is, and what that is called from now on.
    struct Match {
        std::optional<std::size_t> index; ///< none: a new one, to be added at the list's end
        std::string id;
        std::string unrealName;
        Message doubt;
    };

    /// `objects` has the id and the `unreal_name` of each, and `actors` are all that are pasted into this list.
    ActorMatcher(ObjectKind kind, std::vector<std::pair<std::string, std::string>> objects,
                 std::span<const T3dObject* const> actors);

    /// Call it once for each of the actors.
    Match match(const T3dObject& actor);

private:
    using Rule = std::optional<std::size_t> (ActorMatcher::*)(const T3dObject& actor) const;

    [[nodiscard]] std::optional<std::size_t> byTag(const T3dObject& actor) const;
    [[nodiscard]] std::optional<std::size_t> byWholeName(const T3dObject& actor) const;
    [[nodiscard]] std::optional<std::size_t> byNameAndLabel(const T3dObject& actor) const;
    [[nodiscard]] std::optional<std::size_t> byNameAlone(const T3dObject& actor) const;
    [[nodiscard]] std::optional<std::size_t> byLabel(const T3dObject& actor) const;
    [[nodiscard]] std::optional<std::size_t> freeWithId(const std::string& id) const;
    /// The free objects with the actor's name, where either side does not say its sublevel.
    [[nodiscard]] std::vector<std::size_t> namesakesOf(const T3dObject& actor) const;

    ObjectKind kind_;
    std::vector<std::pair<std::string, std::string>> objects_;
    std::map<std::string, std::size_t> byId_;
    std::multimap<std::string, std::size_t> byName_; ///< without the sublevel
    std::set<std::size_t> taken_;
    std::map<const T3dObject*, std::pair<std::size_t, Rule>> found_;
    std::map<std::string, std::string> lastIdFor_; ///< where the numbering of a label's namesakes goes on
};

} // namespace waygate
