#pragma once

#include "runtime/fields/field_table.h"

#include <filesystem>

namespace waygate {

/// An edit of one field. It gives each object's new value from its old one, so that one axis of many positions can be
/// set.
struct FieldChange {
    std::string key;
    std::function<ConfigValue(const ConfigValue& old)> rewrite;
};

inline FieldChange changeTo(std::string key, ConfigValue value) {
    return {std::move(key), [value = std::move(value)](const ConfigValue& /*old*/) { return value; }};
}

/// Applies the changes to one object until one is refused.
Status applyChanges(const Schema& schema, void* object, std::span<const FieldChange> changes);

struct FieldChoice {
    Message text;
    ConfigValue value;
};

/// What an editor offers for a field, besides its value.
struct FieldHints {
    std::vector<FieldChoice> choices; ///< if there are any, the value is chosen and not typed
    NameList suggestions;             ///< for a value that is typed
    Message blankText;                ///< what holds while the field is blank
    std::filesystem::path folder;     ///< where a file's path starts
    bool hasSwitch = false;           ///< a group can be turned off
};

inline constexpr Text defaultText = Text("form.default", "default");

/// The values that a field can take. Levels, reasons and rules are listed only with a project.
std::vector<FieldChoice> choicesOf(const ConfigField& field, const Project* project = nullptr);

} // namespace waygate
