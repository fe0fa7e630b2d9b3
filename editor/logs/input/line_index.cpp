#include "editor/logs/input/line_index.h"

#include "runtime/base/assertion.h"

#include <algorithm>

namespace waygate {

void LineIndex::append(std::uint64_t offset, std::vector<std::uint32_t> starts, std::uint64_t end) {
    if (!starts.empty()) {
        blocks_.push_back(
            {lineCount(), offset, end, std::make_shared<const std::vector<std::uint32_t>>(std::move(starts))});
    }
}

void LineIndex::rewindTo(std::int64_t lines) {
    while (lineCount() > lines) {
        blocks_.pop_back();
    }
}

std::int64_t LineIndex::lineCount() const {
    return blocks_.empty() ? 0 : blocks_.back().linesBefore + std::ssize(*blocks_.back().starts);
}

ByteRange LineIndex::rangeOf(std::int64_t line) const {
    WAYGATE_ASSERT(line >= 1 && line <= lineCount());
    const Block& block = *std::prev(std::ranges::lower_bound(blocks_, line, {}, &Block::linesBefore));
    const std::vector<std::uint32_t>& starts = *block.starts;
    const auto index = static_cast<std::size_t>(line - block.linesBefore - 1);
    return {block.offset + starts[index], index + 1 < starts.size() ? block.offset + starts[index + 1] : block.end};
}

} // namespace waygate
