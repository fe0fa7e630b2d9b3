#include "editor/sim/host/cell_streamer.h"

namespace waygate::sim {

void CellStreamer::reset(std::optional<Streaming> settings) {
    settings_ = settings;
    cells_.clear();
    loadedCells_ = 0;
    slackCm_ = -1;
    earliestReadyMs_ = neverMs;
    ++revision_;
}

void CellStreamer::focusOn(Vec3 point, bool atOnce) {
    if (!settings_ || std::abs(point.x - focus_.x) + std::abs(point.y - focus_.y) < slackCm_) {
        return;
    }
    findCellsInRange(point);
    std::erase_if(cells_, [this](const Cell& cell) {
        const bool gone = !std::ranges::binary_search(inRange_, cell.index);
        if (gone) {
            note(EventKind::CellUnloaded, cell.index);
            loadedCells_ -= cell.loaded ? 1 : 0;
            ++revision_;
        }
        return gone;
    });
    // What is left is a sorted subset of inRange_, so the two can be walked in step.
    for (std::size_t at = 0; at < inRange_.size(); ++at) {
        if (at < cells_.size() && cells_[at].index == inRange_[at]) {
            continue;
        }
        const Cell requested{inRange_[at], machine_.nowMs() + machine_.timings.cellLoadMs};
        Cell& cell = *cells_.insert(cells_.begin() + static_cast<std::ptrdiff_t>(at), requested);
        if (atOnce) {
            load(cell);
        } else {
            note(EventKind::CellRequested, cell.index);
            earliestReadyMs_ = std::min(earliestReadyMs_, cell.readyAtMs);
        }
    }
    finishDueLoads();
}

void CellStreamer::finishDueLoads() {
    if (machine_.nowMs() < nextLoadMs()) {
        return;
    }
    earliestReadyMs_ = neverMs;
    for (Cell& cell : cells_) {
        if (!cell.loaded && cell.readyAtMs <= machine_.nowMs()) {
            load(cell);
        } else if (!cell.loaded) {
            earliestReadyMs_ = std::min(earliestReadyMs_, cell.readyAtMs);
        }
    }
}

bool CellStreamer::isLoadedAt(Vec3 point) const {
    if (!settings_) {
        return true;
    }
    const Index index{indexAlong(point.x), indexAlong(point.y)};
    const auto cell = std::ranges::lower_bound(cells_, index, {}, &Cell::index);
    return cell != cells_.end() && cell->index == index && cell->loaded;
}

double CellStreamer::progress() const {
    return cells_.empty() ? 1 : static_cast<double>(loadedCells_) / static_cast<double>(cells_.size());
}

Millis CellStreamer::nextLoadMs() const {
    return std::max(earliestReadyMs_, machine_.hungUntilMs(HostTask::Streaming));
}

std::int64_t CellStreamer::indexAlong(double coordinateCm) const {
    constexpr double farthestIndex = 1e15; // keeps the conversion defined for any position
    return static_cast<std::int64_t>(
        std::clamp(std::floor(coordinateCm / settings_->cellSizeCm), -farthestIndex, farthestIndex));
}

void CellStreamer::findCellsInRange(Vec3 point) {
    const double sizeCm = settings_->cellSizeCm;
    const double rangeCm = settings_->loadingRangeCm;
    const auto gapCm = [sizeCm](std::int64_t index, double coordinateCm) {
        const double lowCm = static_cast<double>(index) * sizeCm;
        return std::max({lowCm - coordinateCm, coordinateCm - lowCm - sizeCm, 0.0});
    };
    focus_ = point;
    slackCm_ = sizeCm;
    inRange_.clear();
    // One ring beyond the range, whose nearest cell bounds the slack.
    const Index first{indexAlong(point.x - rangeCm) - 1, indexAlong(point.y - rangeCm) - 1};
    const Index last{indexAlong(point.x + rangeCm) + 1, indexAlong(point.y + rangeCm) + 1};
    for (std::int64_t x = first.first; x <= last.first; ++x) {
        for (std::int64_t y = first.second; y <= last.second; ++y) {
            const double awayCm = length({gapCm(x, point.x), gapCm(y, point.y), 0});
            slackCm_ = std::min(slackCm_, std::abs(awayCm - rangeCm));
            if (awayCm <= rangeCm) {
                inRange_.emplace_back(x, y);
            }
        }
    }
}

void CellStreamer::load(Cell& cell) {
    cell.loaded = true;
    ++loadedCells_;
    ++revision_;
    note(EventKind::CellLoaded, cell.index);
}

void CellStreamer::note(EventKind kind, Index index) {
    if (machine_.wantsDetails()) {
        machine_.note(
            kind, {{Field::CellX, index.first}, {Field::CellY, index.second}, {Field::SizeCm, settings_->cellSizeCm}});
    }
}

} // namespace waygate::sim
