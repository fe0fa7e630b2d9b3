#pragma once

#include "editor/project/value_tree.h"
#include "runtime/config/reason_rows.h"
#include "runtime/yaml/project_parts.h"

namespace waygate {

/// Takes a level or scenario out, and gives any other part its defaults.
void clearPart(Project& project, const ProjectPart& part);

bool samePart(const Project& one, const Project& other, const ProjectPart& part);

/// False for a level or scenario that does not exist, and for an optional file that would say nothing.
bool needsFile(const Project& project, const ProjectPart& part);

/// The part must exist. `earlier` is the file as it stood, where a part can be written in several ways.
ValueNode valueTreeOf(const Project& project, const ProjectPart& part, const SyntaxTree* earlier = nullptr);

/// The rows that give these reasons, changing `earlier` as little as possible.
ReasonRows rowsFor(const std::vector<Reason>& reasons, const ReasonRows& earlier = {});

} // namespace waygate
