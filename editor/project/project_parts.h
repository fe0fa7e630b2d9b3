#pragma once

#include "editor/project/value_tree.h"
#include "runtime/fields/reason_rows.h"
#include "runtime/yaml/project_parts.h"

namespace waygate {

/// Takes a level or scenario out, and gives any other part its defaults.
void clearPart(Project& project, const ProjectPart& part);

bool samePart(const Project& one, const Project& other, const ProjectPart& part);

/// Whether the part needs a file. A missing level or scenario does not, nor does a part with only defaults.
bool needsFile(const Project& project, const ProjectPart& part);

/// A struct with its description.
struct DescribedObject {
    const Schema& schema;
    const void* object;
};

/// The struct that a part's file holds. The object is null for a missing level or scenario, and for the reasons.
DescribedObject rootOf(const Project& project, const ProjectPart& part);

/// What the file of an existing part should say. `earlier` is the file as it stood, to choose between equal forms.
ValueNode valueTreeOf(const Project& project, const ProjectPart& part, const SyntaxTree* earlier = nullptr);

/// The rows that give these reasons, changing `earlier` as little as possible.
ReasonRows rowsFor(const std::vector<Reason>& reasons, const ReasonRows& earlier = {});

} // namespace waygate
