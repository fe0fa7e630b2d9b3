#pragma once

#include <algorithm>
#include <cstddef>

namespace waygate {

/// Compares two versions of a list, and names by index the entries of each that the other lacks.
/// They are matched from both ends, so one insertion or removal does not make all that follows differ.
template <class Same, class OnNew, class OnOld>
void forEachDifference(std::size_t newSize, std::size_t oldSize, Same same, OnNew onNew, OnOld onOld) {
    while (newSize > 0 && oldSize > 0 && same(newSize - 1, oldSize - 1)) {
        --newSize;
        --oldSize;
    }
    for (std::size_t index = 0; index < std::max(newSize, oldSize); ++index) {
        if (index < newSize && index < oldSize && same(index, index)) {
            continue;
        }
        if (index < newSize) {
            onNew(index);
        }
        if (index < oldSize) {
            onOld(index);
        }
    }
}

} // namespace waygate
