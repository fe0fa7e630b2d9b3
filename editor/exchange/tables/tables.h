#pragma once

#include "runtime/fields/field_table.h"

namespace waygate {

/// One object as a row. It points into a project, and is good until that changes.
struct TableRecord {
    std::string name; ///< "harbour.to_crypt" for an object of a level
    const Project* project = nullptr;
    const Level* level = nullptr;
    std::size_t index = 0;
    const void* object = nullptr;
};

/// One column of a DataTable, after the row's name.
struct TableColumn {
    std::string name;
    const ConfigField* field = nullptr;
    /// With no field, it works out the column's value for the game. With one, it gives the value that is in force while
    /// the field is not set, if that depends on the rest of the project.
    std::function<ConfigValue(const TableRecord& record)> derived;
    const ConfigField* presenceOf = nullptr;    ///< of a Has... column: the optional field or group
    ConfigType derivedType = ConfigType::Words; ///< of a column with no field

    [[nodiscard]] ConfigType type() const { return field ? field->type : derivedType; }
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

/// The value in force. It is never Absent, since Unreal has no cell that is not set.
ConfigValue cellValue(const TableColumn& column, const TableRecord& record);

/// What cellValue() gives while the column's field is not set.
ConfigValue unsetCellValue(const TableColumn& column, const TableRecord& record);

/// All DataTables except that of the constants, with the project's extra fields.
std::vector<TableDefinition> objectTables(const Project& project);

/// It has one row for each constant. Only its name and the names of its columns are filled in.
const TableDefinition& constantsTable();

/// In a table with no Level and Id, it holds the name from which the row's name was made.
inline constexpr const char* exactNameColumn = "ExactName";

/// A value as a DataTable's CSV has it: `True`, `(X=1,Y=2,Z=3)`, `(5000,10000)`, and nothing for Absent.
std::string cellText(const ConfigValue& value);

} // namespace waygate
