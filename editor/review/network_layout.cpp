#include "editor/review/network_layout.h"

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace waygate {
namespace {

using LevelRow = std::vector<std::size_t>;

/// Breadth first, so that a level comes to stand near the one that leads to it.
std::vector<LevelRow> rowsFrom(std::size_t root, const std::vector<std::set<std::size_t>>& neighbours,
                               std::vector<bool>& placed) {
    std::vector<LevelRow> rows;
    placed[root] = true;
    for (LevelRow row{root}; !row.empty();) {
        LevelRow next;
        for (const std::size_t level : row) {
            for (const std::size_t neighbour : neighbours[level]) {
                if (!placed[neighbour]) {
                    placed[neighbour] = true;
                    next.push_back(neighbour);
                }
            }
        }
        rows.push_back(std::exchange(row, std::move(next)));
    }
    return rows;
}

/// Sets groups of levels side by side, and begins a new shelf below when one is full.
class Shelves {
public:
    Shelves(std::size_t levels, std::size_t width) : places(levels), width_(width) {}

    /// Centres the rows, and breaks those of more than `mostAcross` levels.
    void add(const std::vector<LevelRow>& rows, std::size_t mostAcross) {
        const std::size_t width = std::min(std::ranges::max(rows, {}, &LevelRow::size).size(), mostAcross);
        if (left_ + width > width_) {
            left_ = 0;
            top_ = bottom_;
        }
        int line = top_;
        for (const LevelRow& row : rows) {
            for (std::size_t first = 0; first < row.size(); first += width, ++line) {
                const std::size_t count = std::min(width, row.size() - first);
                for (std::size_t index = 0; index < count; ++index) {
                    places[row[first + index]] = {static_cast<double>(2 * (left_ + index) + width - count) / 2, line};
                }
            }
        }
        left_ += width;
        bottom_ = std::max(bottom_, line);
    }

    std::vector<NetworkPlace> places;

private:
    std::size_t width_;
    std::size_t left_ = 0;
    int top_ = 0;
    int bottom_ = 0;
};

} // namespace

std::vector<NetworkPlace> layOut(const LevelNetwork& network) {
    const std::size_t count = network.levels.size();
    std::vector<std::set<std::size_t>> neighbours(count);
    for (const LevelLink& link : network.links) {
        neighbours[link.from].insert(link.to);
        neighbours[link.to].insert(link.from);
    }
    // A dungeon's only link back is a return, so of two levels the one that leads in is on top.
    std::vector<std::size_t> waysOut(count);
    for (const LevelLink& link : network.links) {
        waysOut[link.from] += link.returns ? 0 : 1;
    }
    LevelRow roots(count);
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_sort(roots, std::greater(), [&](std::size_t level) {
        return std::tuple(neighbours[level].size(), waysOut[level], network.levels[level].innerNodes);
    });

    constexpr std::size_t fewestAcross = 8;
    constexpr std::size_t rowsOfAlone = 3;
    const std::size_t across = std::max(fewestAcross, static_cast<std::size_t>(std::sqrt(count)));
    Shelves shelves(count, across);
    std::vector<bool> placed(count);
    LevelRow alone;
    for (const std::size_t root : roots) {
        if (neighbours[root].empty()) {
            alone.push_back(root);
        } else if (!placed[root]) {
            shelves.add(rowsFrom(root, neighbours, placed), across);
        }
    }
    if (!alone.empty()) {
        shelves.add({alone}, std::min(across, (alone.size() + rowsOfAlone - 1) / rowsOfAlone));
    }
    return std::move(shelves.places);
}

} // namespace waygate
