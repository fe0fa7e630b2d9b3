#include "editor/project/value_tree.h"

#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/extra_values.h"
#include "runtime/yaml/text_faults.h"

#include <algorithm>
#include <array>

namespace waygate {
namespace {

using Shape = ValueNode::Shape;
constexpr std::size_t widestLine = 120;

/// An extra value is kept as text. What reads back as the same text needs no quotes, and looks as its type does.
ValueNode extraLeafOf(const std::string& key, const std::string& text) {
    const ConfigField vector{.type = ConfigType::Vector};
    if (const Result<ConfigValue> point = text.starts_with('[') ? parseValue(vector, text) : Error{};
        point && formatValue(vector, *point) == text) {
        ValueNode list{Shape::List, key};
        for (std::string& number : elementsOf(vector, *point)) {
            list.children.push_back({Shape::Scalar, "", std::move(number)});
        }
        return list;
    }
    const std::optional<double> number = parseNumber(text);
    return {Shape::Scalar, key, text, text != "true" && text != "false" && (!number || formatNumber(*number) != text)};
}

ValueNode leafOf(const ConfigField& field, const ConfigValue& value) {
    ValueNode node;
    node.implied = value == field.defaultValue && !field.alwaysWritten;
    node.bareWhenSingle = field.bareWhenSingle;
    if (const auto* pairs = std::get_if<NameMap>(&value)) {
        for (const auto& [key, text] : *pairs) {
            node.children.push_back(field.key == extraKey ? extraLeafOf(key, text)
                                                          : ValueNode{Shape::Scalar, key, text, true});
        }
    } else if (std::holds_alternative<Vec3>(value) || field.type == ConfigType::Integers ||
               field.type == ConfigType::Names) {
        node.shape = Shape::List;
        for (std::string& text : elementsOf(field, value)) {
            node.children.push_back({Shape::Scalar, "", std::move(text), field.type == ConfigType::Names});
        }
    } else {
        node.shape = Shape::Scalar;
        node.text = formatValue(field, value);
        node.isWords = std::holds_alternative<std::string>(value);
    }
    return node;
}

ValueNode objectsOf(const ConfigField& field, const void* owner) {
    ValueNode list{Shape::Objects};
    for (std::size_t index = 0; index < field.objects.size(owner); ++index) {
        const void* element = field.objects.at(owner, index);
        list.children.push_back(valueTreeOf(*field.objects.schema, element));
        list.children.back().key = field.objects.schema->idOf(element);
    }
    list.implied = list.children.empty();
    return list;
}

ValueNode groupOf(const Schema& schema, const void* object, std::string_view group) {
    ValueNode map;
    for (const ConfigField& field : schema.fields) {
        if (field.group() != group) {
            continue;
        }
        if (field.type == ConfigType::Objects) {
            map.children.push_back(objectsOf(field, object));
        } else if (const ConfigValue value = field.get(object); isAbsent(value)) {
            continue;
        } else if (field.type == ConfigType::Group) {
            ValueNode& inner = map.children.emplace_back(groupOf(schema, object, field.key));
            inner.implied =
                !field.optional && !field.alwaysWritten && std::ranges::all_of(inner.children, &ValueNode::implied);
        } else {
            map.children.push_back(leafOf(field, value));
        }
        map.children.back().key = field.name();
    }
    return map;
}

bool isControl(unsigned char letter) {
    return letter < ' ' || letter == 0x7F;
}

/// Errs on the side of quotes, so that other programs read the value as text too.
bool isSafeWithoutQuotes(std::string_view text) {
    constexpr std::array reserved{"null", "true", "false", "yes", "no", "on", "off"};
    return !text.empty() && text.back() != ' ' && !hasWideSpaceAround(text) && !text.starts_with("\xEF\xBB\xBF") &&
           text.substr(0, 1).find_first_of("0123456789-+.~!&*|>'\"%@`<= ") != 0 &&
           text.find_first_of(":,[]{}#?") == std::string_view::npos && std::ranges::none_of(text, isControl) &&
           std::ranges::find(reserved, asciiLowercase(text)) == reserved.end();
}

bool hasWrittenChild(const ValueNode& node) {
    return !std::ranges::all_of(node.children, &ValueNode::implied);
}

} // namespace

const ValueNode* ValueNode::find(std::string_view childKey) const {
    const auto found = std::ranges::find(children, childKey, &ValueNode::key);
    return found == children.end() ? nullptr : &*found;
}

ValueNode valueTreeOf(const Schema& schema, const void* object) {
    return groupOf(schema, object, "");
}

std::string quotedText(std::string_view text, char quote) {
    if (quote == 0 && isSafeWithoutQuotes(text)) {
        return std::string(text);
    }
    quote = quote == '\'' && std::ranges::none_of(text, isControl) ? '\'' : '"';
    std::string quoted(1, quote);
    for (const char letter : text) {
        if (letter == '\n' || letter == '\t') {
            quoted += letter == '\n' ? "\\n" : "\\t";
        } else if (isControl(letter)) {
            constexpr std::string_view digits = "0123456789abcdef";
            quoted += {'\\', 'u', '0', '0', digits[letter / 16], digits[letter % 16]};
        } else if (letter == quote || (letter == '\\' && quote == '"')) {
            quoted += {quote == '"' ? '\\' : '\'', letter};
        } else {
            quoted += letter;
        }
    }
    return quoted + quote;
}

std::string flowText(const ValueNode& node, bool json) {
    const char quote = json ? '"' : 0;
    if (node.shape == Shape::Scalar) {
        return node.isWords ? quotedText(node.text, quote) : node.text;
    }
    NameList parts;
    for (const ValueNode& child : node.children) {
        if (!child.implied) {
            parts.push_back((node.shape == Shape::Map ? quotedText(child.key, quote) + ": " : "") +
                            flowText(child, json));
        }
    }
    if (node.bareWhenSingle && parts.size() == 1) {
        return parts.front();
    }
    return node.shape == Shape::Map ? "{" + commaSeparated(parts) + "}" : "[" + commaSeparated(parts) + "]";
}

std::string entryLines(const ValueNode& entry, BlockLayout layout, bool spread) {
    std::string lines = std::string(layout.column, ' ') + quotedText(entry.key, 0) + ":";
    if (entry.shape != Shape::Objects || entry.children.empty()) {
        const std::string line = lines + " " + flowText(entry);
        if (!hasWrittenChild(entry) || (line.size() <= widestLine && (!spread || entry.shape != Shape::Map))) {
            return line + "\n";
        }
    }
    lines += '\n';
    layout.column += entry.shape == Shape::Map ? layout.indent : layout.listIndent;
    for (const ValueNode& child : entry.children) {
        if (!child.implied) {
            lines += entry.shape == Shape::Map ? entryLines(child, layout, false) : itemLines(child, layout, false);
        }
    }
    return lines;
}

std::string itemLines(const ValueNode& item, BlockLayout layout, bool spread) {
    const std::size_t dashColumn = layout.column;
    const std::string line = std::string(dashColumn, ' ') + "- " + flowText(item);
    if (!hasWrittenChild(item) || (line.size() <= widestLine && !spread)) {
        return line + "\n";
    }
    layout.column += 2;
    std::string lines;
    for (const ValueNode& child : item.children) {
        lines += child.implied ? "" : entryLines(child, layout, false);
    }
    lines[dashColumn] = '-';
    return lines;
}

std::string documentText(const ValueNode& root) {
    std::string text;
    for (const ValueNode& entry : root.children) {
        text += entry.implied ? "" : entryLines(entry, {}, true);
    }
    return text;
}

} // namespace waygate
