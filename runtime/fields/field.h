#pragma once

#include "runtime/base/result.h"

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace waygate {

/// Each type names the alternative of ConfigValue that it uses.
enum class ConfigType {
    Flag,     ///< bool
    Integer,  ///< int64
    Number,   ///< double
    Words,    ///< string
    Choice,   ///< string, one of ConfigField::choices
    Vector,   ///< Vec3
    MapPoint, ///< Vec3, written as [x, y]
    Integers, ///< IntegerList
    Names,    ///< NameList
    NameMap,  ///< NameMap
    Group,    ///< true while it is present; its members follow it in the schema, under "<key>."
    Objects   ///< no value; see ConfigField::objects
};

using Absent = std::monostate;
using IntegerList = std::vector<std::int64_t>;
using NameList = std::vector<std::string>;
using NameMap = std::map<std::string, std::string>;
using ConfigValue = std::variant<Absent, bool, std::int64_t, double, std::string, Vec3, IntegerList, NameList, NameMap>;

inline bool isAbsent(const ConfigValue& value) {
    return std::holds_alternative<Absent>(value);
}

enum class Unit { None, Centimetres, Metres, Milliseconds, Seconds, Degrees };

/// "cm", "ms" and so on; empty for Unit::None.
std::string_view symbolOf(Unit unit);

/// What a value names, so that a form can offer the candidates and a rename can follow it.
enum class Refers { Nothing, Itself, Level, Node, Reason, Rule, Player, File, Color };

/// Whether a constant's default is the game's, or was chosen where the game's documents are silent.
enum class Origin { Game, Chosen };

struct Schema;

/// Reaches the elements of a list of objects.
struct ObjectList {
    const Schema* schema = nullptr;
    std::function<std::size_t(const void* owner)> size;
    std::function<const void*(const void* owner, std::size_t index)> at;
    std::function<void*(void* owner, std::size_t index)> edit; ///< the index one past the end appends
};

/// One key of the project's files.
struct ConfigField {
    std::string key; ///< dotted below a group: "target.position"
    ConfigType type = ConfigType::Words;
    Message label;
    Message help;         ///< of a constant: the reason for its default
    std::string gameName; ///< of a constant: what the game's source calls it; empty if the game has none
    Unit unit = Unit::None;
    double minimum = -1e9; ///< of a number, or of each number of a vector or list
    double maximum = 1e9;
    std::vector<std::string> choices;
    Refers refers = Refers::Nothing;
    Origin origin = Origin::Game;
    ConfigValue defaultValue;
    bool optional = false;       ///< it may be Absent
    bool required = false;       ///< a file must give it, wherever its group is given
    bool alwaysWritten = false;  ///< even when it has its default
    bool numbered = false;       ///< a choice may be given as its index, which is the game's value
    bool bareWhenSingle = false; ///< a list of one is written without brackets
    std::string action;          ///< of a step's field: the key of the action that it belongs to

    /// Absent inside a group that is absent.
    std::function<ConfigValue(const void* object)> get;
    /// Takes only what checkValue() has passed, and creates the groups above.
    std::function<void(void* object, const ConfigValue& value)> set;
    ObjectList objects;

    /// The key's last part, and what precedes it.
    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] std::string_view group() const;
    [[nodiscard]] bool holdsValue() const { return type != ConfigType::Group && type != ConfigType::Objects; }
};

/// The fields of one struct, flattened, in the order in which files and forms show them.
struct Schema {
    std::vector<ConfigField> fields;
    std::string idKey; ///< the field that tells a list's elements apart; empty if only their order does
    /// What no single field can check. An empty message means that the object is sound.
    std::function<Message(const void* object)> inconsistency;

    [[nodiscard]] const ConfigField* find(std::string_view key) const;
    /// As find(), with an error that names the nearest key.
    [[nodiscard]] Result<const ConfigField*> field(std::string_view key) const;
    [[nodiscard]] std::string idOf(const void* object) const;
};

/// Gives the value in the field's own type (a whole double becomes an integer, and the reverse), if it is in range.
Result<ConfigValue> checkValue(const ConfigField& field, ConfigValue value);

/// Reads and checks a value as a person types it: `fade`, `[1, 2, 3]`, `1 2 3`, `(X=1,Y=2,Z=3)`. Empty text gives
/// Absent for an optional field.
Result<ConfigValue> parseValue(const ConfigField& field, std::string_view text);

/// Reads and checks a vector or list from its elements.
Result<ConfigValue> parseElements(const ConfigField& field, std::span<const std::string> elements);

/// What parseValue() reads back: `true`, `0.5`, `[1, 2, 3]`; empty for Absent.
std::string formatValue(const ConfigField& field, const ConfigValue& value);

/// The elements of a vector or list, as text.
NameList elementsOf(const ConfigField& field, const ConfigValue& value);

/// Checks and sets. Absent removes an optional value or group, and gives any other field its default.
Status assignValue(const ConfigField& field, void* object, const ConfigValue& value);

/// Checks every field, the objects inside, and the whole: what passes can be saved and loaded again.
Status checkObject(const Schema& schema, const void* object);

} // namespace waygate
