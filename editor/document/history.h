#pragma once

#include "editor/document/swaps.h"

namespace waygate {

/// The undo stack. Steps open and close like brackets; only the outermost becomes an entry.
class History {
public:
    explicit History(EditedState& state) : state_(state) {}

    void open(const Message& label);
    /// Does the swap, as part of the open step.
    void perform(std::unique_ptr<Swap> swap);
    void commit(std::string_view mergeKey);
    /// Takes back what was performed since the matching open().
    void cancel();

    [[nodiscard]] bool isOpen() const { return !open_.empty(); }
    [[nodiscard]] bool canUndo() const { return !isOpen() && !done_.empty(); }
    [[nodiscard]] bool canRedo() const { return !isOpen() && !undone_.empty(); }
    [[nodiscard]] Message undoLabel() const { return canUndo() ? done_.back().label : Message(); }
    [[nodiscard]] Message redoLabel() const { return canRedo() ? undone_.back().label : Message(); }
    void undo();
    void redo();

    /// The next step will not merge into the last.
    void endMerging() { mergeKey_.clear(); }

private:
    struct Entry {
        Message label;
        std::vector<std::unique_ptr<Swap>> swaps;
        std::set<std::string> targets; ///< replaced in place since the last swap of another sort

        void append(std::unique_ptr<Swap> swap);
    };

    void exchange(Swap& swap);
    void takeBack(Entry& entry);
    [[nodiscard]] bool isIdle(const Entry& entry) const;

    EditedState& state_;
    std::vector<Entry> open_;
    std::vector<Entry> done_;
    std::vector<Entry> undone_;
    std::string mergeKey_;
};

} // namespace waygate
