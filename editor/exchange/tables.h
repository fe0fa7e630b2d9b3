#pragma once

#include "runtime/config/field_table.h"

namespace waygate {

/// One column of a DataTable, after the row's name.
struct TableColumn {
    std::string name;
    const ConfigField* field = nullptr;
    /// Works out the value of a column with no field. It is for the game, and an import takes nothing from it.
    std::function<ConfigValue(const Level& level, const void* object)> derived;
};

/// One object as a row. It points into a project, and is good until that changes.
struct TableRecord {
    std::string name; ///< "harbour.to_crypt" for an object of a level
    const Level* level = nullptr;
    std::size_t index = 0;
    const void* object = nullptr;
};

/// How one list of the project becomes a table. Its columns come from the field table.
struct TableDefinition {
    std::string name; ///< of its file
    ObjectList rows;  ///< owned by a Level if `perLevel`, and otherwise by the Project
    std::function<void(void* owner, std::size_t index)> remove; ///< empty: rows can be neither added nor removed
    bool perLevel = false;
    std::vector<TableColumn> columns;

    [[nodiscard]] std::vector<TableRecord> recordsOf(const Project& project) const;
};

ConfigValue cellValue(const TableColumn& column, const TableRecord& record);

/// All DataTables except that of the constants, which has one row for each field.
const std::vector<TableDefinition>& objectTables();

inline constexpr const char* constantsTableName = "constants";

/// A value as a DataTable's CSV has it: `True`, `(X=1,Y=2,Z=3)`, `(5000,10000)`, and nothing for Absent.
std::string cellText(const ConfigValue& value);

} // namespace waygate
