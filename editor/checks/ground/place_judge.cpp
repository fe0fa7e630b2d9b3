#include "editor/checks/ground/place_judge.h"

namespace waygate {

std::optional<PatchAddress> patchOfArrival(const LevelGround& ground, Vec3 position) {
    const FreeFall drop = ground.dropFrom(position);
    return drop.deadly ? std::nullopt
                       : ground.tiles().patchUnder(raised(drop.end, -ground.constants().character.capsuleHalfHeightCm));
}

bool anyPatchAtNode(const LevelGround& ground, Vec3 position, const std::function<bool(const PatchAddress&)>& visit) {
    // From a little above, since a node may have been set on the ground itself.
    const double halfHeightCm = ground.constants().character.capsuleHalfHeightCm;
    const Vec3 eye = raised(position, characterStepCm);
    const auto isUsedFrom = [&](Vec3 way, double asideCm) {
        const Vec3 beside = eye + way * asideCm;
        const FreeFall drop = ground.dropFrom(beside);
        if (drop.deadly || position.z - drop.end.z > nodeReachCm + jumpHeightCm) {
            return false;
        }
        // A wall keeps a player from the node, while the portal's own mesh does not.
        if (asideCm > 0 && ground.world().castRay(eye, way, asideCm) && ground.world().capsuleFits({eye, 1, 1})) {
            return false;
        }
        const std::optional<PatchAddress> patch = ground.tiles().patchUnder(raised(drop.end, -halfHeightCm));
        return patch && visit(*patch);
    };
    return isUsedFrom({}, 0) || std::ranges::any_of(cellWays, [&](const std::array<int, 2>& way) {
               const Vec3 direction{static_cast<double>(way[0]), static_cast<double>(way[1]), 0};
               return isUsedFrom(direction, nodeReachCm) || isUsedFrom(direction, nodeReachCm / 2);
           });
}

bool PlaceJudge::holdsAnchor(Place place) {
    const Level& level = ground_.level();
    const CellSquare block = graph_.blockAround(place);
    return std::ranges::any_of(ground_.anchors().touching(block.bounds()), [&](std::size_t anchor) {
        const auto [entry, isNew] = anchors_.try_emplace(anchor);
        std::vector<PatchAddress>& patches = entry->second;
        const auto isHere = [&](const PatchAddress& patch) { return graph_.placeOf(patch) == place; };
        const Vec3 position =
            anchor < level.nodes.size() ? level.nodes[anchor].position : standingAtBorn(level, ground_.constants());
        // The patch under the node is nearly always the one, so the others are looked for only once it was not.
        if (isNew && anyPatchAtNode(ground_, position,
                                    [&](const PatchAddress& patch) { return isHere(patches.emplace_back(patch)); })) {
            anchors_.erase(entry);
            return true;
        }
        return std::ranges::any_of(patches, isHere);
    });
}

bool PlaceJudge::search(Question question, const PatchAddress& start) {
    struct Found {
        Place place;
        std::size_t from = 0; ///< into the list of those found
    };
    const std::optional<Place> first = graph_.placeOf(start);
    if (!first) {
        return true;
    }
    std::vector<Known>& known = known_[static_cast<std::size_t>(question)];
    std::vector<Found> found;
    std::optional<std::size_t> success;
    const auto reach = [&](Place place, std::size_t from, bool isGoal) {
        known.resize(std::max(known.size(), graph_.size()));
        if (!success && (known[place.number] == Known::Yes || known[place.number] == Known::Nothing || isGoal)) {
            success = known[place.number] == Known::Yes || isGoal ? std::optional(found.size()) : std::nullopt;
            known[place.number] = Known::Searching;
            found.push_back({place, from});
        }
    };
    reach(*first, 0, false);
    for (std::size_t at = 0; at < found.size() && !success && found.size() < mostPatches_; ++at) {
        const Place place = found[at].place;
        evidence_.add(graph_.blockAround(place).grown(2 * blockCells).bounds());
        if (question != Question::LeadsToSurface &&
            ((question == Question::LeadsOut && graph_.patchAt(place).opensOut != 0) || holdsAnchor(place))) {
            success = at;
        } else if (question == Question::IsWalkedTo) {
            std::ranges::for_each(graph_.sourcesOf(place), [&](Place source) { reach(source, at, false); });
        } else {
            graph_.forEachLink(place, [&](Place next, Vec3 feet) {
                reach(next, at,
                      question == Question::LeadsToSurface && graph_.patchAt(next).onLandscape != 0 &&
                          !ground_.isUnderLandscape(raised(feet, jumpHeightCm)));
            });
        }
    }
    const bool isVast = found.size() >= mostPatches_ || graph_.cutShortAt();
    const bool answer = success || (isVast && question != Question::LeadsToSurface);
    // Only the way to the goal is known to lead there. Without a goal, what was found shares the answer.
    for (const Found& each : found) {
        known[each.place.number] = success ? Known::Nothing : answer ? Known::Yes : Known::No;
    }
    for (std::optional<std::size_t> at = success; at; at = *at == 0 ? std::nullopt : std::optional(found[*at].from)) {
        known[found[*at].place.number] = Known::Yes;
    }
    return answer;
}

PlaceFault PlaceJudge::faultOf(Vec3 position, const PatchAddress& address) {
    if (ground_.isUnderLandscape(position) && !search(Question::LeadsToSurface, address)) {
        return PlaceFault::UnderLandscape;
    }
    return search(Question::LeadsOut, address) ? PlaceFault::None : PlaceFault::Enclosed;
}

bool PlaceJudge::isWalkedTo(const PatchAddress& address) {
    return search(Question::IsWalkedTo, address);
}

} // namespace waygate
