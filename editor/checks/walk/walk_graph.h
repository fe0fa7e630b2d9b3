#pragma once

#include "editor/base/job.h"
#include "editor/checks/walk/level_tiles.h"

namespace waygate {

/// Some 330 square kilometres. A level may be larger, as long as players reach no more of it.
inline constexpr std::size_t maxWalkTiles = 20'000;

/// The patches of a level with the links between them, as one search sees them. It takes in a tile when a link leads
/// there, so ground that is out of reach costs nothing. One thread uses it at a time.
class WalkGraph {
public:
    struct Place {
        std::uint32_t slot = 0;   ///< of its tile
        std::uint32_t number = 0; ///< below size()

        bool operator==(const Place&) const = default;
    };

    explicit WalkGraph(const LevelTiles& tiles, std::size_t mostTiles = maxWalkTiles)
        : tiles_(tiles), mostTiles_(mostTiles) {}

    /// The number of patches in the tiles taken in so far.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// A point in a tile that was left out for the limit, if any was.
    [[nodiscard]] std::optional<Vec3> cutShortAt() const { return cutShortAt_; }

    /// None only past the limit.
    std::optional<Place> placeOf(const PatchAddress& address);

    /// Takes in all tiles that can be reached from the places, on several threads.
    void takeInFrom(std::vector<Place> pending, const JobControl& work);

    [[nodiscard]] const Patch& patchAt(Place place) const { return tileOf(place).patches[indexOf(place)]; }
    [[nodiscard]] std::span<const DeadlyStep> deadlyStepsOf(Place place) const {
        return tileOf(place).deadlyStepsOf(indexOf(place));
    }
    [[nodiscard]] CellSquare tileAround(Place place) const { return slots_[place.slot].square; }
    [[nodiscard]] CellSquare blockAround(Place place) const;

    /// Calls `visit(to, feet)` for each patch that a player gets to next.
    template <class Visit>
    void forEachLink(Place from, const Visit& visit) {
        for (const PatchLink& link : tileOf(from).linksOf(indexOf(from))) {
            if (const std::optional<Place> to = endOf(from.slot, link)) {
                visit(*to, tileAround(from).pointAt(link.column, link.row, link.zCm));
            }
        }
    }

    /// The patches that have a link to this one.
    std::vector<Place> sourcesOf(Place to);

private:
    static constexpr std::uint32_t unknown = ~0U;

    struct Slot {
        CellSquare square;
        const WalkTile* tile = nullptr;
        std::uint32_t firstNumber = 0;
        std::array<std::uint32_t, 9> neighbours{}; ///< their slots, row by row, with its own in the middle
    };

    [[nodiscard]] const WalkTile& tileOf(Place place) const { return *slots_[place.slot].tile; }
    [[nodiscard]] std::size_t indexOf(Place place) const { return place.number - slots_[place.slot].firstNumber; }
    static std::size_t neighbourAt(const PatchLink& link) {
        const auto third = [](int cell) { return cell < 0 ? 0U : cell < tileCells ? 1U : 2U; };
        return 3 * third(link.row) + third(link.column);
    }
    [[nodiscard]] CellSquare tileAtEndOf(std::uint32_t slot, const PatchLink& link) const {
        return CellSquare::around(slots_[slot].square.pointAt(link.column, link.row, 0), tileCells);
    }

    std::uint32_t slotOf(CellSquare square);

    std::optional<Place> endOf(std::uint32_t from, const PatchLink& link) {
        std::uint32_t slot = slots_[from].neighbours[neighbourAt(link)];
        slot = slot == unknown ? slotOf(tileAtEndOf(from, link)) : slot;
        if (slot == unknown) {
            return std::nullopt;
        }
        const std::uint32_t* starts = &slots_[slot].tile->blockStarts[WalkTile::blockAt(link.column, link.row)];
        const std::uint32_t index = starts[0] + link.patchInBlock;
        return index < starts[1] ? std::optional(Place{slot, slots_[slot].firstNumber + index}) : std::nullopt;
    }

    const LevelTiles& tiles_;
    std::size_t mostTiles_;
    std::vector<Slot> slots_;
    std::map<CellSquare, std::uint32_t> slotsBySquare_;
    std::uint32_t size_ = 0;
    std::vector<bool> flooded_;
    std::optional<Vec3> cutShortAt_;
};

} // namespace waygate
