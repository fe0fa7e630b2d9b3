#include "editor/exchange/tables/row_targets.h"

#include "editor/exchange/tables/cell_values.h"
#include "editor/exchange/tables/row_names.h"
#include "editor/project/level_objects.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

#include <set>

namespace waygate {

void* ownerOf(Project& project, const Level* level) {
    return level ? static_cast<void*>(findById(project.levels, level->id)) : &project;
}

bool cellAgrees(const std::string& cell, const std::string& text) {
    // A spreadsheet turns 007 into 7.
    return cell.empty() || looseName(cell) == looseName(text) || isCellOf(cell, text) ||
           (parseNumber(cell) && parseNumber(cell) == parseNumber(text));
}

RowTargets::RowTargets(Project& project, const TableHeader& header)
    : project_(project), header_(header), table_(*header.table) {
    const std::vector<TableRecord> records = table_.recordsOf(project);
    const std::vector<std::string> rowNames = rowNamesOf(records);
    for (std::size_t index = 0; index < records.size(); ++index) {
        const TableRecord& record = records[index];
        const std::string id = table_.perLevel ? table_.rows.schema->idOf(record.object) : record.name;
        const Known known{{record.name, ownerOf(project, record.level), record.index, id}, rowNames[index]};
        for (const std::string& key : std::set{foldedRowName(record.name), foldedRowName(known.rowName)}) {
            known_.emplace(key, known);
        }
    }
}

Result<RowTarget> RowTargets::targetOf(const SheetRow& row, std::string name) const {
    const Spelling spelling{header_.cell(row, "Level").value_or(""),
                            header_.cell(row, table_.perLevel ? "Id" : exactNameColumn).value_or("")};
    const ConfigField* idField = table_.rows.schema->find(table_.rows.schema->idKey);
    if (const auto number = parseInteger(name); number && idField && idField->type == ConfigType::Integer) {
        name = std::to_string(*number); // "01" is the rule 1
    }
    Result<RowTarget> target = find(name, spelling);
    if (target && table_.perLevel &&
        (!cellAgrees(spelling.level, static_cast<Level*>(target->owner)->id) || !cellAgrees(spelling.id, target->id))) {
        return Error{
            Text("table.name_differs", "The name does not agree with the Level \"{level}\" and the Id \"{id}\".")
                .with("level", excerptOf(spelling.level))
                .with("id", excerptOf(spelling.id))};
    }
    return target;
}

bool RowTargets::isSpelledAs(const RowTarget& target, const Spelling& spelling) const {
    return isCellOf(spelling.id, target.id) &&
           (spelling.level.empty() || isCellOf(spelling.level, static_cast<const Level*>(target.owner)->id));
}

/// Letter case and spaces count only where nothing else tells two objects apart.
const RowTarget* RowTargets::bestKnown(const std::string& key, const std::string& name,
                                       const Spelling& spelling) const {
    const auto [first, last] = known_.equal_range(foldedRowName(key));
    const auto best = std::ranges::max_element(first, last, {}, [&](const auto& entry) {
        const Known& known = entry.second;
        return std::tuple(isSpelledAs(known.target, spelling), known.rowName == name, known.target.name == name,
                          foldedRowName(known.rowName) == foldedRowName(name));
    });
    return best == last ? nullptr : &best->second.target;
}

Result<RowTarget> RowTargets::find(const std::string& name, const Spelling& spelling) const {
    const RowTarget* named = bestKnown(name, name, spelling);
    if (named && isSpelledAs(*named, spelling)) {
        return *named;
    }
    const std::string spelled = table_.perLevel ? spelling.level + "." + spelling.id : spelling.id;
    if (!spelling.id.empty() && isRowNameOf(name, spelled)) {
        // An ending says that the row is not the object's whose name is nearly the same.
        const bool hasEnding = foldedRowName(name) != foldedRowName(spelled);
        const RowTarget* known = bestKnown(spelled, name, spelling);
        return known && (!hasEnding || isSpelledAs(*known, spelling)) ? *known : newTarget(spelled, spelling.level);
    }
    if (named) {
        return *named;
    }
    if (spelling.level.empty() || levelOf(name)) {
        return newTarget(name);
    }
    const std::string whole = spelling.level + "." + (spelling.id.empty() ? name : spelling.id);
    const RowTarget* known = bestKnown(whole, whole, spelling);
    return known ? *known : newTarget(whole, spelling.level);
}

Level* RowTargets::levelOf(const std::string& name) const {
    Level* longest = nullptr;
    for (Level& level : project_.levels) {
        const bool begins = asciiLowercase(name).starts_with(asciiLowercase(level.id) + ".");
        longest = begins && (!longest || level.id.size() > longest->id.size()) ? &level : longest;
    }
    return longest;
}

Result<RowTarget> RowTargets::newTarget(const std::string& name, const std::string& levelId) const {
    if (table_.remove && !table_.perLevel) {
        return RowTarget{name, &project_, table_.rows.size(&project_), name, true};
    }
    Level* level = table_.perLevel ? findById(project_.levels, levelId) : nullptr;
    level = table_.perLevel && !level ? levelOf(name) : level;
    if (!level) {
        return Error{
            Text("table.no_level",
                 "The name must begin with the id of one of the project's levels, such as \"{nearest}\".")
                .with("nearest", nearestName(name.substr(0, name.find('.')), namesOf(project_.levels, &Level::id)))};
    }
    const std::string id = name.substr(level->id.size() + 1);
    return RowTarget{level->id + "." + id, level, table_.rows.size(level), id, true};
}

} // namespace waygate
