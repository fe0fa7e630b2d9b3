#pragma once

#include "editor/sim/host/machine.h"

namespace waygate::sim {

/// Which cells of a level are loaded, as World Partition would have it around one player.
class CellStreamer {
public:
    explicit CellStreamer(Machine& machine) : machine_(machine) {}

    /// Forgets all cells. With no settings, the level counts as loaded whole.
    void reset(std::optional<Streaming> settings);
    /// Asks for the cells in range of the point and unloads the others. `atOnce` skips the loading time.
    void focusOn(Vec3 point, bool atOnce = false);
    void finishDueLoads();

    [[nodiscard]] bool isLoadedAt(Vec3 point) const;
    [[nodiscard]] double progress() const;
    [[nodiscard]] Millis nextLoadMs() const;
    /// Changes whenever collision comes or goes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    using Index = std::pair<std::int64_t, std::int64_t>;
    struct Cell {
        Index index;
        Millis readyAtMs = 0;
        bool loaded = false;
    };

    [[nodiscard]] std::int64_t indexAlong(double coordinateCm) const;
    void findCellsInRange(Vec3 point);
    void load(Cell& cell);
    void note(EventKind kind, Index index);

    Machine& machine_;
    std::optional<Streaming> settings_;
    std::vector<Cell> cells_; ///< in order of index
    std::size_t loadedCells_ = 0;
    std::vector<Index> inRange_;
    Vec3 focus_;
    double slackCm_ = -1; ///< the focus can move this far before any cell enters or leaves the range
    Millis earliestReadyMs_ = neverMs;
    std::uint64_t revision_ = 0;
};

} // namespace waygate::sim
