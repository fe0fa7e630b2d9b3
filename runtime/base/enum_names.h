#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace waygate {

// An enum gets its names in files, logs and reports from an overload of enumNames(), found by argument-dependent
// lookup, that lists them in the enum's order.

template <class Enum>
concept NamedEnum = requires(Enum value) { enumNames(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return enumNames(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enumNamed(std::string_view name) {
    constexpr auto names = enumNames(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == names[index]) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace waygate
