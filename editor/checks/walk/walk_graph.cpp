#include "editor/checks/walk/walk_graph.h"

#include <set>

namespace waygate {

std::uint32_t WalkGraph::slotOf(CellSquare square) {
    if (const auto found = slotsBySquare_.find(square); found != slotsBySquare_.end()) {
        return found->second;
    }
    if (slots_.size() >= mostTiles_) {
        cutShortAt_ = cutShortAt_.value_or(square.bounds().center());
        return unknown;
    }
    const auto slot = static_cast<std::uint32_t>(slots_.size());
    slotsBySquare_[square] = slot;
    slots_.push_back({square, &tiles_.at(square), size_});
    size_ += static_cast<std::uint32_t>(slots_.back().tile->patches.size() - 1);
    for (int at = 0; at < 9; ++at) {
        const auto neighbour =
            slotsBySquare_.find({square.x + (at % 3 - 1) * tileCells, square.y + (at / 3 - 1) * tileCells, tileCells});
        slots_[slot].neighbours[at] = neighbour == slotsBySquare_.end() ? unknown : neighbour->second;
        if (neighbour != slotsBySquare_.end()) {
            slots_[neighbour->second].neighbours[8 - at] = slot;
        }
    }
    return slot;
}

std::optional<WalkGraph::Place> WalkGraph::placeOf(const PatchAddress& address) {
    const std::uint32_t slot = slotOf(address.tile);
    return slot == unknown ? std::nullopt : std::optional(Place{slot, slots_[slot].firstNumber + address.patch});
}

CellSquare WalkGraph::blockAround(Place place) const {
    const std::vector<std::uint32_t>& starts = tileOf(place).blockStarts;
    const auto block = std::ranges::upper_bound(starts, indexOf(place)) - starts.begin() - 1;
    const CellSquare tile = tileAround(place);
    return {tile.x + block % tileBlocks * blockCells, tile.y + block / tileBlocks * blockCells, blockCells};
}

std::vector<WalkGraph::Place> WalkGraph::sourcesOf(Place to) {
    // No link is longer than a block.
    const CellSquare around = blockAround(to).grown(blockCells);
    std::vector<Place> sources;
    for (int at = 0; at < 9; ++at) {
        const Vec3 point = around.pointAt(at % 3 * blockCells, at / 3 * blockCells, 0);
        const std::uint32_t slot = slotOf(CellSquare::around(point, tileCells));
        if (slot == unknown) {
            continue;
        }
        const WalkTile& tile = *slots_[slot].tile;
        const std::size_t block = WalkTile::blockAt(cellOf(point.x), cellOf(point.y));
        for (std::uint32_t index = tile.blockStarts[block]; index < tile.blockStarts[block + 1]; ++index) {
            const auto leadsThere = [&](const PatchLink& link) {
                return slots_[slot].neighbours[neighbourAt(link)] == to.slot && endOf(slot, link) == to;
            };
            if (std::ranges::any_of(tile.linksOf(index), leadsThere)) {
                sources.push_back({slot, slots_[slot].firstNumber + index});
            }
        }
    }
    return sources;
}

void WalkGraph::takeInFrom(std::vector<Place> pending, const JobControl& work) {
    while (!pending.empty() && !work.isCancelled()) {
        // One wave: as far as the tiles in hand go, and then all the tiles that this leads into at once.
        flooded_.resize(size_);
        std::vector<std::pair<std::uint32_t, PatchLink>> waiting;
        std::set<CellSquare> wanted;
        while (!pending.empty()) {
            const Place from = pending.back();
            pending.pop_back();
            for (const PatchLink& link : tileOf(from).linksOf(indexOf(from))) {
                if (slots_[from.slot].neighbours[neighbourAt(link)] == unknown) {
                    waiting.emplace_back(from.slot, link);
                    wanted.insert(tileAtEndOf(from.slot, link));
                } else if (const std::optional<Place> to = endOf(from.slot, link); to && !flooded_[to->number]) {
                    flooded_[to->number] = true;
                    pending.push_back(*to);
                }
            }
        }
        const std::vector<CellSquare> squares(wanted.begin(), wanted.end());
        forEachInParallel(std::min(squares.size(), mostTiles_ - slots_.size()), {work.threads, work.stop},
                          [&](std::size_t index) { static_cast<void>(tiles_.at(squares[index])); });
        for (std::size_t index = 0; index < squares.size() && !work.isCancelled(); ++index) {
            slotOf(squares[index]);
        }
        flooded_.resize(size_);
        for (std::size_t index = 0; index < waiting.size() && !work.isCancelled(); ++index) {
            if (const std::optional<Place> to = endOf(waiting[index].first, waiting[index].second);
                to && !flooded_[to->number]) {
                flooded_[to->number] = true;
                pending.push_back(*to);
            }
        }
    }
}

} // namespace waygate
