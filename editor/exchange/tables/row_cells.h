#pragma once

#include "editor/exchange/tables/row_targets.h"

namespace waygate {

/// Gives the target the values of one row. `before` is the project as it was before any table was applied, which the
/// row's values in force may stem from. What the row says and is not taken goes to `notes`.
Status applyRow(const TableHeader& header, const SheetRow& row, bool decimalComma, const RowTarget& target,
                const Project& before, const Project& project, std::vector<Message>& notes);

} // namespace waygate
