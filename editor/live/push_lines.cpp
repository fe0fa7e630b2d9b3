#include "editor/live/push_lines.h"

#include "runtime/fields/field_table.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

JsonWriter beginPushLine(std::string& text, std::string_view type) {
    JsonWriter json(text);
    json.beginObject().member("type", type);
    return json;
}

void endPushLine(std::string& text) {
    text += "}\n";
}

/// Lists are written as their text, "[1, 2, 3]", so that an array is always a vector.
void writeConfigFields(JsonWriter& json, const Schema& schema, const void* object) {
    for (const ConfigField& field : schema.fields) {
        const ConfigValue value = field.holdsValue() ? field.get(object) : Absent();
        std::visit(
            [&]<class Value>(const Value& content) {
                if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, Vec3> ||
                              std::is_same_v<Value, std::string>) {
                    json.member(field.key, content);
                } else if (!isAbsent(value)) {
                    json.member(field.key, formatValue(field, value));
                }
            },
            value);
    }
}

} // namespace

std::string pushLines(const Project& project, std::int64_t pushId) {
    std::string text;
    JsonWriter constants = beginPushLine(text, "constants");
    writeConfigFields(constants, schemaOf<Constants>(), &project.constants);
    endPushLine(text);
    for (const Level& level : project.levels) {
        for (const Node& node : level.nodes) {
            beginPushLine(text, "show_info")
                .member("level", level.id)
                .member("node", node.id)
                .member("teleportId", teleportIdOf(level, node))
                .member("leave", node.showInfo.leave)
                .member("enter", node.showInfo.enter);
            endPushLine(text);
        }
        beginPushLine(text, "clear_areas").member("level", level.id);
        endPushLine(text);
        for (const RebornArea& area : level.rebornAreas) {
            JsonWriter json = beginPushLine(text, "area");
            writeConfigFields(json.member("level", level.id), schemaOf<RebornArea>(), &area);
            endPushLine(text);
        }
    }
    beginPushLine(text, "commit").member("push", pushId);
    endPushLine(text);
    return text;
}

} // namespace waygate
