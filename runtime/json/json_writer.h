#pragma once

#include "runtime/base/enum_names.h"
#include "runtime/base/geometry.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <vector>

namespace waygate {

/// Appends JSON to a string as it goes, with no tree in between. Bytes that are not UTF-8 are replaced, and control
/// characters are escaped, so the text is safe to print.
class JsonWriter {
public:
    explicit JsonWriter(std::string& text) : text_(text) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);
    /// Puts the next key or element on a line of its own.
    JsonWriter& breakLine();

    JsonWriter& null() { return literal("null"); }
    JsonWriter& value(std::string_view words);
    /// What is not finite becomes null.
    JsonWriter& value(double number);
    JsonWriter& value(Vec3 point);
    template <std::integral Integer>
    JsonWriter& value(Integer number) {
        if constexpr (std::same_as<Integer, bool>) {
            return literal(number ? "true" : "false");
        } else {
            return literal(std::to_string(number));
        }
    }
    template <NamedEnum Enum>
    JsonWriter& value(Enum word) {
        return value(nameOf(word));
    }
    template <class Value>
    JsonWriter& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : null();
    }
    template <class Value>
    JsonWriter& value(const std::vector<Value>& elements) {
        beginArray();
        for (const Value& element : elements) {
            value(element);
        }
        return endArray();
    }

    template <class Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }
    /// Null if `words` is empty.
    JsonWriter& memberOrNull(std::string_view name, std::string_view words);
    /// A member that holds one object for each element, each on a line of its own.
    template <class Elements, class WriteMembers>
    JsonWriter& objects(std::string_view name, const Elements& elements, const WriteMembers& writeMembers) {
        breakLine().key(name).beginArray();
        for (const auto& element : elements) {
            breakLine().beginObject();
            writeMembers(element);
            endObject();
        }
        return endArray();
    }

private:
    void separate();
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& literal(std::string_view token);

    std::string& text_;
    bool needsComma_ = false;
};

} // namespace waygate
