#pragma once

#include "editor/exchange/tables/import_plan.h"
#include "editor/exchange/tables/table_header.h"

namespace waygate {

/// Applies tables to a plan's result. A row that is bad becomes one of the plan's errors.
class TableImport {
public:
    TableImport(const Project& before, ImportPlan& plan)
        : before_(before), plan_(plan), tables_(objectTables(before)) {}

    /// Fails if the text is no table at all. The error has no file.
    Status read(std::string_view text, const std::string& file);

    /// Deals with the objects that no file has a row for.
    void finish(bool removeMissing);

private:
    /// A new row that carries the id of a node with no row is that node under a new name.
    void passOnTeleportId(std::int64_t id);

    const Project& before_;
    ImportPlan& plan_;
    std::vector<TableDefinition> tables_;
    std::map<std::int64_t, std::pair<std::string, std::string>>
        exportedIds_; ///< the level and the node of each new row
    /// For each table that was read, where each object's row stood, by its owner and name.
    std::map<const TableDefinition*, std::map<std::pair<const void*, std::string>, std::string>> seen_;
};

} // namespace waygate
