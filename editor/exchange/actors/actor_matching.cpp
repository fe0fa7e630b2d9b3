#include "editor/exchange/actors/actor_matching.h"

#include "editor/base/text_codec.h"
#include "editor/exchange/actors/actor_classes.h"
#include "editor/project/actor_names.h"

namespace waygate {
namespace {

std::string labelOf(const T3dObject& actor) {
    return withoutBlankEnds(actor.property("actorlabel"));
}

bool carriesTag(const T3dObject& actor, const std::string& tag) {
    return std::ranges::any_of(actor.properties, [&](const auto& property) {
        return property.first.starts_with("tags(") && property.second == tag;
    });
}

} // namespace

ActorMatcher::ActorMatcher(ObjectKind kind, std::vector<std::pair<std::string, std::string>> objects,
                           std::span<const T3dObject* const> actors)
    : kind_(kind), objects_(std::move(objects)) {
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        byId_.emplace(objects_[index].first, index);
        byName_.emplace(withoutSublevel(objects_[index].second), index);
    }
    // Every actor is tried by a surer rule before any is tried by the next.
    for (const Rule rule : {&ActorMatcher::byTag, &ActorMatcher::byWholeName, &ActorMatcher::byNameAndLabel,
                            &ActorMatcher::byNameAlone, &ActorMatcher::byLabel}) {
        for (const T3dObject* actor : actors) {
            if (const auto index = found_.contains(actor) ? std::nullopt : (this->*rule)(*actor)) {
                found_.emplace(actor, std::pair(*index, rule));
                taken_.insert(*index);
            }
        }
    }
}

ActorMatcher::Match ActorMatcher::match(const T3dObject& actor) {
    const std::string wholeName = withSublevel(actor.sublevel, actor.name);
    const auto found = found_.find(&actor);
    if (found == found_.end()) {
        const std::string wanted = labelOf(actor).empty() ? actor.name : labelOf(actor);
        std::string& id = lastIdFor_.try_emplace(wanted, wanted).first->second;
        while (byId_.contains(id)) {
            id = uniqueId(id, std::array{id});
        }
        byId_.emplace(id, objects_.size());
        return {std::nullopt, id, wholeName};
    }
    const auto [index, rule] = found->second;
    const auto& [id, unrealName] = objects_[index];
    // A name that an export gave, or one that says less than the recorded one, is no news.
    const bool isNews =
        !actor.sublevel.empty() || (actor.name != tagOf(kind_, id) && actor.name != withoutSublevel(unrealName));
    Match match{index, id, isNews ? wholeName : unrealName};
    if (rule == &ActorMatcher::byNameAlone) {
        match.doubt = Text("t3d.name_alone", "It is taken for \"{id}\", which came from an actor of this name. Whether "
                                             "that was in the same sublevel is not known.")
                          .with("id", id);
    }
    return match;
}

std::optional<std::size_t> ActorMatcher::freeWithId(const std::string& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() || taken_.contains(found->second) ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> ActorMatcher::byTag(const T3dObject& actor) const {
    const std::string label(actor.property("actorlabel"));
    const std::optional<std::size_t> index = freeWithId(label);
    return index && carriesTag(actor, tagOf(kind_, label)) ? index : std::nullopt;
}

std::optional<std::size_t> ActorMatcher::byWholeName(const T3dObject& actor) const {
    const auto [first, last] = byName_.equal_range(actor.name);
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        return !taken_.contains(entry.second) &&
               objects_[entry.second].second == withSublevel(actor.sublevel, actor.name);
    });
    return found == last ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> ActorMatcher::namesakesOf(const T3dObject& actor) const {
    std::vector<std::size_t> indices;
    for (auto [entry, last] = byName_.equal_range(actor.name); entry != last; ++entry) {
        if (!taken_.contains(entry->second) &&
            (actor.sublevel.empty() || objects_[entry->second].second == actor.name)) {
            indices.push_back(entry->second);
        }
    }
    return indices;
}

std::optional<std::size_t> ActorMatcher::byNameAndLabel(const T3dObject& actor) const {
    for (const std::size_t index : namesakesOf(actor)) {
        if (objects_[index].first == (labelOf(actor).empty() ? actor.name : labelOf(actor))) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> ActorMatcher::byNameAlone(const T3dObject& actor) const {
    const std::vector<std::size_t> indices = namesakesOf(actor);
    return indices.size() == 1 ? std::optional(indices.front()) : std::nullopt;
}

/// Only an object that was made here, and has met no actor yet.
std::optional<std::size_t> ActorMatcher::byLabel(const T3dObject& actor) const {
    for (const std::string& id : {labelOf(actor), actor.name}) {
        if (const std::optional<std::size_t> index = freeWithId(id); index && objects_[*index].second.empty()) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace waygate
