#include "editor/exchange/tables/tables.h"

#include "editor/project/level_objects.h"
#include "editor/project/project_schemas.h"
#include "runtime/fields/extra_values.h"

#include <charconv>

namespace waygate {
namespace {

template <class Object>
const Object& objectOf(const TableRecord& record) {
    return *static_cast<const Object*>(record.object);
}

ConfigValue teleportIdAt(const TableRecord& record) {
    return teleportIdOf(*record.level, objectOf<Node>(record));
}

/// What is in force while the field is not set, where that depends on the rest of the project.
std::function<ConfigValue(const TableRecord&)> standInFor(const ConfigField& field) {
    if (field.key == "min_z") {
        return [](const TableRecord& record) { return record.project->constants.reborn.defaultMinZCm; };
    }
    if (field.key == "interval_ms") {
        return [](const TableRecord& record) { return record.project->constants.reborn.fastIntervalMs; };
    }
    if (field.key == "teleport_id") {
        return [](const TableRecord& record) { return teleportIdOf(*record.level, {objectOf<Node>(record).id}); };
    }
    return {};
}

TableColumn presenceColumn(const ConfigField& field) {
    return {.name = "Has" + unrealSpellingOf(field.key),
            .derived = [&field](const TableRecord& record) { return !isAbsent(field.get(record.object)); },
            .presenceOf = &field,
            .derivedType = ConfigType::Flag};
}

std::vector<TableColumn> effectiveNodeColumns() {
    return {{"EffectiveReason", nullptr,
             [](const TableRecord& record) { return std::string(reasonOf(objectOf<Node>(record))); }},
            {"EffectiveTeleportId", nullptr, teleportIdAt, nullptr, ConfigType::Integer},
            {"EffectiveTargetLevel", nullptr, [](const TableRecord& record) {
                 const Node& node = objectOf<Node>(record);
                 return node.target ? targetLevelOf(record.level->id, node) : std::string();
             }}};
}

/// New columns go at the end, and the studio's own after them, so that the earlier ones keep their places.
void addColumns(TableDefinition& table, bool isOfNodes) {
    const Schema& schema = *table.rows.schema;
    std::vector<TableColumn> computed;
    std::vector<TableColumn> extra;
    for (const ConfigField& field : schema.fields) {
        // A folder only sorts the editor's outliner.
        if (field.holdsValue() && field.key != schema.idKey && field.key != "folder") {
            (field.group() == extraKey ? extra : table.columns)
                .push_back({unrealSpellingOf(field.key), &field, standInFor(field)});
        }
        if (field.optional) {
            computed.push_back(presenceColumn(field));
        }
    }
    if (isOfNodes) {
        const std::vector<TableColumn> effective = effectiveNodeColumns();
        computed.insert(computed.begin() + 1, effective.begin(), effective.end());
    }
    if (const ConfigField* id = schema.find(schema.idKey); !table.perLevel && (!id || id->type == ConfigType::Words)) {
        computed.push_back({exactNameColumn, nullptr, [](const TableRecord& record) { return record.name; }});
    }
    std::ranges::move(computed, std::back_inserter(table.columns));
    std::ranges::move(extra, std::back_inserter(table.columns));
}

/// Inside a struct, Unreal's reader stops at an exponent.
std::string plainDecimal(double number) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::fixed).ptr};
}

template <class Owner, class Object>
TableDefinition tableOf(const Project& project, std::string_view name, std::vector<Object> Owner::* member) {
    const Schema& schema = withExtraFields(project, schemaOf<Object>());
    TableDefinition table{.name = std::string(name), .perLevel = std::is_same_v<Owner, Level>};
    table.rows = {
        &schema, [member](const void* owner) { return (static_cast<const Owner*>(owner)->*member).size(); },
        [member](const void* owner, std::size_t index) { return &(static_cast<const Owner*>(owner)->*member)[index]; },
        [member](void* owner, std::size_t index) {
            std::vector<Object>& list = static_cast<Owner*>(owner)->*member;
            return index == list.size() ? &list.emplace_back() : &list[index];
        }};
    if (!schema.idKey.empty()) {
        table.remove = [member](void* owner, std::size_t index) {
            std::vector<Object>& list = static_cast<Owner*>(owner)->*member;
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
        };
    }
    if (table.perLevel) {
        table.columns = {{"Level", nullptr, [](const TableRecord& record) { return record.level->id; }},
                         {"Id", nullptr, [&schema](const TableRecord& record) { return schema.idOf(record.object); }}};
    }
    addColumns(table, std::is_same_v<Object, Node>);
    return table;
}

} // namespace

std::vector<TableRecord> TableDefinition::recordsOf(const Project& project) const {
    std::vector<TableRecord> records;
    const auto add = [&](const void* owner, const Level* level) {
        for (std::size_t index = 0; index < rows.size(owner); ++index) {
            const void* object = rows.at(owner, index);
            // A level's id is its file's name, and no field.
            const std::string id = remove ? rows.schema->idOf(object) : project.levels[index].id;
            records.push_back({level ? level->id + "." + id : id, &project, level, index, object});
        }
    };
    if (!perLevel) {
        add(&project, nullptr);
        return records;
    }
    for (const Level& level : project.levels) {
        add(&level, &level);
    }
    return records;
}

ConfigValue cellValue(const TableColumn& column, const TableRecord& record) {
    const ConfigValue value = column.field ? column.field->get(record.object) : ConfigValue();
    return isAbsent(value) ? unsetCellValue(column, record) : value;
}

ConfigValue unsetCellValue(const TableColumn& column, const TableRecord& record) {
    if (column.derived) {
        return column.derived(record);
    }
    const ConfigField& field = *column.field;
    if (!isAbsent(field.defaultValue)) {
        return field.defaultValue;
    }
    WAYGATE_ASSERT(field.type == ConfigType::Choice || field.type == ConfigType::Vector);
    return field.type == ConfigType::Choice ? ConfigValue(field.choices.front()) : Vec3();
}

std::vector<TableDefinition> objectTables(const Project& project) {
    std::vector all{tableOf(project, "levels", &Project::levels)};
    for (const ObjectKind kind : listedKinds) {
        if (rowOf(kind).hasDataTable) {
            all.push_back(visitMember(kind, [&](auto list) { return tableOf(project, listKeyOf(kind), list); }));
        }
    }
    all.push_back(tableOf(project, "reborn_rules", &Project::rebornRules));
    all.push_back(tableOf(project, "reasons", &Project::reasons));
    return all;
}

const TableDefinition& constantsTable() {
    static const TableDefinition table{.name = "constants", .columns = {{"Value"}, {"Unit"}, {"Default"}}};
    return table;
}

std::string cellText(const ConfigValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "True" : "False";
    }
    if (const auto* point = std::get_if<Vec3>(&value)) {
        return "(X=" + plainDecimal(point->x) + ",Y=" + plainDecimal(point->y) + ",Z=" + plainDecimal(point->z) + ")";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return plainDecimal(*number);
    }
    if (const auto* numbers = std::get_if<IntegerList>(&value)) {
        std::string text;
        for (const std::int64_t number : *numbers) {
            text.append(text.empty() ? "" : ",").append(std::to_string(number));
        }
        return "(" + text + ")";
    }
    return formatValue({}, value);
}

} // namespace waygate
