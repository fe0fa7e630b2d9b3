#pragma once

#include "editor/exchange/actors/t3d.h"
#include "editor/exchange/tables/import_plan.h"

namespace waygate {

/// Puts Unreal's actors into a level of the plan's result, by the project's class mapping and the built-in one.
/// An actor that was pasted before is updated, and keeps its id and the fields that Unreal does not have.
Status importActors(ImportPlan& plan, std::string_view text, const std::string& file, const std::string& levelId);

} // namespace waygate
