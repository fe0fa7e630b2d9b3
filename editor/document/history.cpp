#include "editor/document/history.h"

namespace waygate {

void History::Entry::append(std::unique_ptr<Swap> swap) {
    // An earlier swap of the same target holds the value to go back to, so a drag of any length costs one copy.
    const std::string target = swap->target();
    if (target.empty()) {
        targets.clear();
    } else if (!targets.insert(target).second) {
        return;
    }
    swaps.push_back(std::move(swap));
}

void History::open(const Message& label) {
    open_.push_back({label});
}

void History::perform(std::unique_ptr<Swap> swap) {
    WAYGATE_ASSERT(isOpen());
    if (!swap->isIdle(state_)) {
        exchange(*swap);
        open_.back().append(std::move(swap));
    }
}

void History::commit(std::string_view mergeKey) {
    Entry entry = std::move(open_.back());
    open_.pop_back();
    if (isIdle(entry)) {
        return;
    }
    if (!isOpen()) {
        undone_.clear();
        if (mergeKey.empty() || mergeKey != mergeKey_) {
            done_.push_back({entry.label});
        }
        mergeKey_ = mergeKey;
    }
    Entry& into = isOpen() ? open_.back() : done_.back();
    for (std::unique_ptr<Swap>& swap : entry.swaps) {
        into.append(std::move(swap));
    }
    if (!isOpen() && isIdle(into)) {
        done_.pop_back();
        endMerging();
    }
}

void History::cancel() {
    takeBack(open_.back());
    open_.pop_back();
}

void History::undo() {
    if (canUndo()) {
        takeBack(done_.back());
        undone_.push_back(std::move(done_.back()));
        done_.pop_back();
        endMerging();
    }
}

void History::redo() {
    if (canRedo()) {
        for (const std::unique_ptr<Swap>& swap : undone_.back().swaps) {
            exchange(*swap);
        }
        done_.push_back(std::move(undone_.back()));
        undone_.pop_back();
    }
}

void History::exchange(Swap& swap) {
    swap.exchange(state_);
    state_.touched.insert(swap.part());
}

void History::takeBack(Entry& entry) {
    std::for_each(entry.swaps.rbegin(), entry.swaps.rend(), [this](const auto& swap) { exchange(*swap); });
}

bool History::isIdle(const Entry& entry) const {
    return std::ranges::all_of(entry.swaps, [&](const auto& swap) { return swap->isIdle(state_); });
}

} // namespace waygate
