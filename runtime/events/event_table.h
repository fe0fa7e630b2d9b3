#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace waygate {

enum class Field : std::uint8_t {
#define WAYGATE_FIELD(Name, key, type) Name,
#include "runtime/events/fields.def"
#undef WAYGATE_FIELD
};

enum class EventKind : std::uint8_t {
#define WAYGATE_DETAIL(Name, ...) Name,
#define WAYGATE_SCRIPT WAYGATE_DETAIL
#define WAYGATE_ENGINE WAYGATE_DETAIL
#include "runtime/events/events.def"
#undef WAYGATE_DETAIL
#undef WAYGATE_SCRIPT
#undef WAYGATE_ENGINE
};

enum class FieldType { Integer, Number, Text, Vector };

struct FieldSpec {
    Field field;
    std::string_view key;
    FieldType type;
};

enum class EventOrigin { Script, Engine, Detail };
enum class EventVerbosity { Log, Info, Warning, Error };

struct EventSpec {
    EventKind kind;
    std::string_view name;
    EventOrigin origin;
    EventVerbosity verbosity;
    std::string_view category; ///< an engine line's category, or a script line's module
    std::vector<std::string_view> prefixes;
    std::vector<Field> fields;
};

/// Both are in the order of their enum.
std::span<const FieldSpec> fieldTable();
std::span<const EventSpec> eventTable();

const FieldSpec& specOf(Field field);
const EventSpec& specOf(EventKind kind);
std::optional<Field> fieldWithKey(std::string_view key);
std::optional<EventKind> eventKindNamed(std::string_view name);

} // namespace waygate
