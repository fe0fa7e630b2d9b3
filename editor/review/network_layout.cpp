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

/// Centres the rows, and breaks those that are too long. Returns the group's width.
std::size_t placeRows(const std::vector<LevelRow>& rows, double left, std::size_t mostAcross,
                      std::vector<NetworkPlace>& places) {
    const std::size_t width = std::min(std::ranges::max(rows, {}, &LevelRow::size).size(), mostAcross);
    int line = 0;
    for (const LevelRow& row : rows) {
        for (std::size_t first = 0; first < row.size(); first += width, ++line) {
            const std::size_t count = std::min(width, row.size() - first);
            for (std::size_t index = 0; index < count; ++index) {
                places[row[first + index]] = {left + static_cast<double>(width - count + 2 * index) / 2, line};
            }
        }
    }
    return width;
}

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

    const auto acrossFor = [](std::size_t levels) { return static_cast<std::size_t>(std::ceil(std::sqrt(levels))); };
    constexpr std::size_t fewestAcross = 8;
    std::vector<NetworkPlace> places(count);
    std::vector<bool> placed(count);
    LevelRow alone;
    std::size_t left = 0;
    for (const std::size_t root : roots) {
        if (neighbours[root].empty()) {
            alone.push_back(root);
        } else if (!placed[root]) {
            left += placeRows(rowsFrom(root, neighbours, placed), static_cast<double>(left),
                              std::max(fewestAcross, acrossFor(count)), places);
        }
    }
    if (!alone.empty()) {
        placeRows({alone}, static_cast<double>(left), acrossFor(alone.size()), places);
    }
    return places;
}

} // namespace waygate
