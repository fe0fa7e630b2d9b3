#pragma once

#include "runtime/config/project.h"
#include "runtime/yaml/object_reader.h"
#include "runtime/yaml/value_tree.h"

namespace waygate {

/// The part of a project that one file holds.
struct ProjectPart {
    enum class Kind { Settings, Constants, Reasons, LogRules, Level, Scenario };

    Kind kind = Kind::Settings;
    std::string id; ///< of a level or scenario

    /// From a relative name such as "levels/harbour.yaml".
    static ProjectPart ofFile(std::string_view name);
    [[nodiscard]] std::string fileName() const;
    auto operator<=>(const ProjectPart&) const = default;
};

inline ProjectPart levelPart(std::string id) {
    return {ProjectPart::Kind::Level, std::move(id)};
}
inline ProjectPart scenarioPart(std::string id) {
    return {ProjectPart::Kind::Scenario, std::move(id)};
}

/// Replaces the part, or adds it in order of id. `project` stays as it was if the text is wrong.
Status readPart(Project& project, const ProjectPart& part, const SyntaxTree& tree, LinesByAddress& lines);

/// Takes a level or scenario out, and gives any other part its defaults.
void clearPart(Project& project, const ProjectPart& part);

/// Makes the part in `to` what it is in `from`.
void copyPart(const Project& from, Project& to, const ProjectPart& part);

bool samePart(const Project& one, const Project& other, const ProjectPart& part);

/// False for a level or scenario that does not exist, and for an optional file that would say nothing.
bool needsFile(const Project& project, const ProjectPart& part);

/// The part must exist. `earlier` is the file as it stood, where a part can be written in several ways.
ValueNode valueTreeOf(const Project& project, const ProjectPart& part, const SyntaxTree* earlier = nullptr);

/// Whether the error says that the project is of a later format than this build reads.
bool isNewerFormat(const Error& error);

} // namespace waygate
