#include "runtime/fields/field_declaration.h"

namespace waygate::declare {
namespace {

ConfigField namedField(const char* key, Text label, ConfigType type) {
    ConfigField field;
    field.key = key;
    field.label = label;
    field.type = type;
    return field;
}

} // namespace

Declaration& Declaration::unit(Unit unit) {
    fields_.front().unit = unit;
    return *this;
}

Declaration& Declaration::range(double minimum, double maximum) {
    fields_.front().minimum = minimum;
    fields_.front().maximum = maximum;
    return *this;
}

Declaration& Declaration::cm(double minimum, double maximum) {
    return unit(Unit::Centimetres).range(minimum, maximum);
}

Declaration& Declaration::ms(double minimum, double maximum) {
    return unit(Unit::Milliseconds).range(minimum, maximum);
}

Declaration& Declaration::degrees() {
    return unit(Unit::Degrees).range(-36000, 36000);
}

Declaration& Declaration::help(Text text) {
    fields_.front().help = text;
    return *this;
}

Declaration& Declaration::refers(Refers target) {
    fields_.front().refers = target;
    return *this;
}

Declaration& Declaration::chosen() {
    fields_.front().origin = Origin::Chosen;
    return *this;
}

Declaration& Declaration::gameName(const char* name) {
    fields_.front().gameName = name;
    return *this;
}

Declaration& Declaration::required() {
    fields_.front().required = true;
    return alwaysWritten();
}

Declaration& Declaration::alwaysWritten() {
    fields_.front().alwaysWritten = true;
    return *this;
}

Declaration& Declaration::numbered() {
    fields_.front().numbered = true;
    return *this;
}

Declaration& Declaration::bareWhenSingle() {
    fields_.front().bareWhenSingle = true;
    return *this;
}

ConfigField reachedThrough(Reach reach, ConfigField field) {
    field.get = [reach, get = std::move(field.get)](const void* object) {
        const void* part = reach(const_cast<void*>(object), false);
        return part ? get(part) : ConfigValue();
    };
    field.set = [reach, set = std::move(field.set)](void* object, const ConfigValue& value) {
        if (void* part = reach(object, !isAbsent(value))) {
            set(part, value);
        }
    };
    return field;
}

Declaration makeValue(const char* key, Text label, Reach reach, const Codec& codec) {
    ConfigField field = namedField(key, label, codec.type);
    field.choices = codec.choices;
    field.optional = codec.optional;
    field.get = codec.get;
    field.set = codec.set;
    return Declaration(reachedThrough(reach, std::move(field)));
}

Declaration makeGroup(const char* key, Text label, Reach reach, void (*remove)(void*),
                      std::vector<ConfigField> members) {
    ConfigField field = namedField(key, label, ConfigType::Group);
    field.optional = remove != nullptr;
    field.get = [reach](const void* object) {
        return reach(const_cast<void*>(object), false) ? ConfigValue(true) : ConfigValue();
    };
    field.set = [reach, remove](void* object, const ConfigValue& present) {
        if (present == ConfigValue(true)) {
            reach(object, true);
        } else if (remove) {
            remove(object);
        }
    };
    Declaration declaration(std::move(field));
    for (ConfigField& member : members) {
        member.key.insert(0, ".").insert(0, key);
        declaration.fields().push_back(reachedThrough(reach, std::move(member)));
    }
    return declaration;
}

Declaration makeObjects(const char* key, Text label, ObjectList list) {
    ConfigField field = namedField(key, label, ConfigType::Objects);
    field.get = [](const void* /*object*/) { return ConfigValue(); };
    field.objects = std::move(list);
    return Declaration(std::move(field));
}

std::vector<ConfigField> withDefaultsFrom(const void* prototype, std::vector<Declaration> declarations) {
    std::vector<ConfigField> all;
    for (Declaration& declaration : declarations) {
        for (ConfigField& field : declaration.fields()) {
            // A member of an absent group keeps the default that its own struct gave it.
            if (ConfigValue initial = field.get(prototype); !isAbsent(initial)) {
                field.defaultValue = std::move(initial);
            }
            all.push_back(std::move(field));
        }
    }
    return all;
}

} // namespace waygate::declare
