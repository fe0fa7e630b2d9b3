#pragma once

#include "editor/project/level_objects.h"

#include <set>

namespace waygate {

/// What one edit, undo or reload touched.
struct Changes {
    bool settings = false; ///< waygate.yaml, which holds the reborn rules
    bool constants = false;
    bool reasons = false;
    bool logRules = false;
    bool acceptances = false;
    std::set<std::string> scenarios;      ///< changed, added or removed
    std::set<std::string> levels;         ///< in which anything changed
    std::set<std::string> reshapedLevels; ///< whose objects were added, removed or renamed
    std::set<std::string> wholeLevels;    ///< added, removed or replaced; their objects are not listed one by one
    std::set<ObjectKey> objects;          ///< changed, added or removed
    std::vector<std::pair<ObjectKey, ObjectKey>> renamed; ///< from, to; objects and levels

    /// Whether the object may differ now.
    [[nodiscard]] bool touches(const ObjectKey& key) const {
        return objects.contains(key) || wholeLevels.contains(key.level);
    }
    [[nodiscard]] bool empty() const {
        return !settings && !constants && !reasons && !logRules && !acceptances && scenarios.empty() && levels.empty();
    }
};

} // namespace waygate
