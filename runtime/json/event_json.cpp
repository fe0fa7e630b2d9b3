#include "runtime/json/event_json.h"

namespace waygate {
namespace {

std::optional<FieldValue> asFieldType(const JsonValue& value, FieldType type) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole && type == FieldType::Integer) {
        return *whole;
    }
    if (whole && type == FieldType::Number) {
        return static_cast<double>(*whole);
    }
    if (whole && type == FieldType::Text) {
        return std::to_string(*whole);
    }
    if (const auto* number = std::get_if<double>(&value); number && type == FieldType::Number) {
        return *number;
    }
    if (const auto* words = std::get_if<std::string>(&value); words && type == FieldType::Text) {
        return *words;
    }
    if (const auto* point = std::get_if<Vec3>(&value); point && type == FieldType::Vector) {
        return *point;
    }
    return std::nullopt;
}

} // namespace

void writeEventMembers(JsonWriter& json, const Event& event) {
    json.member("t", event.timeMs).member("event", specOf(event.kind).name);
    for (const EventField& field : event.fields) {
        std::visit([&](const auto& value) { json.member(specOf(field.field).key, value); }, field.value);
    }
}

Result<Event> eventFromJson(const JsonLine& line) {
    const auto timeMs = line.integer("t");
    if (!timeMs || *timeMs < -latestEventMs || *timeMs > latestEventMs) {
        return Error{Text("json.no_time", "an event needs \"t\", its time in whole milliseconds")};
    }
    const auto kind = eventKindNamed(line.text("event"));
    if (!kind) {
        constexpr std::size_t longestNameShown = 60;
        return Error{Text("json.unknown_event", "there is no event \"{name}\"")
                         .with("name", line.text("event").substr(0, longestNameShown))};
    }
    Event event{*timeMs, *kind};
    for (const JsonMember& member : line.members()) {
        const auto field = member.key == "t" || member.key == "event" ? std::nullopt : fieldWithKey(member.key);
        if (!field || std::holds_alternative<std::monostate>(member.value)) {
            continue;
        }
        std::optional<FieldValue> value = asFieldType(member.value, specOf(*field).type);
        if (!value) {
            return Error{Text("json.field_type", "\"{key}\" has a value of the wrong type").with("key", member.key)};
        }
        event.set({*field, std::move(*value)});
    }
    return event;
}

} // namespace waygate
