#include "editor/checks/ground/routes.h"

#include "editor/checks/ground/place_judge.h"

#include <queue>
#include <ranges>

namespace waygate {

void Routes::spreadFrom(std::span<const Pose> arrivals, const JobControl& work) {
    const double halfHeightCm = ground_.constants().character.capsuleHalfHeightCm;
    std::vector<std::optional<PatchAddress>> addresses(arrivals.size());
    forEachInParallel(arrivals.size(), work,
                      [&](std::size_t index) { addresses[index] = patchOfArrival(ground_, arrivals[index].position); });
    std::vector<Place> starts;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const std::optional<Place> place = addresses[index] ? graph_.placeOf(*addresses[index]) : std::nullopt;
        if (place && !reaches(*addresses[index]) && !runners_.contains(place->number)) {
            const Vec3 standing = ground_.dropFrom(arrivals[index].position).end;
            runners_.try_emplace(place->number, ground_, arrivals[index], standing,
                                 stackAfter(noAreas_, *place, standing));
            starts.push_back(*place);
        }
    }
    graph_.takeInFrom(starts, work);
    entries_.resize(graph_.size());

    using Pending = std::pair<float, std::uint32_t>;
    std::priority_queue<Pending, std::vector<Pending>, std::greater<>> pending;
    for (const Place start : starts) {
        entries_[start.number] = {raised(runners_.at(start.number).position(), -halfHeightCm), 0, start.slot};
        pending.emplace(0, start.number);
    }
    while (!pending.empty() && !work.isCancelled()) {
        const std::uint32_t number = pending.top().second;
        pending.pop();
        Entry& here = entries_[number];
        if (std::exchange(here.isSettled, true)) {
            continue;
        }
        const Place place{here.slot, number};
        if (!graph_.deadlyStepsOf(place).empty()) {
            placesWithDeadlySteps_.push_back(place);
        }
        graph_.forEachLink(place, [&](Place to, Vec3 feet) {
            Entry& there = entries_[to.number];
            const float totalCm =
                there.isSettled ? 0 : here.distanceCm + static_cast<float>(distanceCm(here.feet, feet));
            if (!there.isSettled && totalCm < there.distanceCm) {
                there = {feet, totalCm, to.slot, number};
                pending.emplace(totalCm, to.number);
            }
        });
    }
}

bool Routes::reaches(const PatchAddress& address) {
    const std::optional<Place> place = graph_.placeOf(address);
    return place && place->number < entries_.size() && entries_[place->number].isSettled;
}

const AreaStack& Routes::stackAfter(const AreaStack& before, Place place, Vec3 position) {
    const std::uint32_t key = graph_.patchAt(place).areasKey;
    if (key == 0) {
        return noAreas_;
    }
    const AreaStack*& known = stackChanges_[{&before, key}];
    if (!known) {
        // The key is of the middles of cells, and only an arrival stands anywhere else.
        const Vec3 middle = CellSquare::around(position, 1).pointAt(0, 0, position.z);
        const auto areaAt = [this](std::size_t index) -> const RebornArea& {
            return ground_.level().rebornAreas[index];
        };
        const std::vector<std::size_t> nearby = ground_.tiles().rebornAreas().touching({middle, middle});
        AreaStack after = before;
        after.moveTo(middle, std::views::transform(nearby, areaAt));
        const auto [first, end] = stacks_.equal_range(key);
        const auto same = std::find_if(first, end, [&](const auto& entry) { return entry.second == after; });
        known = &(same != end ? same : stacks_.emplace(key, std::move(after)))->second;
    }
    return *known;
}

const Runner& Routes::runnerAt(Place place) {
    std::vector<std::uint32_t> way{place.number};
    while (!runners_.contains(way.back())) {
        way.push_back(entries_[way.back()].from);
    }
    const Runner* runner = &runners_.at(way.back());
    for (const std::uint32_t number : way | std::views::reverse | std::views::drop(1)) {
        const Entry& entry = entries_[number];
        const Vec3 position = raised(entry.feet, ground_.constants().character.capsuleHalfHeightCm);
        Runner& next = runners_.emplace(number, *runner).first->second;
        next.runTo(position, stackAfter(next.areas(), {entry.slot, number}, position));
        runner = &next;
    }
    return *runner;
}

} // namespace waygate
