#pragma once

#include "editor/base/output_file.h"
#include "runtime/config/project.h"

namespace waygate {

// Tidy text for a new file: UTF-8, LF, and no value that equals its default. The loader reads it back the same.

std::string toYaml(const Scenario& scenario);
std::string toYaml(const Level& level);
std::string toYaml(const Constants& constants);
std::string toYaml(const LogRules& rules);
std::string toYaml(const std::vector<Reason>& reasons);

/// A scenario with a description, exactly as toYaml() writes it.
extern const OutputKind scenarioOutput;

/// The text of the project's file of that relative name, such as "waygate.yaml" or "levels/harbour.yaml".
std::string projectFileText(const Project& project, std::string_view name);

/// The relative names of the files that it takes to hold the project.
std::vector<std::string> projectFileNames(const Project& project);

} // namespace waygate
