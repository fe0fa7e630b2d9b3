#pragma once

#include "runtime/base/enum_names.h"
#include "runtime/base/member_count.h"
#include "runtime/fields/field_table.h"

#include <limits>

/// The words in which the field table is written. Only the table's own files include this.
namespace waygate::declare {

/// A field, followed by its members if it is a group. The setters apply to the first.
class Declaration {
public:
    explicit Declaration(ConfigField field) : fields_{std::move(field)} {}

    Declaration& unit(Unit unit);
    Declaration& range(double minimum, double maximum);
    Declaration& cm(double minimum = -1e9, double maximum = 1e9);
    Declaration& ms(double minimum, double maximum = 1e9);
    Declaration& degrees();
    Declaration& help(Text text);
    Declaration& refers(Refers target);
    Declaration& chosen();
    Declaration& gameName(const char* name);
    Declaration& required();
    Declaration& alwaysWritten();
    Declaration& numbered();
    Declaration& bareWhenSingle();

    [[nodiscard]] std::vector<ConfigField>& fields() { return fields_; }

private:
    std::vector<ConfigField> fields_;
};

/// Leads from an object to a part of it. Gives null for an absent part, unless it is to `create` it.
using Reach = void* (*)(void* object, bool create);

/// How one C++ type is read and written.
struct Codec {
    ConfigType type;
    ConfigValue (*get)(const void* place);
    void (*set)(void* place, const ConfigValue& value);
    std::vector<std::string> choices;
    bool optional = false;
};

template <class Value>
inline constexpr bool isOptional = false;
template <class Value>
inline constexpr bool isOptional<std::optional<Value>> = true;

template <class Value, class Stored = Value>
Codec storedAs(ConfigType type) {
    return {type, [](const void* place) { return ConfigValue(static_cast<Stored>(*static_cast<const Value*>(place))); },
            [](void* place, const ConfigValue& value) {
                *static_cast<Value*>(place) = static_cast<Value>(std::get<Stored>(value));
            }};
}

inline Codec codecOf(const bool* /*tag*/) {
    return storedAs<bool>(ConfigType::Flag);
}
inline Codec codecOf(const int* /*tag*/) {
    return storedAs<int, std::int64_t>(ConfigType::Integer);
}
inline Codec codecOf(const std::int64_t* /*tag*/) {
    return storedAs<std::int64_t>(ConfigType::Integer);
}
inline Codec codecOf(const double* /*tag*/) {
    return storedAs<double>(ConfigType::Number);
}
inline Codec codecOf(const std::string* /*tag*/) {
    return storedAs<std::string>(ConfigType::Words);
}
inline Codec codecOf(const Vec3* /*tag*/) {
    return storedAs<Vec3>(ConfigType::Vector);
}
inline Codec codecOf(const IntegerList* /*tag*/) {
    return storedAs<IntegerList>(ConfigType::Integers);
}
inline Codec codecOf(const NameList* /*tag*/) {
    return storedAs<NameList>(ConfigType::Names);
}
inline Codec codecOf(const NameMap* /*tag*/) {
    return storedAs<NameMap>(ConfigType::NameMap);
}

template <NamedEnum Enum>
Codec codecOf(const Enum* /*tag*/) {
    const auto names = enumNames(Enum{});
    return {ConfigType::Choice,
            [](const void* place) { return ConfigValue(std::string(nameOf(*static_cast<const Enum*>(place)))); },
            [](void* place, const ConfigValue& value) {
                *static_cast<Enum*>(place) = *enumNamed<Enum>(std::get<std::string>(value));
            },
            {names.begin(), names.end()}};
}

template <class Value>
Codec codecOf(const std::optional<Value>* /*tag*/) {
    static const Codec inner = codecOf(static_cast<const Value*>(nullptr));
    return {inner.type,
            [](const void* place) {
                const auto& held = *static_cast<const std::optional<Value>*>(place);
                return held ? inner.get(&*held) : ConfigValue();
            },
            [](void* place, const ConfigValue& value) {
                auto& held = *static_cast<std::optional<Value>*>(place);
                if (isAbsent(value)) {
                    held.reset();
                } else {
                    inner.set(&held.emplace(), value);
                }
            },
            inner.choices, true};
}

template <auto Member>
struct MemberOf;
template <class Class, class Held, Held Class::* Member>
struct MemberOf<Member> {
    using Value = Held;
    static Held& in(void* object) { return static_cast<Class*>(object)->*Member; }
    static const Held& in(const void* object) { return static_cast<const Class*>(object)->*Member; }
    static void* reach(void* object, bool /*create*/) { return &in(object); }
};

Declaration makeValue(const char* key, Text label, Reach reach, const Codec& codec);

/// `remove` is null for a group that is always there.
Declaration makeGroup(const char* key, Text label, Reach reach, void (*remove)(void*),
                      std::vector<ConfigField> members);

/// Lets a field of a part be used on the object that holds the part.
ConfigField reachedThrough(Reach reach, ConfigField field);

std::vector<ConfigField> withDefaultsFrom(const void* prototype, std::vector<Declaration> declarations);

/// The defaults are those of the struct's own initialisers.
template <class Object>
std::vector<ConfigField> fieldsOf(std::vector<Declaration> declarations) {
    const Object prototype{};
    return withDefaultsFrom(&prototype, std::move(declarations));
}

/// As fieldsOf(), but it does not compile unless each member has a row. `Unlisted` members are in no file.
template <class Object, std::size_t Unlisted = 0, std::size_t Count>
std::vector<ConfigField> allFieldsOf(const Declaration (&declarations)[Count]) {
    static_assert(Count + Unlisted == memberCount<Object>(), "Each member of this struct needs a row here.");
    return fieldsOf<Object>({std::begin(declarations), std::end(declarations)});
}

template <auto Member>
Declaration value(const char* key, Text label) {
    using Access = MemberOf<Member>;
    return makeValue(key, label, &Access::reach, codecOf(static_cast<const typename Access::Value*>(nullptr)));
}

template <auto Member>
Declaration group(const char* key, Text label, std::vector<ConfigField> members) {
    using Access = MemberOf<Member>;
    if constexpr (isOptional<typename Access::Value>) {
        const Reach reach = [](void* object, bool create) -> void* {
            auto& part = Access::in(object);
            if (create && !part) {
                part.emplace();
            }
            return part ? &*part : nullptr;
        };
        return makeGroup(key, label, reach, [](void* object) { Access::in(object).reset(); }, std::move(members));
    } else {
        return makeGroup(key, label, &Access::reach, nullptr, std::move(members));
    }
}

Declaration makeObjects(const char* key, Text label, ObjectList list);

template <auto Member>
Declaration objects(const char* key, Text label) {
    using Access = MemberOf<Member>;
    return makeObjects(key, label,
                       {&schemaOf<typename Access::Value::value_type>(),
                        +[](const void* owner) { return Access::in(owner).size(); },
                        +[](const void* owner, std::size_t index) -> const void* { return &Access::in(owner)[index]; },
                        +[](void* owner, std::size_t index) -> void* {
                            auto& list = Access::in(owner);
                            return index == list.size() ? &list.emplace_back() : &list[index];
                        }});
}

inline constexpr double largestInt = std::numeric_limits<int>::max();

// Labels that several structs share.
inline constexpr Text idLabel = Text("label.id", "Id");
inline constexpr Text nameLabel = Text("label.name", "Name");
inline constexpr Text levelLabel = Text("label.level", "Level");
inline constexpr Text positionLabel = Text("label.position", "Position");
inline constexpr Text yawLabel = Text("label.yaw", "Yaw");
inline constexpr Text reasonLabel = Text("label.reason", "Reason");
inline constexpr Text flowLabel = Text("label.flow", "Flow");
inline constexpr Text ruleLabel = Text("label.rule", "Reborn rule");
inline constexpr Text showInfoLabel = Text("label.show_info", "ShowInfo");

std::vector<ConfigField> showInfoFields();

} // namespace waygate::declare
