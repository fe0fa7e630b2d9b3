#include "runtime/base/numbers.h"
#include "runtime/base/utf8.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/field.h"

#include <algorithm>

namespace waygate {
namespace {

constexpr std::size_t longestNameBytes = 200;
constexpr std::size_t longestWordsBytes = 65536;

Message rangeFault(const ConfigField& field, double number) {
    if (number >= field.minimum && number <= field.maximum) {
        return {};
    }
    return Text("field.out_of_range", "{key} must be from {minimum} to {maximum}, not {value}.")
        .with("key", field.key)
        .with("minimum", field.minimum)
        .with("maximum", field.maximum)
        .with("value", number);
}

Message choiceFault(const ConfigField& field, const std::string& choice) {
    if (std::ranges::find(field.choices, choice) != field.choices.end()) {
        return {};
    }
    return Text("field.bad_choice", "{key} cannot be \"{value}\". Did you mean \"{nearest}\"? The choices: {choices}.")
        .with("key", field.key)
        .with("value", excerptOf(choice))
        .with("nearest", nearestName(choice, field.choices))
        .with("choices", commaSeparated(field.choices));
}

bool isColor(const std::string& text) {
    return text.size() == 7 && text[0] == '#' && text.find_first_not_of("0123456789abcdefABCDEF", 1) == text.npos;
}

Message wordsFault(const ConfigField& field, const std::string& words) {
    const bool isName = field.refers != Refers::Nothing && field.refers != Refers::File;
    const std::size_t longest = isName ? longestNameBytes : longestWordsBytes;
    if (words.empty() && (field.required || field.type == ConfigType::Names)) {
        return Text("field.empty", "{key} must not be empty.").with("key", field.key);
    }
    if (words.size() > longest) {
        return Text("field.too_long", "{key} is longer than {limit} bytes.")
            .with("key", field.key)
            .with("limit", longest);
    }
    if (firstInvalidUtf8(words) != std::string::npos) {
        return Text("field.not_utf8", "{key} holds bytes that are not UTF-8.").with("key", field.key);
    }
    if (field.refers != Refers::Nothing && std::ranges::any_of(words, [](unsigned char c) { return c < ' '; })) {
        return Text("field.control_character", "{key} must be one line with no control character.")
            .with("key", field.key);
    }
    if (field.refers == Refers::Color && !words.empty() && !isColor(words)) {
        return Text("field.bad_color", "{key} must look like \"#80a0c0\", not \"{value}\".")
            .with("key", field.key)
            .with("value", excerptOf(words));
    }
    return {};
}

template <class Elements, class Check>
Message firstFault(const Elements& elements, Check check) {
    for (const auto& element : elements) {
        if (Message fault = check(element); !fault.empty()) {
            return fault;
        }
    }
    return {};
}

/// Finds what is wrong with a value that has the field's type.
struct FaultFinder {
    const ConfigField& field;

    Message operator()(Absent /*value*/) const { return {}; }
    Message operator()(bool value) const {
        return value || field.minimum <= 0 ? Message()
                                           : Text("field.only_true", "{key} can only be true.").with("key", field.key);
    }
    Message operator()(std::int64_t value) const { return rangeFault(field, static_cast<double>(value)); }
    Message operator()(double value) const { return rangeFault(field, value); }
    Message operator()(Vec3 value) const { return firstFault(std::vector{value.x, value.y, value.z}, *this); }
    Message operator()(const std::string& value) const {
        return field.type == ConfigType::Choice ? choiceFault(field, value) : wordsFault(field, value);
    }
    template <class Element>
    Message operator()(const std::vector<Element>& values) const {
        if (values.empty() && (field.required || field.type == ConfigType::Integers)) {
            return Text("field.empty_list", "{key} needs at least one entry.").with("key", field.key);
        }
        return firstFault(values, *this);
    }
    Message operator()(const NameMap& pairs) const {
        return firstFault(pairs, [&](const auto& pair) { return wordsFault(field, pair.first + " " + pair.second); });
    }
};

bool hasTypeOf(const ConfigField& field, const ConfigValue& value) {
    switch (field.type) {
    case ConfigType::Group:
    case ConfigType::Flag: return std::holds_alternative<bool>(value);
    case ConfigType::Integer: return std::holds_alternative<std::int64_t>(value);
    case ConfigType::Number: return std::holds_alternative<double>(value);
    case ConfigType::Words:
    case ConfigType::Choice: return std::holds_alternative<std::string>(value);
    case ConfigType::Vector:
    case ConfigType::MapPoint: return std::holds_alternative<Vec3>(value);
    case ConfigType::Integers: return std::holds_alternative<IntegerList>(value);
    case ConfigType::Names: return std::holds_alternative<NameList>(value);
    case ConfigType::NameMap: return std::holds_alternative<NameMap>(value);
    case ConfigType::Objects: break;
    }
    return false;
}

} // namespace

Result<ConfigValue> checkValue(const ConfigField& field, ConfigValue value) {
    if (isAbsent(value)) {
        if (field.optional) {
            return value;
        }
        return Error{Text("field.no_value", "{key} needs a value.").with("key", field.key)};
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value); whole && field.type == ConfigType::Number) {
        value = static_cast<double>(*whole);
    } else if (const auto* number = std::get_if<double>(&value); number && field.type == ConfigType::Integer) {
        if (const Message fault = rangeFault(field, *number); !fault.empty()) {
            return Error{fault};
        }
        if (std::floor(*number) != *number) {
            return Error{Text("field.not_whole", "{key} must be a whole number, not {value}.")
                             .with("key", field.key)
                             .with("value", *number)};
        }
        value = static_cast<std::int64_t>(*number);
    }
    if (!hasTypeOf(field, value)) {
        return Error{Text("field.wrong_type", "{key} cannot take that kind of value.").with("key", field.key)};
    }
    if (const Message fault = std::visit(FaultFinder{field}, value); !fault.empty()) {
        return Error{fault};
    }
    return value;
}

} // namespace waygate
