#pragma once

#include "editor/project/object_kinds.h"

namespace waygate {

/// The kind's fields with the project's extra ones, typed, in place of `extra`. It is never destroyed, so a form may
/// keep its fields, and it is the same object for the same declarations.
const Schema& schemaOf(const Project& project, ObjectKind kind);

/// The same for a schema of the field table. One that has no `extra` is returned as it is.
const Schema& withExtraFields(const Project& project, const Schema& schema);

/// The first extra value of the project that its declarations do not allow; empty if there is none.
Message firstExtraFault(const Project& project);

} // namespace waygate
