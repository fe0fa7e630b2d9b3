#include "runtime/fields/extra_values.h"

#include "runtime/config/suggestions.h"

#include <set>

namespace waygate {
namespace {

constexpr std::size_t longestExtraKeyBytes = 64;

ExtraValues& extraValuesAt(ExtraOwner owner, void* object) {
    switch (owner) {
    case ExtraOwner::RebornArea: return static_cast<RebornArea*>(object)->extra;
    case ExtraOwner::KillVolume: return static_cast<KillVolume*>(object)->extra;
    case ExtraOwner::Node: break;
    }
    return static_cast<Node*>(object)->extra;
}

/// All but its accessors.
ConfigField typeOfExtra(const ExtraField& declared) {
    ConfigField field{.key = std::string(extraKey) + "." + declared.key, .choices = declared.choices};
    const auto make = [&field](ConfigType type, ConfigValue blank) {
        field.type = type;
        field.defaultValue = std::move(blank);
    };
    switch (declared.type) {
    case ExtraType::Words: make(ConfigType::Words, std::string()); break;
    case ExtraType::Flag: make(ConfigType::Flag, false); break;
    case ExtraType::Integer: make(ConfigType::Integer, std::int64_t{0}); break;
    case ExtraType::Number: make(ConfigType::Number, 0.0); break;
    case ExtraType::Vector: make(ConfigType::Vector, Vec3()); break;
    case ExtraType::Choice: make(ConfigType::Choice, field.choices.empty() ? "" : field.choices.front()); break;
    }
    if (declared.type == ExtraType::Integer) {
        // It may be an id of the game's. JavaScript holds whole numbers exactly up to here.
        field.maximum = 9e15;
        field.minimum = -field.maximum;
    }
    if (!declared.defaultText.empty()) {
        const Result<ConfigValue> given = parseValue(field, declared.defaultText);
        field.defaultValue = given ? *given : field.defaultValue;
    }
    return field;
}

/// None if it is not stored, or is no value of that type.
std::optional<ConfigValue> storedExtra(const ConfigField& type, const ExtraValues& values) {
    const auto stored = values.find(std::string(type.name()));
    const Result<ConfigValue> value = stored == values.end() ? Error{} : parseValue(type, stored->second);
    return value ? std::optional(*value) : std::nullopt;
}

const ExtraField* declarationOf(const Project& project, ExtraOwner owner, std::string_view key) {
    const auto found = std::ranges::find_if(
        project.extraFields, [&](const ExtraField& field) { return field.owner == owner && field.key == key; });
    return found == project.extraFields.end() ? nullptr : &*found;
}

Message faultOfProperty(const ExtraField& declared) {
    constexpr std::array taken{"actorlabel", "brush", "brushcomponent", "folderpath", "rootcomponent", "tags"};
    const std::string property = unrealPropertyOf(declared);
    const bool isName = property == withoutSpaceAround(property) && std::ranges::none_of(property, [](char letter) {
                            return static_cast<unsigned char>(letter) < ' ' ||
                                   std::string_view("=\"'()[]|/,").find(letter) != std::string_view::npos;
                        });
    if (isName && std::ranges::find(taken, asciiLowercase(property)) == taken.end()) {
        return {};
    }
    return Text("extra.bad_property",
                "The actor's property \"{name}\" cannot hold {key}. Give another unreal_property.")
        .with("name", excerptOf(property))
        .with("key", declared.key);
}

} // namespace

std::string unrealSpellingOf(std::string_view key) {
    std::string name;
    bool beginsWord = true;
    for (const char letter : key) {
        if (letter != '_' && letter != '.') {
            name += beginsWord && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        beginsWord = letter == '_' || letter == '.';
    }
    return name;
}

std::string unrealPropertyOf(const ExtraField& declared) {
    return declared.unrealProperty.empty() ? unrealSpellingOf(declared.key) : declared.unrealProperty;
}

ConfigField describeExtraField(const ExtraField& declared) {
    const ConfigField type = typeOfExtra(declared);
    ConfigField field = type;
    field.label = Text("label.own", "{label}").with("label", declared.label.empty() ? declared.key : declared.label);
    field.get = [type, owner = declared.owner](const void* object) {
        return storedExtra(type, extraValuesAt(owner, const_cast<void*>(object))).value_or(type.defaultValue);
    };
    field.set = [type, owner = declared.owner](void* object, const ConfigValue& value) {
        ExtraValues& values = extraValuesAt(owner, object);
        // The same value keeps the spelling that its file has.
        if (storedExtra(type, values) == value) {
            return;
        }
        if (value == type.defaultValue) {
            values.erase(std::string(type.name()));
        } else {
            values[std::string(type.name())] = formatValue(type, value);
        }
    };
    return field;
}

ConfigValue extraValueIn(const Project& project, ExtraOwner owner, const ExtraValues& values, std::string_view key) {
    const ExtraField* declared = declarationOf(project, owner, key);
    if (!declared) {
        return {};
    }
    const ConfigField type = typeOfExtra(*declared);
    return storedExtra(type, values).value_or(type.defaultValue);
}

Message faultOfDeclaration(const ExtraField& declared) {
    const std::string& key = declared.key;
    if (key.empty() || key.size() > longestExtraKeyBytes || key[0] < 'a' || key[0] > 'z' ||
        key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        return Text("extra.bad_key",
                    "\"{key}\" cannot be a key. Begin with a letter, and use at most {limit} of a to z, "
                    "0 to 9 and _. The label may be any text.")
            .with("key", excerptOf(key))
            .with("limit", longestExtraKeyBytes);
    }
    if (declared.choices.empty() == (declared.type == ExtraType::Choice)) {
        return Text("extra.choices", "{key} needs choices if its type is choice, and only then.").with("key", key);
    }
    std::set<std::string> seen;
    for (const std::string& choice : declared.choices) {
        if (choice != withoutSpaceAround(choice) || !seen.insert(asciiLowercase(choice)).second) {
            return Text("extra.bad_choice", "The choice \"{choice}\" stands twice, or has a space at one end.")
                .with("choice", excerptOf(choice));
        }
    }
    if (!declared.defaultText.empty()) {
        if (const Result<ConfigValue> given = parseValue(typeOfExtra(declared), declared.defaultText); !given) {
            return Text("extra.bad_default", "The default is wrong: {cause}").with("cause", given.error().cause);
        }
    }
    return faultOfProperty(declared);
}

Message faultBesideEarlier(std::span<const ExtraField> declarations, std::size_t index) {
    const ExtraField& declared = declarations[index];
    std::size_t count = 1;
    for (const ExtraField& earlier : declarations.first(index)) {
        if (earlier.owner != declared.owner) {
            continue;
        }
        ++count;
        // Unreal's names ignore letter case.
        if (asciiLowercase(unrealSpellingOf(earlier.key)) == asciiLowercase(unrealSpellingOf(declared.key)) ||
            asciiLowercase(unrealPropertyOf(earlier)) == asciiLowercase(unrealPropertyOf(declared))) {
            return Text("extra.twice", "{key} and the earlier {other} would have the same name in Unreal.")
                .with("key", declared.key)
                .with("other", earlier.key);
        }
    }
    return count <= mostExtraFields
               ? Message()
               : Text("extra.too_many", "One kind of object can have {limit} extra fields at most.")
                     .with("limit", mostExtraFields);
}

Message faultOfExtraValue(const Project& project, ExtraOwner owner, const std::string& key, const std::string& text) {
    if (const ExtraField* declared = declarationOf(project, owner, key)) {
        return parseValue(typeOfExtra(*declared), text).error().cause;
    }
    NameList keys;
    for (const ExtraField& field : project.extraFields) {
        if (field.owner == owner) {
            keys.push_back(field.key);
        }
    }
    const Text fault =
        keys.empty()
            ? Text("extra.undeclared", "extra_fields in waygate.yaml declares no \"{key}\" for a {owner}.")
            : Text("extra.undeclared_near", "extra_fields in waygate.yaml declares no \"{key}\" for a {owner}. "
                                            "The nearest is \"{nearest}\".");
    return fault.with("key", excerptOf(key)).with("owner", nameOf(owner)).with("nearest", nearestName(key, keys));
}

} // namespace waygate
