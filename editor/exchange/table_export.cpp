#include "editor/exchange/table_export.h"

#include "editor/base/escaping.h"
#include "editor/exchange/tables.h"
#include "runtime/base/numbers.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

struct Grid {
    NameList columns;
    std::vector<std::vector<ConfigValue>> rows;
};

Grid gridOf(const TableDefinition& table, const Project& project) {
    Grid grid{{"Name"}};
    for (const TableColumn& column : table.columns) {
        grid.columns.push_back(column.name);
    }
    for (const TableRecord& record : table.recordsOf(project)) {
        std::vector<ConfigValue>& row = grid.rows.emplace_back(1, record.name);
        for (const TableColumn& column : table.columns) {
            row.push_back(cellValue(column, record));
        }
    }
    return grid;
}

/// A column has one type, so every value is text.
Grid gridOf(const Constants& constants) {
    Grid grid{{"Name", "Value", "Unit", "Default"}};
    for (const ConfigField& field : schemaOf<Constants>().fields) {
        if (field.holdsValue()) {
            grid.rows.push_back({field.key, cellText(field.get(&constants)), std::string(symbolOf(field.unit)),
                                 cellText(field.defaultValue)});
        }
    }
    return grid;
}

/// Without the byte-order mark, Excel reads Chinese in the system's code page.
std::string csvOf(const Grid& grid) {
    std::string text = "\xEF\xBB\xBF";
    const auto appendRow = [&](const auto& cells) {
        for (const auto& cell : cells) {
            const std::string words = cellText(cell);
            text.append(&cell == cells.data() ? "" : ",")
                .append(parseNumber(words) && words[0] != '+' ? words : csvCell(words));
        }
        text += "\r\n";
    };
    appendRow(grid.columns);
    std::ranges::for_each(grid.rows, appendRow);
    return text;
}

struct JsonCell {
    JsonWriter& json;

    void operator()(Vec3 point) const {
        json.beginObject().member("X", point.x).member("Y", point.y).member("Z", point.z).endObject();
    }
    void operator()(Absent /*value*/) const { json.null(); }
    void operator()(const NameMap& pairs) const { json.value(cellText(pairs)); }
    template <class Value>
    void operator()(const Value& value) const {
        json.value(value);
    }
};

std::string jsonOf(const Grid& grid) {
    std::string text;
    JsonWriter json(text);
    json.beginArray();
    for (const std::vector<ConfigValue>& row : grid.rows) {
        json.breakLine().beginObject();
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::visit(JsonCell{json.key(grid.columns[column])}, row[column]);
        }
        json.endObject();
    }
    json.endArray();
    return text + "\n";
}

} // namespace

std::map<std::string, std::string> tableFiles(const Project& project, TableFormat format) {
    std::map<std::string, std::string> files;
    const auto add = [&](const std::string& name, const Grid& grid) {
        files[name + "." + std::string(nameOf(format))] = format == TableFormat::Csv ? csvOf(grid) : jsonOf(grid);
    };
    for (const TableDefinition& table : objectTables()) {
        add(table.name, gridOf(table, project));
    }
    add(constantsTableName, gridOf(project.constants));
    return files;
}

} // namespace waygate
