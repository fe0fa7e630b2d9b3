#include "editor/exchange/tables/table_export.h"

#include "editor/base/escaping.h"
#include "editor/exchange/tables/row_names.h"
#include "editor/exchange/tables/tables.h"
#include "runtime/base/numbers.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

struct Grid {
    NameList columns;
    std::vector<std::vector<ConfigValue>> rows;
    std::vector<Message> renamings; ///< of the rows whose names needed an ending
};

Grid gridOf(const TableDefinition& table, const Project& project) {
    Grid grid{{"Name"}};
    for (const TableColumn& column : table.columns) {
        grid.columns.push_back(column.name);
    }
    const std::vector<TableRecord> records = table.recordsOf(project);
    const std::vector<std::string> names = rowNamesOf(records);
    for (const TableRecord& record : records) {
        const std::string& name = names[grid.rows.size()];
        if (name != record.name && foldedRowName(name) != foldedRowName(record.name)) {
            grid.renamings.push_back(
                Text("export.renamed",
                     "\"{name}\" has the row name {row}, since Unreal would drop a row of its own name.")
                    .with("name", record.name)
                    .with("row", name));
        }
        std::vector<ConfigValue>& row = grid.rows.emplace_back(1, name);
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

bool isPlainNumber(const std::string& words) {
    return parseNumber(words) && words[0] != '+';
}

/// Empty if a CSV holds every text of the table as it is. Unreal undoes the guard of a row's name by itself.
Message noteOnGuardedText(const Grid& grid) {
    for (const std::vector<ConfigValue>& row : grid.rows) {
        for (std::size_t column = 1; column < row.size(); ++column) {
            const auto* words = std::get_if<std::string>(&row[column]);
            const std::size_t first = words ? words->find_first_not_of(' ') : std::string::npos;
            if (first != std::string::npos && !isPlainNumber(*words) &&
                (std::string_view("=+-@").find((*words)[first]) != std::string::npos ||
                 harmlessText(*words) != *words)) {
                return Text("export.guarded",
                            "{column} of {row} is changed so that a spreadsheet shows it as one line of "
                            "text. To give the game such text as it is, export JSON.")
                    .with("column", grid.columns[column])
                    .with("row", cellText(row.front()));
            }
        }
    }
    return {};
}

/// Without the byte-order mark, Excel reads Chinese in the system's code page.
std::string csvOf(const Grid& grid) {
    std::string text = "\xEF\xBB\xBF";
    const auto appendRow = [&](const auto& cells) {
        for (const auto& cell : cells) {
            const std::string words = cellText(cell);
            text.append(&cell == cells.data() ? "" : ",").append(isPlainNumber(words) ? words : csvCell(words));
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
    void operator()(Absent /*value*/) const { WAYGATE_ASSERT(false); }
    void operator()(const NameMap& pairs) const { json.value(cellText(pairs)); }
    template <class Value>
    void operator()(const Value& value) const {
        json.value(value);
    }
};

std::string jsonOf(const Grid& grid) {
    if (grid.rows.empty()) {
        return {};
    }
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

std::map<std::string, std::string> tableFiles(const Project& project, TableFormat format, std::vector<Message>* notes) {
    std::map<std::string, std::string> files;
    const auto add = [&](const std::string& name, const Grid& grid) {
        files[name + "." + std::string(nameOf(format))] = format == TableFormat::Csv ? csvOf(grid) : jsonOf(grid);
        if (notes) {
            notes->insert(notes->end(), grid.renamings.begin(), grid.renamings.end());
            if (Message guarded = format == TableFormat::Csv ? noteOnGuardedText(grid) : Message(); !guarded.empty()) {
                notes->push_back(std::move(guarded));
            }
        }
    };
    for (const TableDefinition& table : objectTables(project)) {
        add(table.name, gridOf(table, project));
    }
    add(constantsTable().name, gridOf(project.constants));
    return files;
}

} // namespace waygate
