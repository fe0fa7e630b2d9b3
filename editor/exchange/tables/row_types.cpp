#include "editor/exchange/tables/row_types.h"

#include "editor/exchange/tables/tables.h"
#include "runtime/fields/extra_values.h"
#include "runtime/json/json_writer.h"

#include <limits>

namespace waygate {
namespace {

constexpr std::string_view rowTypesHeading = "// Written by \"waygate export\", which replaces this file.\n";

std::vector<TableDefinition> tablesWithConstants(const Project& project) {
    std::vector<TableDefinition> tables = objectTables(project);
    tables.push_back(constantsTable());
    return tables;
}

/// "reborn_areas" gives "WaygateRebornArea".
std::string typeStemOf(const TableDefinition& table) {
    return "Waygate" + unrealSpellingOf(table.name.substr(0, table.name.size() - 1));
}

std::string remarkOn(const TableColumn& column) {
    const std::string unit(!column.field                         ? ""
                           : column.field->unit == Unit::Degrees ? "degrees"
                                                                 : symbolOf(column.field->unit));
    return unit.empty() ? "" : " // " + unit;
}

/// A studio's own choices may be any text, which an enumerator may not.
bool becomesEnum(const TableColumn& column) {
    return column.type() == ConfigType::Choice && column.field->group() != extraKey;
}

/// Unreal finds an enumerator without regard to letter case, and a capital keeps `auto` from being a keyword.
std::string enumeratorOf(std::string_view choice) {
    const std::size_t bar = choice.find('_');
    return unrealSpellingOf(choice.substr(0, bar)) +
           (bar == std::string_view::npos ? "" : "_" + enumeratorOf(choice.substr(bar + 1)));
}

std::string unrealEnum(const std::string& name, const ConfigField& field) {
    std::string text = "\nUENUM(BlueprintType)\nenum class " + name + " : uint8\n{\n";
    for (const std::string& choice : field.choices) {
        text += "\t" + enumeratorOf(choice) + ",\n";
    }
    return text + "};\n";
}

/// Blueprints of Unreal 4 cannot read a double, so numbers are floats.
std::string unrealMember(const TableColumn& column, const std::string& enumName) {
    if (becomesEnum(column)) {
        return enumName + " " + column.name + " = " + enumName + "::" + enumeratorOf(column.field->choices.front());
    }
    const bool isSmall = column.field && column.field->maximum <= std::numeric_limits<std::int32_t>::max();
    switch (column.type()) {
    case ConfigType::Flag: return "bool " + column.name + " = false";
    case ConfigType::Integer: return (isSmall ? "int32 " : "int64 ") + column.name + " = 0";
    case ConfigType::Number: return "float " + column.name + " = 0.0f";
    case ConfigType::Vector: return "FVector " + column.name + " = FVector::ZeroVector";
    default: break;
    }
    WAYGATE_ASSERT(column.type() == ConfigType::Words || column.type() == ConfigType::Choice);
    return "FString " + column.name;
}

std::string typeScriptTypeOf(const TableColumn& column) {
    switch (column.type()) {
    case ConfigType::Flag: return "boolean";
    case ConfigType::Integer:
    case ConfigType::Number: return "number";
    case ConfigType::Vector: return "WaygateVector";
    case ConfigType::Words: return "string";
    default: break;
    }
    WAYGATE_ASSERT(column.type() == ConfigType::Choice);
    std::string choices;
    for (const std::string& choice : column.field->choices) {
        choices += choices.empty() ? "" : " | ";
        JsonWriter(choices).value(choice);
    }
    return choices;
}

} // namespace

const OutputKind rowTypesOutput{Text("output.row_types", "a file of row types"), [](std::string_view head) {
                                    // Version control may change the line ends.
                                    return head.starts_with(rowTypesHeading.substr(0, rowTypesHeading.size() - 1));
                                }};

std::string unrealRowTypes(const Project& project) {
    std::string text = std::string(rowTypesHeading) +
                       "#pragma once\n\n#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n"
                       "#include \"WaygateRows.generated.h\"\n";
    for (const TableDefinition& table : tablesWithConstants(project)) {
        std::string members;
        for (const TableColumn& column : table.columns) {
            const std::string enumName = "E" + typeStemOf(table) + column.name;
            text += becomesEnum(column) ? unrealEnum(enumName, *column.field) : "";
            members += "\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Waygate\")\n\t" +
                       unrealMember(column, enumName) + ";" + remarkOn(column) + "\n";
        }
        text += "\n/** A row of " + table.name + ". */\nUSTRUCT(BlueprintType)\nstruct F" + typeStemOf(table) +
                "Row : public FTableRowBase\n{\n\tGENERATED_BODY()\n" + members + "};\n";
    }
    return text;
}

std::string typeScriptRowTypes(const Project& project) {
    std::string text = std::string(rowTypesHeading) +
                       "\nexport interface WaygateVector {\n    X: number;\n    Y: number;\n    Z: number;\n}\n";
    for (const TableDefinition& table : tablesWithConstants(project)) {
        text += "\n/** A row of " + table.name + ".json. */\nexport interface " + typeStemOf(table) +
                "Row {\n    Name: string;\n";
        for (const TableColumn& column : table.columns) {
            text += "    " + column.name + ": " + typeScriptTypeOf(column) + ";" + remarkOn(column) + "\n";
        }
        text += "}\n";
    }
    return text;
}

} // namespace waygate
