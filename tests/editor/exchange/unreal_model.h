#pragma once

#include <QJsonObject>
#include <QStringList>

#include <string>
#include <vector>

namespace waygate::test {

/// A DataTable as Unreal 4 imports and exports it, written from what the engine's importers are known to do. It shares
/// no code with Waygate's own tables, and learns its row's members from the exported header.
class UnrealDataTable {
public:
    UnrealDataTable(const std::string& header, const QString& structName);

    void importCsv(const std::string& bytes);
    void importJson(const std::string& bytes);
    [[nodiscard]] std::string exportCsv() const;
    [[nodiscard]] std::string exportJson() const;

    /// What the editor would list after the import.
    QStringList problems;
    /// Each has its "Name", and every member.
    std::vector<QJsonObject> rows;

private:
    struct Member {
        QString type;
        QString name;
        QStringList enumerators;
    };

    void addRow(const QString& name, const QJsonObject& values, bool asText);
    [[nodiscard]] static QJsonValue fromText(const Member& member, const QString& text);
    [[nodiscard]] static QJsonValue fromJson(const Member& member, const QJsonValue& value);

    std::vector<Member> members_;
};

/// The actors after they were pasted into a map and copied from it again: under new names, and with floats.
std::string pastedAndCopied(const std::string& actors, const QString& map);

} // namespace waygate::test
