#include "editor/triage/model/hot_spots.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace waygate {
namespace {

constexpr double squareCm = 1000;

struct MishapSquare {
    HotSpotKind kind;
    std::string level;
    std::optional<std::int64_t> teleportId;
    std::int64_t x;
    std::int64_t y;

    auto operator<=>(const MishapSquare&) const = default;
};

MishapSquare squareOf(const Mishap& mishap) {
    const auto indexOf = [](double cm) { return std::llround(std::floor(std::clamp(cm, -1e15, 1e15) / squareCm)); };
    return {mishap.kind, mishap.level, mishap.kind == HotSpotKind::Stall ? mishap.teleportId : std::nullopt,
            indexOf(mishap.position.x), indexOf(mishap.position.y)};
}

Vec3 medianPointOf(std::span<const Mishap* const> mishaps) {
    const auto along = [&](double Vec3::* axis) {
        std::vector<double> values;
        std::ranges::transform(mishaps, std::back_inserter(values),
                               [&](const Mishap* each) { return each->position.*axis; });
        return std::round(medianOf(std::move(values)));
    };
    return {along(&Vec3::x), along(&Vec3::y), along(&Vec3::z)};
}

HotSpot hotSpotOf(std::span<const Mishap* const> mishaps) {
    HotSpot spot{.kind = mishaps.front()->kind,
                 .level = mishaps.front()->level,
                 .position = medianPointOf(mishaps),
                 .count = std::ssize(mishaps)};
    const auto offCm = [&](Vec3 point) { return overGroundCm(point, spot.position); };
    std::set<const SessionRows*> sessions;
    std::map<std::optional<std::int64_t>, std::int64_t> byTeleport;
    std::vector<double> setBacksCm;
    for (const Mishap* mishap : mishaps) {
        sessions.insert(mishap->session);
        spot.radiusCm = std::max(spot.radiusCm, std::round(offCm(mishap->position)));
        if (2 * ++byTeleport[mishap->teleportId] > spot.count) {
            spot.teleportId = mishap->teleportId;
        }
        if (mishap->returnedTo) {
            setBacksCm.push_back(overGroundCm(mishap->position, *mishap->returnedTo));
            if (!spot.returnedTo || offCm(*mishap->returnedTo) < offCm(*spot.returnedTo)) {
                spot.returnedTo = mishap->returnedTo;
            }
        }
    }
    spot.sessions = std::ssize(sessions);
    spot.setBackCm = setBacksCm.empty() ? std::nullopt : std::optional(std::round(medianOf(std::move(setBacksCm))));
    const Mishap* central = std::ranges::min(mishaps, {}, [&](const Mishap* each) { return offCm(each->position); });
    spot.example = {central->session->place, central->line, central->session->digest};
    return spot;
}

} // namespace

double overGroundCm(Vec3 from, Vec3 to) {
    return std::hypot(from.x - to.x, from.y - to.y);
}

std::vector<HotSpot> findHotSpots(std::span<const Mishap> mishaps) {
    using Squares = std::map<MishapSquare, std::vector<const Mishap*>>;
    Squares squares;
    for (const Mishap& mishap : mishaps) {
        squares[squareOf(mishap)].push_back(&mishap);
    }
    std::vector<const Squares::value_type*> fullest;
    std::ranges::transform(squares, std::back_inserter(fullest), [](const auto& square) { return &square; });
    std::ranges::stable_sort(fullest, std::greater(), [](const auto* square) { return square->second.size(); });

    std::vector<HotSpot> spots;
    for (const auto* middle : fullest) {
        if (middle->second.empty()) {
            continue;
        }
        std::vector<const Mishap*> taken;
        MishapSquare near = middle->first;
        for (near.x = middle->first.x - 1; near.x <= middle->first.x + 1; ++near.x) {
            for (near.y = middle->first.y - 1; near.y <= middle->first.y + 1; ++near.y) {
                if (const auto square = squares.find(near); square != squares.end()) {
                    taken.insert(taken.end(), square->second.begin(), square->second.end());
                    square->second.clear();
                }
            }
        }
        spots.push_back(hotSpotOf(taken));
    }
    std::ranges::stable_sort(spots, std::greater(),
                             [](const HotSpot& spot) { return std::pair(spot.sessions, spot.count); });
    return spots;
}

} // namespace waygate
