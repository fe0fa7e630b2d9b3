#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/field.h"

#include <algorithm>

namespace waygate {
namespace {

Error notANumber(const ConfigField& field, std::string_view text) {
    return {Text("field.not_a_number", "{key} must be a number, not \"{value}\".")
                .with("key", field.key)
                .with("value", excerptOf(text))};
}

Result<ConfigValue> parseFlag(const ConfigField& field, std::string_view text) {
    const std::string word = asciiLowercase(text);
    const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
    if (yes || word == "false" || word == "no" || word == "off" || word == "0") {
        return checkValue(field, yes);
    }
    return Error{Text("field.not_a_flag", "{key} must be true or false, not \"{value}\".")
                     .with("key", field.key)
                     .with("value", excerptOf(text))};
}

Result<ConfigValue> parseNumeric(const ConfigField& field, std::string_view text) {
    if (const std::optional<std::int64_t> whole = parseInteger(text)) {
        return checkValue(field, *whole);
    }
    const std::optional<double> number = parseNumber(text);
    return number ? checkValue(field, *number) : notANumber(field, text);
}

Result<ConfigValue> parseChoice(const ConfigField& field, std::string_view text) {
    const std::int64_t index = field.numbered ? parseInteger(text).value_or(-1) : -1;
    const bool byIndex = index >= 0 && index < std::ssize(field.choices);
    return checkValue(field, byIndex ? field.choices[static_cast<std::size_t>(index)] : std::string(text));
}

/// Takes off the brackets around a list, and the quotes around each element.
NameList splitElements(std::string_view text, std::string_view separators) {
    const auto enclosedBy = [](std::string_view inner, std::string_view pair) {
        return inner.size() >= 2 && inner.front() == pair[0] && inner.back() == pair[1];
    };
    if (enclosedBy(text, "[]") || enclosedBy(text, "()") || enclosedBy(text, "{}")) {
        text = text.substr(1, text.size() - 2);
    }
    NameList elements;
    while (!(text = withoutSpaceAround(text)).empty()) {
        const std::size_t closingQuote = text.front() == '"' ? text.find('"', 1) : 0;
        const std::size_t end = std::min(text.find_first_of(separators, closingQuote), text.size());
        const std::string_view element = withoutSpaceAround(text.substr(0, end));
        elements.emplace_back(enclosedBy(element, "\"\"") ? element.substr(1, element.size() - 2) : element);
        text = withoutSpaceAround(text.substr(end));
        text.remove_prefix(text.starts_with(',') ? 1 : 0);
    }
    return elements;
}

/// Turns Unreal's `X=1`, `Y=2`, `Z=3`, in any order, into 1, 2, 3. Anything else stays as it is.
NameList withoutAxisNames(const NameList& elements) {
    NameList ordered;
    for (const char* axis : {"x=", "y=", "z="}) {
        const auto found = std::ranges::find_if(
            elements, [&](const std::string& element) { return asciiLowercase(element).starts_with(axis); });
        if (found != elements.end() && ordered.size() < elements.size()) {
            ordered.push_back(found->substr(2));
        } else {
            break;
        }
    }
    return ordered.size() == elements.size() ? ordered : elements;
}

Result<ConfigValue> parsePairs(const ConfigField& field, std::string_view text) {
    NameMap pairs;
    for (const std::string_view pair : splitElements(text, ",")) {
        const std::size_t colon = pair.find(':');
        if (colon == std::string_view::npos) {
            return Error{Text("field.not_pairs", "{key} takes pairs, such as \"a: b, c: d\".").with("key", field.key)};
        }
        pairs[std::string(withoutSpaceAround(pair.substr(0, colon)))] = withoutSpaceAround(pair.substr(colon + 1));
    }
    return checkValue(field, pairs);
}

Result<ConfigValue> parsePoint(const ConfigField& field, std::span<const std::string> elements) {
    const std::size_t wanted = field.type == ConfigType::Vector ? 3 : 2;
    if (elements.size() != wanted) {
        return Error{Text("field.wrong_count", "{key} takes {wanted} numbers, such as {example}, but has {count}.")
                         .with("key", field.key)
                         .with("wanted", wanted)
                         .with("example", wanted == 3 ? "[100, 0, 88]" : "[100, 0]")
                         .with("count", elements.size())};
    }
    std::vector<double> numbers;
    for (const std::string& element : elements) {
        const std::optional<double> number = parseNumber(element);
        if (!number) {
            return notANumber(field, element);
        }
        numbers.push_back(*number);
    }
    return checkValue(field, Vec3{numbers[0], numbers[1], wanted == 3 ? numbers[2] : 0});
}

} // namespace

Result<ConfigValue> parseElements(const ConfigField& field, std::span<const std::string> elements) {
    if (field.type == ConfigType::Vector || field.type == ConfigType::MapPoint) {
        return parsePoint(field, elements);
    }
    if (field.type != ConfigType::Integers) {
        return checkValue(field, NameList(elements.begin(), elements.end()));
    }
    ConfigField single = field;
    single.type = ConfigType::Integer;
    IntegerList numbers;
    for (const std::string& element : elements) {
        const Result<ConfigValue> number = parseNumeric(single, element);
        if (!number) {
            return number.error();
        }
        numbers.push_back(std::get<std::int64_t>(*number));
    }
    return checkValue(field, numbers);
}

Result<ConfigValue> parseValue(const ConfigField& field, std::string_view text) {
    if (field.type == ConfigType::Words) {
        return checkValue(field, std::string(text));
    }
    text = withoutSpaceAround(text);
    if (text.empty() && (field.optional || (field.type != ConfigType::Names && field.type != ConfigType::NameMap))) {
        return checkValue(field, Absent{});
    }
    switch (field.type) {
    case ConfigType::Flag: return parseFlag(field, text);
    case ConfigType::Integer:
    case ConfigType::Number: return parseNumeric(field, text);
    case ConfigType::Choice: return parseChoice(field, text);
    case ConfigType::Vector:
    case ConfigType::MapPoint: return parseElements(field, withoutAxisNames(splitElements(text, ", \t")));
    case ConfigType::Integers: return parseElements(field, splitElements(text, ", \t"));
    case ConfigType::Names: return parseElements(field, splitElements(text, ","));
    case ConfigType::NameMap: return parsePairs(field, text);
    default:
        return Error{
            Text("field.not_a_value", "{key} is not a single value. Name a key inside it.").with("key", field.key)};
    }
}

NameList elementsOf(const ConfigField& field, const ConfigValue& value) {
    NameList elements;
    if (const auto* point = std::get_if<Vec3>(&value)) {
        elements = {formatNumber(point->x), formatNumber(point->y), formatNumber(point->z)};
        elements.resize(field.type == ConfigType::MapPoint ? 2 : 3);
    } else if (const auto* numbers = std::get_if<IntegerList>(&value)) {
        for (const std::int64_t number : *numbers) {
            elements.push_back(std::to_string(number));
        }
    } else if (const auto* names = std::get_if<NameList>(&value)) {
        elements = *names;
    } else if (const auto* pairs = std::get_if<NameMap>(&value)) {
        for (const auto& [key, name] : *pairs) {
            elements.push_back(std::string(key).append(": ").append(name));
        }
    }
    return elements;
}

std::string formatValue(const ConfigField& field, const ConfigValue& value) {
    if (isAbsent(value)) {
        return "";
    }
    if (const auto* words = std::get_if<std::string>(&value)) {
        return *words;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*whole);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return formatNumber(*number);
    }
    NameList elements = elementsOf(field, value);
    if (field.type == ConfigType::NameMap) {
        return "{" + commaSeparated(elements) + "}";
    }
    for (std::string& element : elements) {
        if (element.find(',') != std::string::npos) {
            element.insert(0, "\"").append("\"");
        }
    }
    return "[" + commaSeparated(elements) + "]";
}

} // namespace waygate
