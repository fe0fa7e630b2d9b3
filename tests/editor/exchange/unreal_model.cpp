#include "tests/editor/exchange/unreal_model.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace waygate::test {
namespace {

const QJsonValue refusedValue(QJsonValue::Undefined);

double asFloat(double number) {
    return static_cast<float>(number);
}

QString printedFloat(double number) {
    return QString::number(number, 'f', 6);
}

QString withoutMark(const std::string& bytes) {
    return QString::fromStdString(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

QList<QStringList> unrealCsvRows(const QString& text) {
    static const QRegularExpression cell(R"re((?:"((?:[^"]|"")*+)"|([^,\r\n]*))(,|\r?\n))re");
    QList<QStringList> rows(1);
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        rows.back() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.captured(3) != ",") {
            rows.emplace_back();
        }
    }
    rows.pop_back();
    return rows;
}

} // namespace

UnrealDataTable::UnrealDataTable(const std::string& header, const QString& structName) {
    const QString text = QString::fromStdString(header);
    const auto bodyOf = [&](const QString& heading) {
        return QRegularExpression(heading + R"( :[^{]*\{((?s).*?)\n\};)").match(text).captured(1);
    };
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(UPROPERTY\(.*\)\s+(\w+) (\w+))").globalMatch(bodyOf("struct " + structName))) {
        members_.push_back(
            {match.captured(1), match.captured(2),
             bodyOf("enum class " + match.captured(1)).split(QRegularExpression(R"(\W+)"), Qt::SkipEmptyParts)});
    }
    if (members_.empty()) {
        problems << "no struct " + structName;
    }
}

/// An empty number draws no error from Unreal, but is not what was meant, so it counts as one here.
QJsonValue UnrealDataTable::fromText(const Member& member, const QString& text) {
    const QString decimal = R"(([-+]?[\d.]+))";
    const auto whole = [&](const QString& pattern) { return QRegularExpression("^" + pattern + "$").match(text); };
    if (member.type == "FString") {
        return text;
    }
    if (member.type == "bool") {
        return text == "True" || text == "False" ? QJsonValue(text == "True") : refusedValue;
    }
    if (member.type == "FVector") {
        const auto match = whole(QString(R"(\(X=%1,Y=%1,Z=%1\))").arg(decimal));
        const auto axis = [&](int index) { return asFloat(match.captured(index).toDouble()); };
        return match.hasMatch() ? QJsonObject{{"X", axis(1)}, {"Y", axis(2)}, {"Z", axis(3)}} : refusedValue;
    }
    if (member.enumerators.isEmpty()) {
        return whole(decimal).hasMatch() ? fromJson(member, text.toDouble()) : refusedValue;
    }
    for (const QString& enumerator : member.enumerators) {
        if (enumerator.compare(text, Qt::CaseInsensitive) == 0) {
            return enumerator;
        }
    }
    return refusedValue;
}

QJsonValue UnrealDataTable::fromJson(const Member& member, const QJsonValue& value) {
    if (value.isString()) {
        return fromText(member, value.toString());
    }
    if (member.type == "FVector" && value["X"].isDouble() && value["Y"].isDouble() && value["Z"].isDouble()) {
        const auto axis = [&](const char* name) { return asFloat(value[name].toDouble()); };
        return QJsonObject{{"X", axis("X")}, {"Y", axis("Y")}, {"Z", axis("Z")}};
    }
    if (value.isDouble() && member.type == "float") {
        return asFloat(value.toDouble());
    }
    if (value.isDouble() && member.type.startsWith("int")) {
        return member.type == "int32" ? static_cast<std::int32_t>(value.toInteger()) : value.toInteger();
    }
    return value.isBool() && member.type == "bool" ? value : refusedValue;
}

void UnrealDataTable::addRow(const QString& name, const QJsonObject& values, bool asText) {
    const QString valid = QString(name).remove(QRegularExpression("[\"' ,\n\r\t]"));
    const auto isSame = [&](const QString& other) { return valid.compare(other, Qt::CaseInsensitive) == 0; };
    if (isSame("") || isSame("None") ||
        std::ranges::any_of(rows, [&](const QJsonObject& row) { return isSame(row["Name"].toString()); })) {
        problems << "dropped row " + name;
        return;
    }
    QJsonObject row{{"Name", valid}};
    for (const Member& member : members_) {
        const QJsonValue given = values[member.name];
        const QJsonValue value =
            asText && given.isString() ? fromText(member, given.toString()) : fromJson(member, given);
        if (value.isUndefined()) {
            problems << "bad " + member.name + " in " + name;
        }
        row.insert(member.name, value);
    }
    if (values.size() != row.size()) {
        problems << "other columns than the struct's in " + name;
    }
    rows.push_back(row);
}

void UnrealDataTable::importCsv(const std::string& bytes) {
    const QList<QStringList> lines = unrealCsvRows(withoutMark(bytes));
    for (const QStringList& cells : lines.mid(1)) {
        QJsonObject values;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            values[lines.front().value(index)] = cells[index];
        }
        addRow(cells.front(), values, true);
    }
}

void UnrealDataTable::importJson(const std::string& bytes) {
    const QJsonArray all = QJsonDocument::fromJson(withoutMark(bytes).toUtf8()).array();
    if (all.isEmpty()) {
        problems << "failed to parse";
    }
    for (const auto& row : all) {
        addRow(row.toObject()["Name"].toString(), row.toObject(), false);
    }
}

std::string UnrealDataTable::exportCsv() const {
    QString text = "---";
    for (const Member& member : members_) {
        text += "," + member.name;
    }
    for (const QJsonObject& row : rows) {
        text += "\n" + row["Name"].toString();
        for (const Member& member : members_) {
            const QJsonValue value = row[member.name];
            const auto axis = [&](const char* name) { return printedFloat(value[name].toDouble()); };
            QString cell = value.isObject()         ? QString("(X=%1,Y=%2,Z=%3)").arg(axis("X"), axis("Y"), axis("Z"))
                           : value.isBool()         ? (value.toBool() ? "True" : "False")
                           : member.type == "float" ? printedFloat(value.toDouble())
                           : value.isDouble()       ? QString::number(value.toInteger())
                                                    : value.toString();
            text += ",\"" + cell.replace("\"", "\"\"") + "\"";
        }
    }
    return (text + "\n").toStdString();
}

std::string UnrealDataTable::exportJson() const {
    QJsonArray all;
    std::ranges::copy(rows, std::back_inserter(all));
    return QJsonDocument(all).toJson().toStdString();
}

std::string pastedAndCopied(const std::string& actors, const QString& map) {
    static const QRegularExpression beginning(R"(Begin Actor Class=(\S+))");
    static const QRegularExpression placing(R"(^\s*(Relative\w+=|BoxExtent=|Vertex ))");
    static const QRegularExpression number(R"(-?\d+\.\d+)");
    QStringList lines = QString::fromStdString(actors).split('\n');
    int count = 0;
    for (QString& line : lines) {
        if (const auto actor = beginning.match(line); actor.hasMatch() && line.trimmed().startsWith("Begin")) {
            line = QString("Begin Actor Class=%1 Name=Actor_%2 ExportPath=\"%1'/Game/%3.%3:PersistentLevel.Actor_%2'\"")
                       .arg(actor.captured(1), QString::number(count++), map);
        } else if (placing.match(line).hasMatch()) {
            QString rounded;
            qsizetype done = 0;
            for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
                rounded +=
                    line.mid(done, match.capturedStart() - done) + printedFloat(asFloat(match.captured().toDouble()));
                done = match.capturedEnd();
            }
            line = rounded + line.mid(done);
        }
    }
    return lines.join("\r\n").toStdString();
}

} // namespace waygate::test
