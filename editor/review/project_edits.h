#pragma once

#include "editor/project/level_objects.h"

namespace waygate {

/// An edit, as a person reads it.
struct EditName {
    std::string address; ///< as `waygate set` takes it, such as "constants.masks.promote_distance_m"
    std::string before;  ///< both are empty unless it changes one value
    std::string after;

    auto operator<=>(const EditName&) const = default;
};

/// One difference between two states of a project.
struct ProjectEdit {
    EditName name;
    ObjectKey object;                    ///< its level is empty for what holds everywhere, such as a constant
    std::function<void(Project&)> apply; ///< makes this edit alone; it reads the newer state, which must outlive it
};

/// The differences in whatever can change how a node plays, as the field table lists it: the constants, the reasons,
/// the settings and the levels. The order of a list makes no difference. The edits of one object stand together.
std::vector<ProjectEdit> editsBetween(const Project& old, const Project& now);

} // namespace waygate
