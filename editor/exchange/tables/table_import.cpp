#include "editor/exchange/tables/table_import.h"

#include "editor/base/text_codec.h"
#include "editor/exchange/tables/cell_values.h"
#include "editor/exchange/tables/row_cells.h"
#include "editor/project/object_kinds.h"
#include "editor/project/teleport_ids.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

constexpr std::size_t mostRowErrors = 50;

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
    const Result<Sheet> sheet =
        isJson
            ? readJsonSheet(text)
            : readCsvSheet(text, [this](const std::vector<std::string>& cells) { return headerScore(tables_, cells); });
    if (!sheet || (isJson && sheet->rows.empty())) {
        return sheet ? Status(Done{}) : sheet.error();
    }
    const Result<TableHeader> header = readHeader(tables_, sheet->header, file);
    if (!header) {
        return Error{header.error().cause, file, sheet->headerLine};
    }
    auto& seen = seen_[header->table];
    std::optional<RowTargets> objects;
    if (header->table != &constantsTable()) {
        objects.emplace(plan_.result, *header);
    }
    const auto takeRow = [&](const SheetRow& row, const std::string& name, std::vector<Message>& notes) -> Status {
        const Result<RowTarget> target = objects ? objects->targetOf(row, name) : RowTarget{asciiLowercase(name)};
        if (!row.fault.empty() || !target) {
            return row.fault.empty() ? target.error() : Error{row.fault};
        }
        if (const auto [first, added] =
                seen.emplace(std::pair(target->owner, target->name), file + ":" + std::to_string(row.line));
            !added) {
            return Error{Text("table.row_twice", "It already stands at {place}.").with("place", first->second)};
        }
        if (const auto id =
                target->isNew ? parseInteger(header->cell(row, "EffectiveTeleportId").value_or("")) : std::nullopt) {
            exportedIds_.emplace(*id, std::pair(static_cast<Level*>(target->owner)->id, target->id));
        }
        return objects ? applyRow(*header, row, sheet->decimalComma, *target, before_, plan_.result, notes)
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
        if (const Status applied = takeRow(*row, name, notes); !applied) {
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
    for (const TableDefinition& table : tables_) {
        if (!table.remove || !seen_.contains(&table)) {
            continue;
        }
        std::vector<TableRecord> missing = table.recordsOf(plan_.result);
        std::erase_if(missing, [&](const TableRecord& record) {
            return seen_[&table].contains({ownerOf(plan_.result, record.level), record.name});
        });
        plan_.missingRows += missing.size();
        if (!missing.empty() && !removeMissing) {
            plan_.notes.push_back({Text("table.rows_missing",
                                        "The project's {table} that have no row are kept: {count}, such as \"{name}\".")
                                       .with("table", table.name)
                                       .with("count", missing.size())
                                       .with("name", missing.front().name)});
        }
        for (auto record = missing.rbegin(); removeMissing && record != missing.rend(); ++record) {
            if (table.name == listKeyOf(ObjectKind::Node)) {
                passOnTeleportId(teleportIdOf(*record->level, *static_cast<const Node*>(record->object)));
            }
            table.remove(ownerOf(plan_.result, record->level), record->index);
        }
    }
}

} // namespace waygate
