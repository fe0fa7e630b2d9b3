#include "runtime/yaml/object_reader.h"

#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"
#include "runtime/fields/extra_values.h"
#include "runtime/fields/field_table.h"
#include "runtime/yaml/text_faults.h"

#include <algorithm>

namespace waygate {
namespace {

using SyntaxKind = SyntaxNode::Kind;

std::string joinedKey(std::string_view above, std::string_view name) {
    return std::string(above).append(above.empty() ? "" : ".").append(name);
}

Error errorOn(const SyntaxNode& node, Message cause) {
    return {std::move(cause), "", node.line};
}

Message unknownKeyFault(const Schema& schema, std::string_view group, const std::string& name) {
    if (name.find(':') != std::string::npos) {
        return Text("yaml.no_space", "\"{text}\" needs a space after its colon.").with("text", excerptOf(name));
    }
    NameList siblings;
    const ConfigField* elsewhere = nullptr;
    for (const ConfigField& field : schema.fields) {
        if (field.group() == group) {
            siblings.emplace_back(field.name());
        } else if (!elsewhere && !field.group().empty() &&
                   (field.name() == name || field.key == joinedKey(group, name))) {
            elsewhere = &field;
        }
    }
    const Message unknown = unknownKeyMessage(name, siblings);
    return elsewhere ? Text("yaml.key_elsewhere", "{unknown} There is a \"{name}\" that goes under \"{group}\".")
                           .with("unknown", unknown)
                           .with("name", elsewhere->name())
                           .with("group", elsewhere->group())
                     : unknown;
}

Error notAMap(const SyntaxNode& node) {
    if (node.resolved().kind == SyntaxKind::List) {
        return errorOn(node, Text("yaml.list_for_map", "Expected \"key: value\" entries here, but found a list."));
    }
    return errorOn(node,
                   Text("yaml.text_for_map",
                        "Expected \"key: value\" entries here, with a space after each colon, but found \"{text}\".")
                       .with("text", excerptOf(node.resolved().text)));
}

Result<std::string> scalarOf(const ConfigField& field, const SyntaxNode& node) {
    const SyntaxNode& scalar = node.resolved();
    if (scalar.kind == SyntaxKind::Null) {
        return errorOn(node,
                       Text("yaml.no_value", "{key} has no value. Text that begins with # or reads null needs quotes.")
                           .with("key", field.key));
    }
    if (scalar.kind != SyntaxKind::Scalar) {
        return errorOn(node, Text("yaml.not_single",
                                  "{key} takes a single value here. Text that begins with a bracket needs quotes.")
                                 .with("key", field.key));
    }
    if (scalar.plain && hasWideSpaceAround(scalar.text)) {
        return errorOn(
            node, Text("yaml.stray_space", "The value of {key} has a stray space beside it.").with("key", field.key));
    }
    return scalar.text;
}

/// An extra value and its default are kept as text, whatever their type, so there a list stands for a vector.
Result<std::string> textOfValue(const ConfigField& field, const SyntaxNode& node) {
    const SyntaxNode& list = node.resolved();
    if (list.kind != SyntaxKind::List || list.children.size() != 3 ||
        (field.key != extraKey && &field != schemaOf<ExtraField>().find("default"))) {
        return scalarOf(field, node);
    }
    NameList numbers;
    for (const SyntaxNode* child : list.children) {
        if (!parseNumber(child->resolved().text)) {
            return scalarOf(field, node);
        }
        numbers.push_back(child->resolved().text);
    }
    return "[" + commaSeparated(numbers) + "]";
}

/// The scalars of a list, or the keys and values of a map in turn.
Result<NameList> scalarsOf(const ConfigField& field, const SyntaxNode& node) {
    NameList scalars;
    for (const SyntaxNode* child : node.children) {
        Result<std::string> scalar = textOfValue(field, *child);
        if (!scalar) {
            return scalar.error();
        }
        scalars.push_back(*std::move(scalar));
    }
    return scalars;
}

Result<ConfigValue> valueFrom(const ConfigField& field, const SyntaxNode& node) {
    const bool takesList = field.type == ConfigType::Vector || field.type == ConfigType::MapPoint ||
                           field.type == ConfigType::Integers || field.type == ConfigType::Names;
    const bool takesMap = field.type == ConfigType::NameMap;
    if ((takesList && node.kind == SyntaxKind::List) || (takesMap && node.kind == SyntaxKind::Map)) {
        const Result<NameList> scalars = scalarsOf(field, node);
        if (!scalars || takesList) {
            return scalars ? parseElements(field, *scalars) : scalars.error();
        }
        NameMap pairs;
        for (std::size_t index = 0; index < scalars->size(); index += 2) {
            pairs[(*scalars)[index]] = (*scalars)[index + 1];
        }
        return checkValue(field, pairs);
    }
    if (takesMap) {
        return notAMap(node);
    }
    if (takesList && node.kind == SyntaxKind::Map) {
        return errorOn(node,
                       Text("yaml.map_for_list", "{key} takes a list in square brackets.").with("key", field.key));
    }
    const Result<std::string> scalar = textOfValue(field, node);
    if (!scalar) {
        return scalar.error();
    }
    return field.type == ConfigType::Names ? checkValue(field, NameList{*scalar}) : parseValue(field, *scalar);
}

/// An empty value stands for the default wherever that cannot hide a forgotten number or a colour read as a comment.
bool mayBeEmpty(const ConfigField& field) {
    const bool emptyMakesSense = field.optional || !field.holdsValue() || field.type == ConfigType::Names ||
                                 field.type == ConfigType::NameMap ||
                                 (field.type == ConfigType::Words && field.refers != Refers::Color);
    return emptyMakesSense && !field.required && field.key != field.action;
}

class ObjectReader {
public:
    ObjectReader(const Schema& schema, void* object, std::string address, LinesByAddress& lines)
        : schema_(schema), object_(object), address_(std::move(address)), lines_(lines) {}

    Status readWhole(const SyntaxNode& node) {
        if (Status read = readGroup("", node, node); !read) {
            return read;
        }
        if (Status one = checkOneAction(node); !one) {
            return one;
        }
        const Message inconsistency = schema_.inconsistency ? schema_.inconsistency(object_) : Message();
        return inconsistency.empty() ? Status(Done{}) : errorOn(node, inconsistency);
    }

    Status readObjects(const ConfigField& field, const SyntaxNode& list) {
        if (list.resolved().kind != SyntaxKind::List) {
            return errorOn(
                list,
                Text("yaml.not_a_list", "{key} takes a list: begin each entry with \"- \".").with("key", field.key));
        }
        const Schema& schema = *field.objects.schema;
        std::map<std::string, int> idLines;
        for (const SyntaxNode* item : list.resolved().children) {
            const std::size_t index = field.objects.size(object_);
            void* element = field.objects.edit(object_, index);
            const std::string address = joinedKey(joinedKey(address_, field.key), addressOf(schema, *item, index));
            lines_.emplace(address, item->line);
            if (Status read = ObjectReader(schema, element, address, lines_).readWhole(*item); !read) {
                return read;
            }
            const auto [first, added] = idLines.emplace(schema.idOf(element), item->line);
            if (!added && !schema.idKey.empty()) {
                return errorOn(*item,
                               Text("yaml.duplicate_id", "Duplicate {key} \"{id}\": it already stands on line {line}.")
                                   .with("key", schema.idKey)
                                   .with("id", first->first)
                                   .with("line", first->second));
            }
        }
        return Done{};
    }

private:
    static std::string addressOf(const Schema& schema, const SyntaxNode& item, std::size_t index) {
        const SyntaxNode& map = item.resolved();
        const std::size_t id = map.indexOfKey(schema.idKey);
        const bool named = !schema.idKey.empty() && map.kind == SyntaxKind::Map && id < map.children.size();
        return named ? map.children[id + 1]->resolved().text : std::to_string(index);
    }

    Status readGroup(std::string_view group, const SyntaxNode& node, const SyntaxNode& heading) {
        const SyntaxNode& map = node.resolved();
        if (map.kind != SyntaxKind::Map && map.kind != SyntaxKind::Null) {
            return notAMap(node);
        }
        for (std::size_t index = 0; index < map.children.size(); index += 2) {
            const SyntaxNode& key = *map.children[index];
            const ConfigField* field = schema_.find(joinedKey(group, key.text));
            if (!field || field->group() != group) {
                return errorOn(key, unknownKeyFault(schema_, group, key.text));
            }
            lines_.emplace(joinedKey(address_, field->key), key.line);
            if (Status read = readField(*field, key, *map.children[index + 1]); !read) {
                return read;
            }
        }
        for (const ConfigField& field : schema_.fields) {
            if (field.required && field.key != field.action && field.group() == group &&
                map.indexOfKey(field.name()) == map.children.size()) {
                return errorOn(heading, Text("yaml.missing_key", "{key} is missing.").with("key", field.key));
            }
        }
        return Done{};
    }

    Status readField(const ConfigField& field, const SyntaxNode& key, const SyntaxNode& node) {
        if (node.resolved().kind == SyntaxKind::Null && mayBeEmpty(field)) {
            return Done{};
        }
        if (!field.action.empty() && !action_.empty() && field.action != action_) {
            return errorOn(key, Text("yaml.two_actions", "A step does one thing, but {key} does not go with {other}.")
                                    .with("key", field.key)
                                    .with("other", action_));
        }
        action_ = field.action.empty() ? action_ : field.action;
        if (field.type == ConfigType::Objects) {
            return readObjects(field, node);
        }
        if (field.type == ConfigType::Group) {
            field.set(object_, true);
            return readGroup(field.key, node, key);
        }
        const Result<ConfigValue> value = valueFrom(field, node.resolved());
        if (!value) {
            return Error{value.error().cause, "", value.error().line > 0 ? value.error().line : node.line};
        }
        field.set(object_, *value);
        if (field.key == extraKey) {
            const auto& entries = node.resolved().children;
            for (std::size_t index = 0; index < entries.size(); index += 2) {
                lines_.emplace(joinedKey(joinedKey(address_, field.key), entries[index]->text), entries[index]->line);
            }
        }
        return Done{};
    }

    [[nodiscard]] Status checkOneAction(const SyntaxNode& node) const {
        NameList actions;
        for (const ConfigField& field : schema_.fields) {
            if (field.key == field.action) {
                actions.push_back(field.key);
            }
        }
        if (actions.empty() || node.resolved().indexOfKey(action_) < node.resolved().children.size()) {
            return Done{};
        }
        return errorOn(node, Text("yaml.no_action", "This step does nothing. Give it one of: {actions}.")
                                 .with("actions", commaSeparated(actions)));
    }

    const Schema& schema_;
    void* object_;
    std::string address_;
    LinesByAddress& lines_;
    std::string_view action_;
};

} // namespace

Status readObject(const SyntaxTree& tree, const Schema& schema, void* object, LinesByAddress& lines) {
    ObjectReader reader(schema, object, "", lines);
    const bool bareList = tree.root().kind == SyntaxKind::List && schema.fields.size() == 1 &&
                          schema.fields.front().type == ConfigType::Objects;
    const Status read =
        bareList ? reader.readObjects(schema.fields.front(), tree.root()) : reader.readWhole(tree.root());
    return read ? read : withFullWidthHint(read.error(), tree.text, false);
}

} // namespace waygate
