#include "runtime/events/event.h"

#include <algorithm>

namespace waygate {
namespace {

template <class Value>
std::optional<Value> valueAs(const FieldValue* value) {
    const Value* typed = std::get_if<Value>(value);
    return typed ? std::optional(*typed) : std::nullopt;
}

} // namespace

void Event::set(EventField field) {
    const auto found = std::ranges::find(fields, field.field, &EventField::field);
    if (found == fields.end()) {
        fields.push_back(std::move(field));
    } else {
        *found = std::move(field);
    }
}

const FieldValue* Event::find(Field field) const {
    const auto found = std::ranges::find(fields, field, &EventField::field);
    return found == fields.end() ? nullptr : &found->value;
}

std::optional<std::int64_t> Event::integer(Field field) const {
    return valueAs<std::int64_t>(find(field));
}

std::optional<double> Event::number(Field field) const {
    return valueAs<double>(find(field));
}

std::optional<Vec3> Event::vector(Field field) const {
    return valueAs<Vec3>(find(field));
}

std::string_view Event::text(Field field) const {
    const auto* value = std::get_if<std::string>(find(field));
    return value ? std::string_view(*value) : std::string_view();
}

} // namespace waygate
