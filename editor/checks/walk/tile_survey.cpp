#include "editor/checks/walk/tile_survey.h"

#include "editor/checks/walk/footholds.h"

#include <bit>

namespace waygate {
namespace {

class TileSurvey {
public:
    explicit TileSurvey(const Surroundings& surroundings)
        : footholds_(surroundings), halfHeightCm_(static_cast<float>(surroundings.character.capsuleHalfHeightCm)) {}

    WalkTile run() && {
        for (int row = 0; row < tileCells; row += blockCells) {
            for (int column = 0; column < tileCells; column += blockCells) {
                surveyBlock(column + tileMarginCells, row + tileMarginCells);
            }
        }
        tile_.blockStarts.push_back(static_cast<std::uint32_t>(tile_.patches.size()));
        tile_.patches.push_back(
            {static_cast<std::uint32_t>(tile_.links.size()), static_cast<std::uint32_t>(tile_.deadlySteps.size())});
        tile_.patches.shrink_to_fit();
        tile_.links.shrink_to_fit();
        tile_.deadlySteps.shrink_to_fit();
        return std::move(tile_);
    }

private:
    using Spot = Footholds::Spot;

    /// All the ways from one patch into another. The link that stands for them is the one nearest to their middle.
    struct Crossings {
        std::uint64_t destination = 0;
        std::vector<Spot> ends;
    };

    struct PatchNotes {
        Patch patch;
        std::vector<Crossings> crossings;
        std::size_t crossingCount = 0; ///< the rest of `crossings` is kept for its memory
        std::vector<DeadlyStep> deadlySteps;
    };

    void surveyBlock(int firstColumn, int firstRow) {
        std::size_t count = 0;
        footholds_.forEachIn(firstColumn, firstRow, [&](Spot spot) {
            const ColumnSurface& surface = footholds_.surfaceOf(spot);
            if (footholds_.patchOf(spot) == count) {
                notes_.resize(std::max(notes_.size(), count + 1));
                notes_[count].patch = {
                    .areasKey = footholds_.areasKeyOf(spot), .lowestCm = surface.zCm, .highestCm = surface.zCm};
                notes_[count].crossingCount = 0;
                notes_[count++].deadlySteps.clear();
            }
            Patch& patch = notes_[footholds_.patchOf(spot)].patch;
            patch.lowestCm = std::min(patch.lowestCm, surface.zCm);
            patch.highestCm = std::max(patch.highestCm, surface.zCm);
            patch.onLandscape |= surface.isLandscape ? 1 : 0;
            for (unsigned ways = footholds_.innerWaysOf(spot) ^ 0b1111U; ways != 0; ways &= ways - 1) {
                tryStep(spot, static_cast<std::size_t>(std::countr_zero(ways)));
            }
        });
        tile_.blockStarts.push_back(static_cast<std::uint32_t>(tile_.patches.size()));
        for (PatchNotes& notes : std::span(notes_).first(count)) {
            notes.patch.firstLink = static_cast<std::uint32_t>(tile_.links.size());
            notes.patch.firstDeadlyStep = static_cast<std::uint32_t>(tile_.deadlySteps.size());
            tile_.patches.push_back(notes.patch);
            tile_.deadlySteps.insert(tile_.deadlySteps.end(), notes.deadlySteps.begin(), notes.deadlySteps.end());
            for (const Crossings& crossings : std::span(notes.crossings).first(notes.crossingCount)) {
                const Spot end = middleOf(crossings.ends);
                tile_.links.push_back({static_cast<std::int16_t>(end.column - tileMarginCells),
                                       static_cast<std::int16_t>(end.row - tileMarginCells), footholds_.patchOf(end),
                                       footholds_.surfaceOf(end).zCm});
            }
        }
    }

    static Spot middleOf(const std::vector<Spot>& spots) {
        const auto count = static_cast<std::int64_t>(spots.size());
        std::int64_t columns = 0;
        std::int64_t rows = 0;
        for (const Spot& spot : spots) {
            columns += spot.column;
            rows += spot.row;
        }
        return std::ranges::min(spots, {}, [&](const Spot& spot) {
            return std::abs(spot.column * count - columns) + std::abs(spot.row * count - rows);
        });
    }

    [[nodiscard]] std::uint64_t nameOfPatchAt(Spot spot) const {
        const int block = spot.row / blockCells * 2 * tileBlocks + spot.column / blockCells;
        return (static_cast<std::uint64_t>(block) << 32U) | footholds_.patchOf(spot);
    }

    void link(Spot from, Spot to) {
        const std::uint64_t destination = nameOfPatchAt(to);
        if (footholds_.patchOf(to) == Footholds::none || destination == nameOfPatchAt(from)) {
            return;
        }
        PatchNotes& notes = notes_[footholds_.patchOf(from)];
        std::size_t at = 0;
        while (at < notes.crossingCount && notes.crossings[at].destination != destination) {
            ++at;
        }
        if (at == notes.crossingCount) {
            notes.crossings.resize(std::max(notes.crossings.size(), ++notes.crossingCount));
            notes.crossings[at].destination = destination;
            notes.crossings[at].ends.clear();
        }
        notes.crossings[at].ends.push_back(to);
    }

    void tryStep(Spot from, std::size_t way) {
        const Footholds::Step step = footholds_.stepFrom(from, way);
        if (step.isBlocked) {
            return;
        }
        const ColumnSurface& here = footholds_.surfaceOf(from);
        const bool hasGround = step.to.surface != Footholds::none;
        const float riseCm = hasGround ? footholds_.surfaceOf(step.to).zCm - here.zCm : -2 * climbCm;
        const bool isWalkable = hasGround && footholds_.surfaceOf(step.to).isWalkable;
        const bool isTooSteep = riseCm > (!isWalkable ? 0 : here.isWalkable ? climbCm : characterStepCm);
        const bool drops = riseCm < -climbCm;
        // Ground that kills has no patch, so only a drop to other ground needs the test.
        const bool kills = !isTooSteep && (drops || footholds_.patchOf(step.to) == Footholds::none) &&
                           footholds_.isDeadly(step.to, step.overCm);
        if (kills) {
            PatchNotes& notes = notes_[footholds_.patchOf(from)];
            notes.patch.opensOut |= drops || !here.isWalkable ? 1 : 0;
            notes.deadlySteps.push_back({static_cast<std::uint8_t>(from.column - tileMarginCells),
                                         static_cast<std::uint8_t>(from.row - tileMarginCells),
                                         static_cast<std::uint16_t>(way), here.zCm, step.overCm});
        } else if (!isTooSteep) {
            link(from, step.to);
        }
        if (here.isWalkable && (kills || drops || !isWalkable)) {
            tryJump(from, way, std::nullopt);
            tryJump(from, way, (way + 1) % 4);
            tryJump(from, way, (way + 3) % 4);
        }
    }

    [[nodiscard]] bool isClear(int column, int row, std::size_t way, float feetCm, float headCm) const {
        return std::ranges::none_of(footholds_.wallsAt(column, row, way), [&](const ColumnWall& wall) {
            return wall.highCm > feetCm && wall.lowCm < headCm;
        });
    }

    /// With a `sideWay` the jump is diagonal. A player may come down anywhere under the arc. They are taken to be half
    /// their height, since under a low ceiling they would jump lower.
    void tryJump(Spot from, std::size_t way, std::optional<std::size_t> sideWay) {
        const float startCm = footholds_.surfaceOf(from).zCm + 0.01F;
        const auto& rises = arcs()[sideWay ? 1 : 0];
        int column = from.column;
        int row = from.row;
        const auto moveOn = [&](std::size_t towards, float feetCm, float headCm) {
            const bool clear = isClear(column, row, towards, feetCm, headCm);
            column += cellWays[towards][0];
            row += cellWays[towards][1];
            return clear;
        };
        for (std::size_t cell = 1; cell < rises.size(); ++cell) {
            const float feetCm = startCm + rises[cell];
            const float headCm = startCm + rises[cell - 1] + halfHeightCm_;
            if (!moveOn(way, feetCm, headCm) || (sideWay && !moveOn(*sideWay, feetCm, headCm))) {
                return;
            }
            const Spot under = footholds_.floorAt(column, row, feetCm);
            if (footholds_.ceilingOf(under) < headCm) {
                return;
            }
            if (under.surface == Footholds::none || !footholds_.surfaceOf(under).isWalkable ||
                footholds_.isDeadly(under, feetCm)) {
                continue;
            }
            link(from, under);
            if (footholds_.surfaceOf(under).zCm >= startCm - climbCm) {
                return;
            }
        }
    }

    /// The rise of the feet over each cell of a straight jump, and of a diagonal one. The player's middle leaves the
    /// first cell at its far side, and lands on the near side of the last.
    static const std::array<std::vector<float>, 2>& arcs() {
        static const std::array<std::vector<float>, 2> rises = [] {
            std::array<std::vector<float>, 2> both;
            for (std::size_t diagonal = 0; diagonal < 2; ++diagonal) {
                const double strideCm = cellCm * std::sqrt(1.0 + static_cast<double>(diagonal));
                for (int cell = 0; (cell - 1) * strideCm <= (tileMarginCells - 1) * cellCm; ++cell) {
                    both[diagonal].push_back(static_cast<float>(jumpRiseCm((cell - 1) * strideCm)));
                }
            }
            return both;
        }();
        return rises;
    }

    Footholds footholds_;
    float halfHeightCm_;
    std::vector<PatchNotes> notes_; ///< of the block in hand
    WalkTile tile_;
};

} // namespace

WalkTile surveyTile(const Surroundings& surroundings) {
    return TileSurvey(surroundings).run();
}

} // namespace waygate
