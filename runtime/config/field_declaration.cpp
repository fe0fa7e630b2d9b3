#include "runtime/config/field_declaration.h"

namespace waygate::declare {
namespace {

Field namedField(const char* key, Text label, FieldType type) {
    Field field;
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

Field reachedThrough(Reach reach, Field field) {
    field.get = [reach, get = std::move(field.get)](const void* object) {
        const void* part = reach(const_cast<void*>(object), false);
        return part ? get(part) : FieldValue();
    };
    field.set = [reach, set = std::move(field.set)](void* object, const FieldValue& value) {
        if (void* part = reach(object, !isAbsent(value))) {
            set(part, value);
        }
    };
    return field;
}

Declaration makeValue(const char* key, Text label, Reach reach, const Codec& codec) {
    Field field = namedField(key, label, codec.type);
    field.choices = codec.choices;
    field.optional = codec.optional;
    field.get = codec.get;
    field.set = codec.set;
    return Declaration(reachedThrough(reach, std::move(field)));
}

Declaration makeGroup(const char* key, Text label, Reach reach, void (*remove)(void*), std::vector<Field> members) {
    Field field = namedField(key, label, FieldType::Group);
    field.optional = remove != nullptr;
    field.get = [reach](const void* object) {
        return reach(const_cast<void*>(object), false) ? FieldValue(true) : FieldValue();
    };
    field.set = [reach, remove](void* object, const FieldValue& present) {
        if (present == FieldValue(true)) {
            reach(object, true);
        } else if (remove) {
            remove(object);
        }
    };
    Declaration declaration(std::move(field));
    for (Field& member : members) {
        member.key.insert(0, ".").insert(0, key);
        declaration.fields().push_back(reachedThrough(reach, std::move(member)));
    }
    return declaration;
}

Declaration makeObjects(const char* key, Text label, ObjectList list) {
    Field field = namedField(key, label, FieldType::Objects);
    field.get = [](const void* /*object*/) { return FieldValue(); };
    field.objects = std::move(list);
    return Declaration(std::move(field));
}

std::vector<Field> withDefaultsFrom(const void* prototype, std::vector<Declaration> declarations) {
    std::vector<Field> all;
    for (Declaration& declaration : declarations) {
        for (Field& field : declaration.fields()) {
            // A member of an absent group keeps the default that its own struct gave it.
            if (FieldValue initial = field.get(prototype); !isAbsent(initial)) {
                field.defaultValue = std::move(initial);
            }
            all.push_back(std::move(field));
        }
    }
    return all;
}

} // namespace waygate::declare
