#include "editor/exchange/tables.h"

#include "editor/project/object_kinds.h"
#include "runtime/base/numbers.h"

namespace waygate {
namespace {

/// "show_info.leave" becomes "ShowInfoLeave", as a member of a row's struct is named.
std::string columnNameOf(std::string_view key) {
    std::string name;
    bool beginsWord = true;
    for (const char letter : key) {
        if (letter != '_' && letter != '.') {
            name += beginsWord ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        beginsWord = letter == '_' || letter == '.';
    }
    return name;
}

/// The columns that are worked out for the game.
template <class Object>
std::vector<TableColumn> derivedColumns() {
    [[maybe_unused]] const auto column = [](const char* name, auto value) {
        return TableColumn{name, nullptr, [value](const Level& level, const void* object) -> ConfigValue {
                               return value(level, *static_cast<const Object*>(object));
                           }};
    };
    if constexpr (std::is_same_v<Object, Node>) {
        return {column("HasTarget", [](const Level& /*level*/, const Node& node) { return node.target.has_value(); }),
                column("EffectiveReason",
                       [](const Level& /*level*/, const Node& node) { return std::string(reasonOf(node)); }),
                column("EffectiveTeleportId", teleportIdOf)};
    } else if constexpr (std::is_same_v<Object, RebornArea>) {
        return {
            column("HasLookAt", [](const Level& /*level*/, const Object& area) { return area.lookAt.has_value(); })};
    } else {
        return {};
    }
}

template <class Owner, class Object>
TableDefinition tableOf(std::string_view name, std::vector<Object> Owner::* member) {
    const Schema& schema = schemaOf<Object>();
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
        table.columns = {
            {"Level", nullptr, [](const Level& level, const void* /*object*/) { return level.id; }},
            {"Id", nullptr, [&schema](const Level& /*level*/, const void* object) { return schema.idOf(object); }}};
    }
    for (const ConfigField& field : schema.fields) {
        if (field.holdsValue() && field.key != schema.idKey) {
            table.columns.push_back({columnNameOf(field.key), &field});
        }
    }
    std::ranges::move(derivedColumns<Object>(), std::back_inserter(table.columns));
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
            records.push_back({level ? level->id + "." + id : id, level, index, object});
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
    return column.field ? column.field->get(record.object) : column.derived(*record.level, record.object);
}

const std::vector<TableDefinition>& objectTables() {
    static const std::vector<TableDefinition> tables = [] {
        std::vector all{tableOf("levels", &Project::levels)};
        for (const ObjectKind kind : listedKinds) {
            if (rowOf(kind).hasDataTable) {
                all.push_back(visitMember(kind, [kind](auto list) { return tableOf(listKeyOf(kind), list); }));
            }
        }
        all.insert(all.end(), {tableOf("reborn_rules", &Project::rebornRules), tableOf("reasons", &Project::reasons)});
        return all;
    }();
    return tables;
}

std::string cellText(const ConfigValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "True" : "False";
    }
    if (const auto* point = std::get_if<Vec3>(&value)) {
        return "(X=" + formatNumber(point->x) + ",Y=" + formatNumber(point->y) + ",Z=" + formatNumber(point->z) + ")";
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
