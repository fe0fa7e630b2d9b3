#pragma once

#include "editor/base/output_file.h"
#include "runtime/config/project.h"

namespace waygate {

inline constexpr const char* unrealRowTypesName = "WaygateRows.h";
inline constexpr const char* typeScriptRowTypesName = "waygate_rows.d.ts";

extern const OutputKind rowTypesOutput;

/// A header for a game module, with one USTRUCT for each table.
std::string unrealRowTypes(const Project& project);

/// TypeScript declarations of the rows of the JSON tables.
std::string typeScriptRowTypes(const Project& project);

} // namespace waygate
