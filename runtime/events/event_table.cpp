#include "runtime/events/event_table.h"

#include <algorithm>

namespace waygate {

std::span<const FieldSpec> fieldTable() {
    static constexpr FieldSpec table[] = {
#define WAYGATE_FIELD(Name, key, type) {Field::Name, key, FieldType::type},
#include "runtime/events/fields.def"
#undef WAYGATE_FIELD
    };
    return table;
}

std::span<const EventSpec> eventTable() {
    using enum Field;
    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are lists
#define WAYGATE_LIST(...) {__VA_ARGS__}
#define WAYGATE_ROW(Name, name, origin, verbosity, category, prefixes, fields)                                         \
    {EventKind::Name,    name, EventOrigin::origin, EventVerbosity::verbosity, category, WAYGATE_LIST prefixes,        \
     WAYGATE_LIST fields},
#define WAYGATE_SCRIPT(Name, name, verbosity, module, prefixes, fields)                                                \
    WAYGATE_ROW(Name, name, Script, verbosity, module, prefixes, fields)
#define WAYGATE_ENGINE(Name, name, verbosity, category, prefixes, fields)                                              \
    WAYGATE_ROW(Name, name, Engine, verbosity, category, prefixes, fields)
#define WAYGATE_DETAIL(Name, name, fields) WAYGATE_ROW(Name, name, Detail, Log, "", (), fields)
    // NOLINTEND(bugprone-macro-parentheses)
    static const std::vector<EventSpec> table = {
#include "runtime/events/events.def"
    };
    return table;
}

const FieldSpec& specOf(Field field) {
    return fieldTable()[static_cast<std::size_t>(field)];
}

const EventSpec& specOf(EventKind kind) {
    return eventTable()[static_cast<std::size_t>(kind)];
}

std::optional<Field> fieldWithKey(std::string_view key) {
    const auto table = fieldTable();
    const auto found = std::ranges::find(table, key, &FieldSpec::key);
    return found == table.end() ? std::nullopt : std::optional(found->field);
}

std::optional<EventKind> eventKindNamed(std::string_view name) {
    const auto table = eventTable();
    const auto found = std::ranges::find(table, name, &EventSpec::name);
    return found == table.end() ? std::nullopt : std::optional(found->kind);
}

} // namespace waygate
