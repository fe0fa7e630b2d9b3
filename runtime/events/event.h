#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/millis.h"
#include "runtime/events/event_table.h"
#include "runtime/events/vocabulary.h"

#include <string>
#include <utility>
#include <variant>

namespace waygate {

/// Its alternatives are in the order of FieldType.
using FieldValue = std::variant<std::int64_t, double, std::string, Vec3>;

struct EventField {
    Field field;
    FieldValue value;

    EventField(Field name, FieldValue content) : field(name), value(std::move(content)) {}
    template <NamedEnum Enum>
    EventField(Field name, Enum word) : field(name), value(std::string(nameOf(word))) {}

    bool operator==(const EventField&) const = default;
};

/// One thing that happened to one player, whether it comes from a simulation, a log or a live game.
struct Event {
    Millis timeMs = 0;
    EventKind kind{};
    std::vector<EventField> fields;
    std::uint16_t source = 0; ///< index into Recording::sources
    std::int64_t line = 0;    ///< from 1, in the source's file; 0 if it has none

    /// Adds the field, or replaces its value.
    void set(EventField field);

    [[nodiscard]] const FieldValue* find(Field field) const;
    [[nodiscard]] std::optional<std::int64_t> integer(Field field) const;
    [[nodiscard]] std::optional<double> number(Field field) const;
    [[nodiscard]] std::optional<Vec3> vector(Field field) const;
    /// Empty if absent.
    [[nodiscard]] std::string_view text(Field field) const;
    template <NamedEnum Enum>
    [[nodiscard]] std::optional<Enum> word(Field field) const {
        return enumNamed<Enum>(text(field));
    }

    bool operator==(const Event&) const = default;
};

/// One client's record.
struct EventSource {
    std::string player;
    std::string file; ///< the log that its events' lines refer to, if any

    bool operator==(const EventSource&) const = default;
};

/// What the analyser, the timeline and the viewport read. Events are in order of time.
struct Recording {
    std::vector<EventSource> sources;
    std::vector<Event> events;

    bool operator==(const Recording&) const = default;
};

} // namespace waygate
