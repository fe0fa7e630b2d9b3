#include "runtime/fields/field.h"

#include "runtime/config/suggestions.h"

#include <algorithm>
#include <array>
#include <set>

namespace waygate {
namespace {

Status checkObjects(const ConfigField& field, const void* owner) {
    const Schema& schema = *field.objects.schema;
    std::set<std::string> ids;
    for (std::size_t index = 0; index < field.objects.size(owner); ++index) {
        const void* element = field.objects.at(owner, index);
        if (Status checked = checkObject(schema, element); !checked) {
            return checked;
        }
        if (!schema.idKey.empty() && !ids.insert(schema.idOf(element)).second) {
            return Error{Text("field.id_taken", "\"{id}\" stands twice in {list}.")
                             .with("id", schema.idOf(element))
                             .with("list", field.key)};
        }
    }
    return Done{};
}

} // namespace

std::string_view symbolOf(Unit unit) {
    constexpr std::array symbols{"", "cm", "m", "ms", "s", "°"};
    return symbols[static_cast<std::size_t>(unit)];
}

std::string_view ConfigField::name() const {
    return std::string_view(key).substr(key.rfind('.') + 1);
}

std::string_view ConfigField::group() const {
    const std::size_t dot = key.rfind('.');
    return std::string_view(key).substr(0, dot == std::string::npos ? 0 : dot);
}

const ConfigField* Schema::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &ConfigField::key);
    return found == fields.end() ? nullptr : &*found;
}

Result<const ConfigField*> Schema::field(std::string_view key) const {
    if (const ConfigField* found = find(key)) {
        return found;
    }
    NameList keys;
    for (const ConfigField& known : fields) {
        keys.push_back(known.key);
    }
    return Error{unknownKeyMessage(key, keys)};
}

std::string Schema::idOf(const void* object) const {
    const ConfigField* id = find(idKey);
    return id ? formatValue(*id, id->get(object)) : "";
}

Status assignValue(const ConfigField& field, void* object, const ConfigValue& value) {
    const Result<ConfigValue> checked =
        checkValue(field, isAbsent(value) && !field.optional && !field.required ? field.defaultValue : value);
    if (!checked) {
        return checked.error();
    }
    // Going back to the default must not create the absent group around it.
    if (!isAbsent(value) || !isAbsent(field.get(object))) {
        field.set(object, *checked);
    }
    return Done{};
}

Status checkObject(const Schema& schema, const void* object) {
    for (const ConfigField& field : schema.fields) {
        if (field.type == ConfigType::Objects) {
            if (Status checked = checkObjects(field, object); !checked) {
                return checked;
            }
        } else if (ConfigValue value = field.get(object); !isAbsent(value)) {
            if (const Result<ConfigValue> checked = checkValue(field, std::move(value)); !checked) {
                return checked.error();
            }
        }
    }
    const Message inconsistency = schema.inconsistency ? schema.inconsistency(object) : Message();
    return inconsistency.empty() ? Status(Done{}) : Error{inconsistency};
}

} // namespace waygate
