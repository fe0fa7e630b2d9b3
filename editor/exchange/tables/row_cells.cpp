#include "editor/exchange/tables/row_cells.h"

#include "editor/exchange/tables/cell_values.h"

#include <set>

namespace waygate {
namespace {

/// One row on its way into one object.
struct RowCells {
    const TableHeader& header;
    const SheetRow& row;
    bool decimalComma;
    const Project& before;
    TableRecord record;
    void* object;
    std::vector<Message>& notes;
    std::set<const ConfigField*> unset; ///< the optional fields and groups that the row leaves unset

    [[nodiscard]] const Schema& schema() const { return *header.table->rows.schema; }

    /// The optional field or group that the field is, or lies in; null if there is none.
    [[nodiscard]] const ConfigField* optionalAt(const ConfigField& field) const {
        const ConfigField* outer = field.optional ? &field : schema().find(field.group());
        return outer && outer->optional ? outer : nullptr;
    }

    [[nodiscard]] bool says(const TableColumn& column, const std::string& cell, const ConfigValue& value) const {
        const Result<ConfigValue> read = readCell(*column.field, cell, value, decimalComma);
        return read && *read == value;
    }

    /// Whether the cell holds only what stands in for a value that is not set.
    [[nodiscard]] bool isStandIn(const TableColumn& column) const {
        const std::string cell = header.cell(row, column.name).value_or("");
        TableRecord earlier = record;
        earlier.project = &before;
        return cell.empty() || says(column, cell, unsetCellValue(column, record)) ||
               says(column, cell, unsetCellValue(column, earlier));
    }

    /// A value that was typed beside a False is taken, so that nobody has to edit two cells. That cannot be done where
    /// the stand-in depends on the project, since an old stand-in would look just the same.
    Status readPresence(const TableColumn& has) {
        const std::string cell = header.cell(row, has.name).value_or("");
        const Result<ConfigValue> given = cell.empty() ? ConfigValue(true) : parseValue({has.name, has.type()}, cell);
        if (!given || *given == ConfigValue(true)) {
            return given ? Status(Done{}) : given.error();
        }
        const auto typed = std::ranges::find_if(header.table->columns, [&](const TableColumn& column) {
            return column.field && optionalAt(*column.field) == has.presenceOf && !isStandIn(column);
        });
        if (typed == header.table->columns.end()) {
            unset.insert(has.presenceOf);
        } else if (typed->derived) {
            unset.insert(has.presenceOf);
            notes.push_back(
                Text("table.has_decides", "{has} is False, so {column} is ignored. To set it, make {has} True.")
                    .with("has", has.name)
                    .with("column", typed->name));
        } else if (!isAbsent(has.presenceOf->get(object)) &&
                   says(*typed, *header.cell(row, typed->name), typed->field->get(object))) {
            notes.push_back(Text("table.value_decides",
                                 "{has} is False, but {column} has a value, which stays. To remove it, empty the cell.")
                                .with("has", has.name)
                                .with("column", typed->name));
        }
        return Done{};
    }

    Status assignCell(const TableColumn& column, const std::string& cell) {
        const ConfigField& field = *column.field;
        const ConfigField* optional = optionalAt(field);
        // An empty TargetPosition means no target.
        if (cell.empty() && field.alwaysWritten && optional) {
            unset.insert(optional);
        }
        if (unset.contains(optional)) {
            return Done{};
        }
        const ConfigValue current = field.get(object);
        // None is Unreal's word for no name, unless the name in force is None too.
        const bool isCalledNone =
            cell == "None" && field.type == ConfigType::Words && header.cell(row, "Effective" + column.name) == cell;
        const Result<ConfigValue> value =
            isCalledNone ? ConfigValue(cell) : readCell(field, cell, current, decimalComma);
        return value ? assignValue(field, object, *value) : value.error();
    }

    Status assign() {
        for (const TableColumn& column : header.table->columns) {
            if (Status read = column.presenceOf ? readPresence(column) : Done{}; !read) {
                return read;
            }
        }
        for (const TableColumn& column : header.table->columns) {
            const std::optional<std::string> cell = column.field ? header.cell(row, column.name) : std::nullopt;
            if (Status assigned = cell ? assignCell(column, *cell) : Done{}; !assigned) {
                return assigned;
            }
        }
        for (const ConfigField* optional : unset) {
            optional->set(object, {});
        }
        return Done{};
    }

    /// The columns with no field whose cell is not what the object gives.
    [[nodiscard]] std::vector<const TableColumn*> differingDerivedColumns() const {
        std::vector<const TableColumn*> differing;
        for (const TableColumn& column : header.table->columns) {
            const std::string cell = column.field ? "" : header.cell(row, column.name).value_or("");
            // readPresence() has dealt with a False.
            const bool counts = !cell.empty() && (!column.presenceOf || looseName(cell) == "true");
            if (counts && !cellAgrees(cell, cellText(cellValue(column, record)))) {
                differing.push_back(&column);
            }
        }
        return differing;
    }

    /// No default is right for a position or size.
    [[nodiscard]] Status checkPlacesGiven() const {
        for (const TableColumn& column : header.table->columns) {
            const bool needed = column.field && column.field->type == ConfigType::Vector &&
                                column.field->alwaysWritten && !isAbsent(column.field->get(object));
            if (needed && header.cell(row, column.name).value_or("").empty()) {
                return Error{Text("table.new_needs", "A new row needs a {column}.").with("column", column.name)};
            }
        }
        return Done{};
    }
};

} // namespace

Status applyRow(const TableHeader& header, const SheetRow& row, bool decimalComma, const RowTarget& target,
                const Project& before, const Project& project, std::vector<Message>& notes) {
    const TableDefinition& table = *header.table;
    const Schema& schema = *table.rows.schema;
    void* object = table.rows.edit(target.owner, target.index);
    if (Status named = target.isNew ? assignText(schema, object, schema.idKey, target.id) : Done{}; !named) {
        return named;
    }
    const TableRecord record{target.name, &project, table.perLevel ? static_cast<Level*>(target.owner) : nullptr,
                             target.index, object};
    RowCells cells{header, row, decimalComma, before, record, object, notes};
    const std::vector<const TableColumn*> edited =
        target.isNew ? std::vector<const TableColumn*>() : cells.differingDerivedColumns();
    if (Status assigned = cells.assign(); !assigned) {
        return assigned;
    }
    for (const TableColumn* column : cells.differingDerivedColumns()) {
        if (std::ranges::find(edited, column) != edited.end()) {
            notes.push_back(
                Text("table.derived", "{column} is worked out from the other columns, so its value here is ignored.")
                    .with("column", column->name));
        }
    }
    const Status complete = target.isNew ? cells.checkPlacesGiven() : Done{};
    return complete ? checkObject(schema, object) : complete;
}

} // namespace waygate
