#pragma once

#include "editor/exchange/tables/sheet.h"
#include "editor/exchange/tables/tables.h"

namespace waygate {

/// Which table a sheet is, and what each of its columns means.
struct TableHeader {
    const TableDefinition* table = nullptr;
    std::optional<std::size_t> nameColumn;
    std::vector<const TableColumn*> columns; ///< by their place in the sheet; null for one that is not ours
    std::vector<Message> notes;

    /// None if the sheet lacks the column, or this row the key.
    [[nodiscard]] std::optional<std::string> cell(const SheetRow& row, std::string_view columnName) const;
};

std::optional<std::string> cellAt(const SheetRow& row, std::size_t index);

std::size_t headerScore(std::span<const TableDefinition> tables, const std::vector<std::string>& cells);

/// `tables` are those of objects, and the header points into them. Goes by the columns, and where they fit two tables
/// alike, by the file's name.
Result<TableHeader> readHeader(std::span<const TableDefinition> tables, const std::vector<std::string>& cells,
                               std::string_view fileName);

} // namespace waygate
