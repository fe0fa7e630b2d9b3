#include "editor/exchange/tables/table_header.h"

#include "editor/exchange/tables/cell_values.h"
#include "runtime/config/suggestions.h"

#include <set>

namespace waygate {
namespace {

/// Unreal heads the column of row names with "---".
bool isNameColumn(const std::string& cell) {
    return cell == "---" || looseName(cell) == "name" || looseName(cell) == "rowname";
}

std::vector<const TableDefinition*> allTables(std::span<const TableDefinition> ofObjects) {
    std::vector<const TableDefinition*> tables{&constantsTable()};
    for (const TableDefinition& table : ofObjects) {
        tables.push_back(&table);
    }
    return tables;
}

const TableColumn* columnNamed(const TableDefinition& table, const std::string& cell) {
    const std::string wanted = looseName(cell);
    const auto found = std::ranges::find_if(
        table.columns, [&](const TableColumn& column) { return asciiLowercase(column.name) == wanted; });
    return found == table.columns.end() ? nullptr : &*found;
}

std::size_t knownColumns(const TableDefinition& table, const std::vector<std::string>& cells) {
    return std::ranges::count_if(cells, [&](const std::string& cell) {
        return !cell.empty() && (isNameColumn(cell) || columnNamed(table, cell));
    });
}

Result<const TableDefinition*> chooseTable(std::span<const TableDefinition> tables,
                                           const std::vector<std::string>& cells, std::string_view fileName) {
    const std::string file = looseName(fileName.substr(fileName.rfind('/') + 1));
    std::multimap<std::pair<std::size_t, bool>, const TableDefinition*, std::greater<>> ranked;
    for (const TableDefinition* table : allTables(tables)) {
        ranked.emplace(std::pair(knownColumns(*table, cells), file.find(looseName(table->name)) != std::string::npos),
                       table);
    }
    const auto best = ranked.begin();
    if (best->first.first < 2) {
        return Error{
            Text("table.unknown",
                 "These are not the columns of a Waygate table. Start from a table that \"waygate export\" wrote.")};
    }
    if (ranked.count(best->first) > 1) {
        return Error{Text("table.ambiguous",
                          "These columns fit both {one} and {other}. Put the table's name in the file's name.")
                         .with("one", best->second->name)
                         .with("other", std::next(best)->second->name)};
    }
    return best->second;
}

} // namespace

std::optional<std::string> cellAt(const SheetRow& row, std::size_t index) {
    return index < row.cells.size() ? row.cells[index] : std::string();
}

std::optional<std::string> TableHeader::cell(const SheetRow& row, std::string_view columnName) const {
    const auto found =
        std::ranges::find_if(columns, [&](const TableColumn* column) { return column && column->name == columnName; });
    return found == columns.end() ? std::nullopt : cellAt(row, found - columns.begin());
}

std::size_t headerScore(std::span<const TableDefinition> tables, const std::vector<std::string>& cells) {
    std::size_t best = 0;
    for (const TableDefinition* table : allTables(tables)) {
        best = std::max(best, knownColumns(*table, cells));
    }
    return best;
}

Result<TableHeader> readHeader(std::span<const TableDefinition> tables, const std::vector<std::string>& cells,
                               std::string_view fileName) {
    const Result<const TableDefinition*> table = chooseTable(tables, cells, fileName);
    if (!table) {
        return table.error();
    }
    TableHeader header{*table};
    NameList known;
    std::ranges::transform(header.table->columns, std::back_inserter(known), &TableColumn::name);
    std::set<const TableColumn*> seen;
    for (const std::string& cell : cells) {
        const TableColumn* column = columnNamed(*header.table, cell);
        if ((column || isNameColumn(cell)) && !seen.insert(column).second) {
            return Error{Text("table.column_twice", "The column {name} stands twice.").with("name", excerptOf(cell))};
        }
        if (isNameColumn(cell)) {
            header.nameColumn = header.columns.size();
        } else if (!column && !cell.empty()) {
            header.notes.push_back(Text("table.unknown_column",
                                        "The column \"{name}\" is not ours, and is ignored. The nearest is {nearest}.")
                                       .with("name", excerptOf(cell))
                                       .with("nearest", nearestName(cell, known)));
        }
        header.columns.push_back(column);
    }
    if (header.table == &constantsTable() && !seen.contains(&constantsTable().columns.front())) {
        return Error{Text("table.no_values", "A table of constants needs its Value column.")};
    }
    // A DataTable's first column holds the row names, whatever its heading.
    if (!header.nameColumn && !header.columns.front()) {
        header.nameColumn = 0;
        header.notes.erase(header.notes.begin(), header.notes.begin() + (cells.front().empty() ? 0 : 1));
    }
    return header;
}

} // namespace waygate
