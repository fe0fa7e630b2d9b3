#include "runtime/link/project_push.h"

#include "runtime/fields/field_table.h"

namespace waygate {
namespace {

constexpr std::size_t mostPushedAreas = 100000;

Status assignPushed(const ConfigField& field, void* object, const JsonValue& value) {
    const auto* words = std::get_if<std::string>(&value);
    if (words && field.type != ConfigType::Words) {
        const Result<ConfigValue> parsed = parseValue(field, *words);
        return parsed ? assignValue(field, object, *parsed) : parsed.error();
    }
    const ConfigValue pushed = std::visit([](const auto& content) { return ConfigValue(content); }, value);
    return pushed == field.get(object) ? Done{} : assignValue(field, object, pushed);
}

Status readConfigFields(const JsonLine& line, const Schema& schema, void* object) {
    for (const JsonMember& member : line.members()) {
        const ConfigField* field = schema.find(member.key);
        if (Status assigned = field && field->holdsValue() ? assignPushed(*field, object, member.value) : Done{};
            !assigned) {
            return assigned;
        }
    }
    return checkObject(schema, object);
}

Status readShowType(const JsonLine& line, std::string_view key, std::optional<ShowType>& type) {
    type = enumNamed<ShowType>(line.text(key));
    if (!type && !line.text(key).empty()) {
        return Error{Text("link.show_type", "{key} must be fly or fade").with("key", key)};
    }
    return Done{};
}

} // namespace

void PushReader::read(const JsonLine& line) {
    if (!status_) {
        return;
    }
    if (line.text("type") == "constants") {
        status_ = readConfigFields(line, schemaOf<Constants>(), &project_->constants);
    } else if (Level* level = findById(project_->levels, line.text("level"))) {
        status_ = readLevelPart(line, *level);
    }
}

Status PushReader::readLevelPart(const JsonLine& line, Level& level) {
    const std::string_view type = line.text("type");
    if (type == "clear_areas") {
        level.rebornAreas.clear();
        nextNode_ = 0;
    } else if (type == "area" && level.rebornAreas.size() < mostPushedAreas) {
        return readConfigFields(line, schemaOf<RebornArea>(), &level.rebornAreas.emplace_back());
    } else if (type == "show_info") {
        const std::string_view id = line.text("node");
        Node* node = nextNode_ < level.nodes.size() && level.nodes[nextNode_].id == id ? &level.nodes[nextNode_]
                                                                                       : findById(level.nodes, id);
        if (node) {
            nextNode_ = static_cast<std::size_t>(node - level.nodes.data()) + 1;
            Status leave = readShowType(line, "leave", node->showInfo.leave);
            return leave ? readShowType(line, "enter", node->showInfo.enter) : leave;
        }
    }
    return Done{};
}

Result<std::shared_ptr<const Project>> PushReader::finish() && {
    if (!status_) {
        return status_.error();
    }
    return std::shared_ptr<const Project>(std::move(project_));
}

} // namespace waygate
