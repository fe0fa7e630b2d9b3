#include "editor/exchange/sheet.h"

#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/text_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace waygate {
namespace {

std::string jsonCellText(const QJsonValue& value) {
    std::vector<std::string> parts;
    switch (value.type()) {
    case QJsonValue::Bool: return value.toBool() ? "True" : "False";
    case QJsonValue::Double: return formatNumber(value.toDouble());
    case QJsonValue::String: return std::string(withoutSpaceAround(value.toString().toStdString()));
    case QJsonValue::Array:
        for (const auto& element : value.toArray()) {
            parts.push_back(jsonCellText(element));
        }
        break;
    case QJsonValue::Object:
        for (const QString& key : value.toObject().keys()) {
            parts.push_back(key.toStdString() + "=" + jsonCellText(value[key]));
        }
        break;
    default: return "";
    }
    return "(" + commaSeparated(parts) + ")";
}

struct RowPlace {
    int line = 0;
    qsizetype keys = 0;
};

/// Qt's parser gives no positions, and drops all but the last of equal keys without a word.
std::vector<RowPlace> placesOfRows(std::string_view text) {
    std::vector<RowPlace> places;
    int line = 1;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        line += letter == '\n' ? 1 : 0;
        if (quoted || letter == '"') {
            at += letter == '\\' ? 1 : 0;
            quoted = quoted != (letter == '"');
        } else if (letter == '{' || letter == '[') {
            if (++depth == 2) {
                places.push_back({line});
            }
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (letter == ':' && depth == 2) {
            ++places.back().keys;
        }
    }
    return places;
}

} // namespace

Result<Sheet> readJsonSheet(std::string_view text) {
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArrayView(text).toByteArray(), &failure);
    if (failure.error != QJsonParseError::NoError) {
        return Error{Text("table.bad_json", "This is not valid JSON: {cause}.")
                         .with("cause", failure.errorString().toStdString()),
                     "", lineAt(text, static_cast<std::size_t>(failure.offset))};
    }
    const QJsonArray rows = document.array();
    if (!document.isArray() || !std::all_of(rows.begin(), rows.end(), [](const auto& row) { return row.isObject(); })) {
        return Error{Text("table.not_rows", "A table in JSON is an array of rows, each an object with a Name."), "", 1};
    }
    const std::vector<RowPlace> places = placesOfRows(text);
    Sheet sheet;
    std::map<QString, std::size_t> columns;
    for (const auto& element : rows) {
        const QJsonObject object = element.toObject();
        const RowPlace& place = places[sheet.rows.size()];
        SheetRow& row = sheet.rows.emplace_back(SheetRow{place.line});
        if (place.keys != object.size()) {
            row.fault = Text("table.key_twice", "A key stands twice in this row.");
        }
        for (auto member = object.begin(); member != object.end(); ++member) {
            const auto [column, added] = columns.emplace(member.key().toLower(), sheet.header.size());
            if (added) {
                sheet.header.push_back(member.key().toStdString());
            }
            row.cells.resize(sheet.header.size());
            row.cells[column->second] = jsonCellText(member.value());
        }
        if (sheet.rows.size() > mostSheetRows || sheet.header.size() > mostJsonKeys) {
            return Error{
                Text("table.json_too_large", "The table passes the limit of {rows} rows or {keys} different keys.")
                    .with("rows", mostSheetRows)
                    .with("keys", mostJsonKeys),
                "", row.line};
        }
    }
    for (SheetRow& row : sheet.rows) {
        row.cells.resize(sheet.header.size());
    }
    return sheet;
}

} // namespace waygate
