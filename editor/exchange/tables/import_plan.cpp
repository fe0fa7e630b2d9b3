#include "editor/exchange/tables/import_plan.h"

#include "editor/exchange/tables/tables.h"

#include <map>

namespace waygate {
namespace {

using Action = PlannedChange::Action;

void compareFields(const Schema& schema, const void* before, const void* after, const PlannedChange& row,
                   std::vector<PlannedChange>& changes) {
    for (const ConfigField& field : schema.fields) {
        if (field.holdsValue() && field.get(before) != field.get(after)) {
            changes.push_back({Action::Change, row.table, row.row, field.key, formatValue(field, field.get(before)),
                               formatValue(field, field.get(after))});
        }
    }
}

/// Where a new object lands is what shows a wrong level or unit.
PlannedChange withPlace(PlannedChange change, const Schema& schema, const void* object) {
    if (const auto place = std::ranges::find(schema.fields, ConfigType::Vector, &ConfigField::type);
        place != schema.fields.end()) {
        change.field = place->key;
        change.after = formatValue(*place, place->get(object));
    }
    return change;
}

} // namespace

std::vector<PlannedChange> changesBetween(const Project& before, const Project& after) {
    std::vector<PlannedChange> changes;
    for (const TableDefinition& table : objectTables(before)) {
        // Dots in ids can give objects of two levels one name.
        const auto keyOf = [](const TableRecord& record) {
            return std::pair(record.name, record.level ? record.level->id : "");
        };
        std::map<std::pair<std::string, std::string>, const void*> earlier;
        for (const TableRecord& record : table.recordsOf(before)) {
            earlier.emplace(keyOf(record), record.object);
        }
        for (const TableRecord& record : table.recordsOf(after)) {
            const PlannedChange added{Action::Add, table.name, record.name};
            if (const auto found = earlier.extract(keyOf(record))) {
                compareFields(*table.rows.schema, found.mapped(), record.object, added, changes);
            } else {
                changes.push_back(withPlace(added, *table.rows.schema, record.object));
            }
        }
        for (const auto& [key, object] : earlier) {
            changes.push_back({Action::Remove, table.name, key.first});
        }
    }
    compareFields(schemaOf<Constants>(), &before.constants, &after.constants, {.table = constantsTable().name},
                  changes);
    return changes;
}

Message describe(const PlannedChange& change) {
    const std::array texts{Text("import.add", "add {row}"),
                           Text("import.change", "change {row} {field}: \"{before}\" → \"{after}\""),
                           Text("import.remove", "remove {row}")};
    return texts[static_cast<std::size_t>(change.action)]
        .with("row", change.table + (change.row.empty() ? "" : " " + change.row))
        .with("field", change.field)
        .with("before", change.before)
        .with("after", change.after);
}

} // namespace waygate
