#pragma once

#include "runtime/config/project.h"
#include "runtime/yaml/object_reader.h"

#include <tuple>

namespace waygate {

/// The part of a project that one file holds.
struct ProjectPart {
    enum class Kind { Settings, Constants, Reasons, LogRules, Accepted, Level, Scenario };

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

/// Makes the part in `to` what it is in `from`.
void copyPart(const Project& from, Project& to, const ProjectPart& part);

/// The members of a project that waygate.yaml holds.
template <class Whole>
auto settingsOf(Whole& project) {
    return std::tie(project.format, project.name, project.transitionLevel, project.defaultLevel, project.rebornRules,
                    project.unrealClasses, project.extraFields);
}

/// Whether the error says that the project is of a later format than this build reads.
bool isNewerFormat(const Error& error);

} // namespace waygate
