#pragma once

#include "editor/exchange/tables/tables.h"

namespace waygate {

// Unreal drops spaces, commas and quotes from a row's name, compares names without letter case, and takes no row that
// is called None.

/// Two names are one row in Unreal if this gives the same for both.
std::string foldedRowName(std::string_view name);

/// For each record, a name that Unreal keeps as it is, and apart from the others. Where two would be one, the later
/// gets an ending such as "~3fa2c1", which depends on nothing but its own name.
std::vector<std::string> rowNamesOf(const std::vector<TableRecord>& records);

/// Whether an export may give the object of that name this row name.
bool isRowNameOf(std::string_view rowName, std::string_view name);

} // namespace waygate
