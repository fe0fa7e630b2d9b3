#include "editor/exchange/actors/actor_properties.h"

#include "editor/exchange/actors/unreal_text.h"
#include "editor/exchange/tables/cell_values.h"
#include "editor/exchange/tables/tables.h"
#include "runtime/config/suggestions.h"

#include <QRegularExpression>

namespace waygate {
namespace {

/// A Text property is copied as NSLOCTEXT("space", "key", "words") or INVTEXT("words").
std::string wordsOfProperty(const std::string& text) {
    static const QRegularExpression localised(
        R"(^(?:NSLOCTEXT\("(?:[^"\\]|\\.)*+", *"(?:[^"\\]|\\.)*+", *|INVTEXT\()(".*")\)$)");
    const QRegularExpressionMatch match = localised.match(QString::fromStdString(text));
    return match.hasMatch() ? unquotedT3d(match.captured(1).toStdString()) : text;
}

Result<ConfigValue> valueOfProperty(const ConfigField& field, const std::string& text, const ConfigValue& current) {
    if (field.type == ConfigType::Words) {
        return current == ConfigValue(text) ? current : checkValue(field, wordsOfProperty(text));
    }
    const std::array axes{structMember(text, "X"), structMember(text, "Y"), structMember(text, "Z")};
    // A struct leaves out the members that equal the class's own.
    if (const auto count = std::ranges::count_if(axes, [](const auto& axis) { return axis.has_value(); });
        field.type == ConfigType::Vector && count > 0 && count == std::ranges::count(text, '=')) {
        const Vec3 own = std::get<Vec3>(field.defaultValue);
        const ConfigValue point = Vec3{axes[0].value_or(own.x), axes[1].value_or(own.y), axes[2].value_or(own.z)};
        return isUnrealsCopyOf(point, current) ? current : checkValue(field, point);
    }
    return readCell(field, text, current, false);
}

} // namespace

ActorProperties::ActorProperties(const Project& project, ExtraOwner owner) {
    for (const ExtraField& declared : project.extraFields) {
        if (declared.owner == owner) {
            fields_.emplace_back(declared, describeExtraField(declared));
        }
    }
}

std::vector<std::string> ActorProperties::linesOf(const void* object) const {
    std::vector<std::string> lines;
    for (const auto& [declared, field] : fields_) {
        const ConfigValue value = field.get(object);
        const auto* words = std::get_if<std::string>(&value);
        lines.push_back(unrealPropertyOf(declared) + "=" + (words ? quotedT3d(*words) : cellText(value)));
    }
    return lines;
}

void ActorProperties::read(const T3dObject& actor, void* object, std::vector<Message>& notes) const {
    for (const auto& [declared, field] : fields_) {
        const std::string name = unrealPropertyOf(declared);
        const auto given = actor.properties.find(asciiLowercase(name));
        const ConfigValue current = field.get(object);
        if (given != actor.properties.end()) {
            const Result<ConfigValue> value = valueOfProperty(field, given->second, current);
            if (const Status assigned = value ? assignValue(field, object, *value) : value.error(); !assigned) {
                notes.push_back(Text("t3d.bad_property", "Its {name} is not taken: {cause}")
                                    .with("name", name)
                                    .with("cause", assigned.error().cause));
            }
        } else if (!declared.unrealProperty.empty()) {
            field.set(object, field.defaultValue);
        } else if (current != field.defaultValue) {
            // Either the class lacks the property, or the actor has the class's value.
            notes.push_back(Text("t3d.no_property", "It has no {name}, so {key} stays as it is. If its class has that "
                                                    "property, give unreal_property under extra_fields.")
                                .with("name", name)
                                .with("key", declared.key));
        }
    }
}

} // namespace waygate
