#include "editor/exchange/table_import.h"

#include "editor/base/text_codec.h"
#include "editor/exchange/cell_values.h"
#include "editor/project/teleport_ids.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

constexpr std::size_t mostRowErrors = 50;

/// Where a row's object is, or will be.
struct RowTarget {
    std::string name;
    void* owner = nullptr;
    std::size_t index = 0;
    std::string id;
    bool isNew = false;
};

void* ownerOf(Project& project, const Level* level) {
    return level ? static_cast<void*>(findById(project.levels, level->id)) : &project;
}

/// Applies the rows of one sheet of objects.
class ObjectRows {
public:
    ObjectRows(Project& project, const TableHeader& header, bool decimalComma)
        : project_(project), header_(header), table_(*header.table), decimalComma_(decimalComma) {
        for (const TableRecord& record : table_.recordsOf(project)) {
            const RowTarget target{record.name, ownerOf(project, record.level), record.index,
                                   table_.rows.schema->idOf(record.object)};
            known_.emplace(asciiLowercase(withoutBlankEnds(record.name)), target);
        }
    }

    /// Unreal's row names ignore letter case, so ours do too unless that is the only difference between two.
    Result<RowTarget> targetOf(const SheetRow& row, std::string name) {
        const std::string level = header_.cell(row, "Level").value_or("");
        const std::string id = table_.perLevel ? header_.cell(row, "Id").value_or("") : "";
        if (!level.empty() && !levelOf(name)) {
            name = level + "." + (id.empty() ? name : id);
        }
        const ConfigField* idField = table_.rows.schema->find(table_.rows.schema->idKey);
        if (const auto number = parseInteger(name); number && idField && idField->type == ConfigType::Integer) {
            name = std::to_string(*number); // "01" is the rule 1
        }
        const auto [first, last] = known_.equal_range(asciiLowercase(name));
        const auto exact = std::find_if(first, last, [&](const auto& entry) { return entry.second.name == name; });
        Result<RowTarget> target = first == last ? newTarget(name) : (exact == last ? first : exact)->second;
        if (target && table_.perLevel &&
            (!agrees(level, static_cast<Level*>(target->owner)->id) || !agrees(id, target->id))) {
            return Error{
                Text("table.name_differs", "The name does not agree with the Level \"{level}\" and the Id \"{id}\".")
                    .with("level", excerptOf(level))
                    .with("id", excerptOf(id))};
        }
        return target;
    }

    Status apply(const SheetRow& row, const RowTarget& target, std::vector<Message>& notes) {
        const Schema& schema = *table_.rows.schema;
        void* object = table_.rows.edit(target.owner, target.index);
        if (Status named = target.isNew ? assignText(schema, object, schema.idKey, target.id) : Done{}; !named) {
            return named;
        }
        const TableRecord record{target.name, table_.perLevel ? static_cast<Level*>(target.owner) : nullptr,
                                 target.index, object};
        const std::vector<const TableColumn*> edited =
            target.isNew ? std::vector<const TableColumn*>() : editedDerivedColumns(row, record);
        if (Status assigned = assignCells(row, object); !assigned) {
            return assigned;
        }
        for (const TableColumn* column : editedDerivedColumns(row, record)) {
            if (std::ranges::find(edited, column) != edited.end()) {
                notes.push_back(Text("table.derived",
                                     "{column} is worked out from the other columns, so its value here is ignored.")
                                    .with("column", column->name));
            }
        }
        const Status complete = checkPlacesGiven(row, object, target.isNew);
        return complete ? checkObject(schema, object) : complete;
    }

private:
    /// A spreadsheet turns 007 into 7.
    static bool agrees(const std::string& cell, const std::string& id) {
        return cell.empty() || looseName(cell) == looseName(id) ||
               (parseNumber(cell) && parseNumber(cell) == parseNumber(id));
    }

    [[nodiscard]] Level* levelOf(const std::string& name) const {
        Level* longest = nullptr;
        for (Level& level : project_.levels) {
            const bool begins = asciiLowercase(name).starts_with(asciiLowercase(level.id) + ".");
            longest = begins && (!longest || level.id.size() > longest->id.size()) ? &level : longest;
        }
        return longest;
    }

    [[nodiscard]] Result<RowTarget> newTarget(const std::string& name) const {
        if (table_.remove && !table_.perLevel) {
            return RowTarget{name, &project_, table_.rows.size(&project_), name, true};
        }
        Level* level = table_.perLevel ? levelOf(name) : nullptr;
        if (!level) {
            NameList ids;
            std::ranges::transform(project_.levels, std::back_inserter(ids), &Level::id);
            return Error{Text("table.no_level",
                              "The name must begin with the id of one of the project's levels, such as \"{nearest}\".")
                             .with("nearest", nearestName(name.substr(0, name.find('.')), ids))};
        }
        const std::string id = name.substr(level->id.size() + 1);
        return RowTarget{level->id + "." + id, level, table_.rows.size(level), id, true};
    }

    [[nodiscard]] std::vector<const TableColumn*> editedDerivedColumns(const SheetRow& row,
                                                                       const TableRecord& record) const {
        std::vector<const TableColumn*> edited;
        for (const TableColumn& column : table_.columns) {
            if (!column.field &&
                !agrees(header_.cell(row, column.name).value_or(""), cellText(cellValue(column, record)))) {
                edited.push_back(&column);
            }
        }
        return edited;
    }

    Status assignCells(const SheetRow& row, void* object) const {
        const Schema& schema = *table_.rows.schema;
        const ConfigField* emptiedGroup = nullptr;
        for (const TableColumn& column : table_.columns) {
            const std::optional<std::string> cell = column.field ? header_.cell(row, column.name) : std::nullopt;
            if (!cell) {
                continue;
            }
            const ConfigField& field = *column.field;
            // An empty TargetPosition means no target.
            if (const ConfigField* group = schema.find(field.group());
                cell->empty() && field.alwaysWritten && group && group->optional) {
                emptiedGroup = group;
                continue;
            }
            const Result<ConfigValue> value = readCell(field, *cell, field.get(object), decimalComma_);
            if (Status assigned = value ? assignValue(field, object, *value) : value.error(); !assigned) {
                return assigned;
            }
        }
        return emptiedGroup ? assignValue(*emptiedGroup, object, {}) : Done{};
    }

    /// No default is right for a position or size.
    Status checkPlacesGiven(const SheetRow& row, const void* object, bool isNew) const {
        for (const TableColumn& column : table_.columns) {
            const bool needed = isNew && column.field && column.field->type == ConfigType::Vector &&
                                column.field->alwaysWritten && !isAbsent(column.field->get(object));
            if (needed && header_.cell(row, column.name).value_or("").empty()) {
                return Error{Text("table.new_needs", "A new row needs a {column}.").with("column", column.name)};
            }
        }
        return Done{};
    }

    Project& project_;
    const TableHeader& header_;
    const TableDefinition& table_;
    bool decimalComma_;
    std::multimap<std::string, RowTarget> known_;
};

Status applyConstantRow(Constants& constants, const std::string& key, const std::optional<std::string>& cell,
                        const std::string& unit, bool decimalComma) {
    const Result<const ConfigField*> field = schemaOf<Constants>().field(key);
    if (!field || !cell) {
        return field ? Status(Done{}) : field.error();
    }
    if (const std::string_view own = symbolOf((*field)->unit); !unit.empty() && asciiLowercase(unit) != own) {
        return Error{Text("table.other_unit", "Its Unit is \"{own}\", and cannot be changed to \"{given}\".")
                         .with("own", own)
                         .with("given", excerptOf(unit))};
    }
    const Result<ConfigValue> value =
        cell->empty() ? checkValue(**field, {}) : readCell(**field, *cell, (*field)->get(&constants), decimalComma);
    return value ? assignValue(**field, &constants, *value) : value.error();
}

} // namespace

Status TableImport::read(std::string_view text, const std::string& file) {
    const std::string_view content = withoutSpaceAround(text);
    const bool isJson = asciiLowercase(file).ends_with(".json") || (content.starts_with('[') && content.ends_with(']'));
    const Result<Sheet> sheet = isJson ? readJsonSheet(text) : readCsvSheet(text, headerScore);
    if (!sheet || (isJson && sheet->rows.empty())) {
        return sheet ? Status(Done{}) : sheet.error();
    }
    const Result<TableHeader> header = readHeader(sheet->header, file);
    if (!header) {
        return Error{header.error().cause, file, sheet->headerLine};
    }
    std::map<std::string, std::string>& seen = seen_[header->table];
    std::optional<ObjectRows> objects;
    if (header->table != &constantsTable()) {
        objects.emplace(plan_.result, *header, sheet->decimalComma);
    }
    const auto applyRow = [&](const SheetRow& row, const std::string& name, std::vector<Message>& notes) -> Status {
        const Result<RowTarget> target = objects ? objects->targetOf(row, name) : RowTarget{asciiLowercase(name)};
        if (!row.fault.empty() || !target) {
            return row.fault.empty() ? target.error() : Error{row.fault};
        }
        if (const auto [first, added] = seen.emplace(target->name, file + ":" + std::to_string(row.line)); !added) {
            return Error{Text("table.row_twice", "It already stands at {place}.").with("place", first->second)};
        }
        if (const auto id =
                target->isNew ? parseInteger(header->cell(row, "EffectiveTeleportId").value_or("")) : std::nullopt) {
            exportedIds_.emplace(*id, std::pair(static_cast<Level*>(target->owner)->id, target->id));
        }
        return objects ? objects->apply(row, *target, notes)
                       : applyConstantRow(plan_.result.constants, target->name, header->cell(row, "Value"),
                                          header->cell(row, "Unit").value_or(""), sheet->decimalComma);
    };
    for (const Message& note : header->notes) {
        plan_.notes.push_back({note, file, sheet->headerLine});
    }
    for (auto row = sheet->rows.begin(); row != sheet->rows.end() && plan_.errors.size() < mostRowErrors; ++row) {
        const std::string name =
            header->nameColumn ? withoutBlankEnds(cellAt(*row, *header->nameColumn).value_or("")) : "";
        const auto about = [&](const Message& cause) {
            return Error{
                Text("table.about_row", "Row \"{name}\": {cause}").with("name", excerptOf(name)).with("cause", cause),
                file, row->line};
        };
        std::vector<Message> notes;
        if (const Status applied = applyRow(*row, name, notes); !applied) {
            plan_.errors.push_back(about(applied.error().cause));
        }
        std::ranges::transform(notes, std::back_inserter(plan_.notes), about);
    }
    return Done{};
}

void TableImport::passOnTeleportId(std::int64_t id) {
    if (const auto renamed = exportedIds_.find(id); renamed != exportedIds_.end()) {
        const auto& [levelId, nodeId] = renamed->second;
        if (Node* node = findById(findById(plan_.result.levels, levelId)->nodes, nodeId); !node->teleportId) {
            setTeleportId(levelId, *node, id);
        }
    }
}

void TableImport::finish(bool removeMissing) {
    for (const TableDefinition& table : objectTables()) {
        if (!table.remove || !seen_.contains(&table)) {
            continue;
        }
        std::vector<TableRecord> missing = table.recordsOf(plan_.result);
        std::erase_if(missing, [&](const TableRecord& record) { return seen_[&table].contains(record.name); });
        plan_.missingRows += missing.size();
        if (!missing.empty() && !removeMissing) {
            plan_.notes.push_back({Text("table.rows_missing",
                                        "The project's {table} that have no row are kept: {count}, such as \"{name}\".")
                                       .with("table", table.name)
                                       .with("count", missing.size())
                                       .with("name", missing.front().name)});
        }
        for (auto record = missing.rbegin(); removeMissing && record != missing.rend(); ++record) {
            if (table.rows.schema == &schemaOf<Node>()) {
                passOnTeleportId(teleportIdOf(*record->level, *static_cast<const Node*>(record->object)));
            }
            table.remove(ownerOf(plan_.result, record->level), record->index);
        }
    }
}

} // namespace waygate
