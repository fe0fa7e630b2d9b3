#pragma once

#include "editor/exchange/import_plan.h"
#include "editor/exchange/table_header.h"

namespace waygate {

/// Applies tables to a plan's result. A row that is bad becomes one of the plan's errors.
class TableImport {
public:
    explicit TableImport(ImportPlan& plan) : plan_(plan) {}

    /// Fails if the text is no table at all. The error has no file.
    Status read(std::string_view text, const std::string& file);

    /// Deals with the objects that no file has a row for.
    void finish(bool removeMissing);

private:
    /// A new row that carries the id of a node with no row is that node under a new name.
    void passOnTeleportId(std::int64_t id);

    ImportPlan& plan_;
    std::map<std::int64_t, std::pair<std::string, std::string>>
        exportedIds_; ///< the level and the node of each new row
    /// For each table that was read, where each row name stood.
    std::map<const TableDefinition*, std::map<std::string, std::string>> seen_;
};

} // namespace waygate
