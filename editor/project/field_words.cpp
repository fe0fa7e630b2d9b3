#include "editor/project/field_words.h"

#include "runtime/config/suggestions.h"

namespace waygate {

std::string typedValue(const ConfigField& field, const ConfigValue& value) {
    const std::string text = formatValue(field, value);
    const bool isList = text.starts_with('[') && field.type != ConfigType::Words;
    return isList && (text != "[]" || !field.optional) ? text.substr(1, text.size() - 2) : text;
}

std::string valueWithUnit(const ConfigField& field, const ConfigValue& value) {
    const std::string text = typedValue(field, value);
    const bool spaced = field.unit != Unit::None && field.unit != Unit::Degrees;
    return text.empty() ? text : text + (spaced ? " " : "") + std::string(symbolOf(field.unit));
}

Message rangeOf(const ConfigField& field) {
    // No game comes near this, so a bound beyond it is only a guard against overflow.
    constexpr double endless = 1e9;
    if (field.type == ConfigType::Choice) {
        return Text("range.choices", "{choices}").with("choices", commaSeparated(field.choices));
    }
    if (field.type == ConfigType::Flag || field.minimum <= -endless) {
        return {};
    }
    const Text text = field.maximum >= endless ? Text("range.at_least", "at least {minimum}")
                                               : Text("range.between", "{minimum} to {maximum}");
    return text.with("minimum", field.minimum).with("maximum", field.maximum);
}

} // namespace waygate
