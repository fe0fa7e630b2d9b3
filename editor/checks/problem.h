#pragma once

#include "editor/session/model/finding.h"
#include "runtime/config/project.h"

namespace waygate {

/// The object that a problem is about, and jumps to.
struct ProblemSubject {
    enum class Kind { Project, Constants, Reasons, Scenario, Level, Geometry, Node, RebornArea, KillVolume };

    Kind kind = Kind::Project;
    std::string level; ///< from Kind::Level on
    std::string id;    ///< empty for the project and the constants
    std::string key;   ///< the field at fault, such as "target.position"; may be empty

    /// Relative to the project's folder.
    [[nodiscard]] std::string fileName() const;

    /// Within that file, as SourceFile::lineOf() takes it.
    [[nodiscard]] std::string address() const;

    bool operator==(const ProblemSubject&) const = default;
};

struct ProblemFix {
    Message label;                       ///< for its button
    std::function<void(Project&)> apply; ///< does nothing if the object has gone
    std::optional<Vec3> position;        ///< where it moves the target or the born point, if it does

    bool operator==(const ProblemFix& other) const { return label == other.label && position == other.position; }
};

struct Problem {
    std::string code;
    Severity severity = Severity::Error;
    ProblemSubject subject;
    Message message;
    std::optional<ProblemFix> fix;
    std::string placeLevel;    ///< where to look, which for a target is not always the node's own level
    std::optional<Vec3> place; ///< likewise

    bool operator==(const Problem&) const = default;
};

} // namespace waygate
