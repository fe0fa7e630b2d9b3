#include "editor/document/patching/yaml_patch.h"

#include "editor/document/patching/collection_edits.h"
#include "runtime/config/suggestions.h"

#include <algorithm>
#include <set>
#include <utility>

namespace waygate {
namespace {

using Kind = SyntaxNode::Kind;
using Shape = ValueNode::Shape;
using ItemFate = CollectionPlan::Fate;

bool isBlock(const SyntaxNode& node) {
    return !node.flow && (node.kind == Kind::Map || node.kind == Kind::List);
}

/// What an alias stands for, on one line.
std::string expandedText(const SyntaxNode& given) {
    const SyntaxNode& node = given.resolved();
    if (node.kind == Kind::Null || node.kind == Kind::Scalar) {
        const bool bare = node.plain && node.text.find_first_of(",[]{}:?\n") == std::string::npos;
        return node.kind == Kind::Null ? "null" : bare ? node.text : quotedText(node.text, '"');
    }
    NameList parts;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const std::string key = node.kind == Kind::Map ? expandedText(*node.children[index++]) + ": " : "";
        parts.push_back(key + expandedText(*node.children[index]));
    }
    return node.kind == Kind::Map ? "{" + commaSeparated(parts) + "}" : "[" + commaSeparated(parts) + "]";
}

/// The indents of the first nested map and list that the text has.
BlockLayout layoutOf(const SyntaxTree& tree, const TextEdits& edits) {
    BlockLayout layout;
    for (std::size_t remaining = tree.nodes.size(); remaining > 0; --remaining) {
        const SyntaxNode& map = *tree.nodes[remaining - 1];
        for (std::size_t index = 1; map.kind == Kind::Map && index < map.children.size(); index += 2) {
            if (const SyntaxNode& value = *map.children[index]; isBlock(value)) {
                const std::size_t indent = edits.columnOf(value.span.begin) - edits.columnOf(map.span.begin);
                (value.kind == Kind::Map ? layout.indent : layout.listIndent) = std::min<std::size_t>(indent, 8);
            }
        }
    }
    return layout;
}

class Patcher {
public:
    Patcher(const SyntaxTree& tree, const EarlierId& earlierId)
        : tree_(tree), earlierId_(earlierId), edits_(tree), layout_(layoutOf(tree, edits_)) {
        const SyntaxNode& root = tree.root();
        json_ = root.flow &&
                std::ranges::any_of(tree.nodes,
                                    [](const auto& node) { return node->kind == Kind::Scalar && !node->plain; }) &&
                (root.children.empty() || !root.children.front()->plain);
    }

    std::string patched(const ValueNode& before, const ValueNode& after) {
        const SyntaxNode& root = tree_.root();
        if (root.kind == Kind::Null) {
            edits_.replace(root.span, "");
            edits_.insert(tree_.text.size(), documentText(after));
        } else if (after.shape == Shape::Map) {
            carryOut(planMap(root, before, after), root, edits_);
        } else {
            carryOut(planList(root, before, after), root, edits_);
        }
        return edits_.takeAll();
    }

    /// The original text with those aliases written out that patched() has found in its way; none if there are none.
    std::optional<std::string> withAliasesExpanded() {
        bool any = false;
        for (const auto& node : tree_.nodes) {
            if (node->target && (disturbed_.contains(node.get()) || disturbed_.contains(node->target))) {
                edits_.replace(node->span, expandedText(*node));
                any = true;
            }
        }
        return any ? std::optional(edits_.takeAll()) : std::nullopt;
    }

private:
    void disturbAll(const SyntaxNode& node) {
        disturbed_.insert(&node);
        for (const SyntaxNode* child : node.children) {
            disturbAll(*child);
        }
    }

    [[nodiscard]] BlockLayout layoutAt(const SyntaxNode& node) const {
        return {edits_.columnOf(node.span.begin), layout_.indent, layout_.listIndent};
    }

    static bool fits(const SyntaxNode& node, const ValueNode& value) {
        return value.shape != Shape::Scalar && node.kind == (value.shape == Shape::Map ? Kind::Map : Kind::List);
    }

    CollectionPlan planCollection(const SyntaxNode& node, const ValueNode& before, const ValueNode& after) {
        disturbed_.insert(&node);
        return node.kind == Kind::Map ? planMap(node, before, after) : planList(node, before, after);
    }

    void finishCollection(const SyntaxNode& node, const CollectionPlan& plan) {
        carryOut(plan, node, edits_);
        if (plan.endsEmpty() && !node.flow) {
            // With its lines gone, nothing else would say that the collection is still there.
            const std::string indent(edits_.columnOf(node.span.begin) + 2, ' ');
            edits_.insert(edits_.lineEnd(node.span.end), indent + (node.kind == Kind::Map ? "{}\n" : "[]\n"));
        }
    }

    void patchValue(const SyntaxNode& node, const ValueNode& before, const ValueNode& after) {
        if (before != after && fits(node, after)) {
            finishCollection(node, planCollection(node, before, after));
        } else if (before != after) {
            replaceValue(node, after);
        }
    }

    void replaceValue(const SyntaxNode& node, const ValueNode& after) {
        disturbAll(node);
        const bool empty = node.span.begin == node.span.end;
        const char first = empty ? ' ' : tree_.text[node.span.begin];
        const bool keepsQuotes = after.isWords && (first == '"' || first == '\'');
        std::string text = (empty ? " " : "") + (keepsQuotes ? quotedText(after.text, first) : flowText(after, json_));
        for (const std::string& comment : edits_.commentsIn(node.span)) {
            text += " " + comment;
        }
        edits_.replace(node.span, text);
    }

    /// `nodes: []` and `nodes:` grow into a block list.
    void fillEmptyList(const SyntaxNode& key, const SyntaxNode& value, const ValueNode& after) {
        disturbAll(value);
        edits_.replace({tree_.text.find_last_not_of(' ', value.span.begin - 1) + 1, value.span.end}, "");
        const std::string lines = entryLines(after, layoutAt(key), false);
        edits_.insert(edits_.lineEnd(value.span.end), lines.substr(lines.find('\n') + 1));
    }

    ItemFate patchEntry(const SyntaxNode& map, std::size_t keyIndex, const ValueNode* before, const ValueNode* after) {
        const SyntaxNode& key = *map.children[keyIndex];
        const SyntaxNode& value = *map.children[keyIndex + 1];
        if (before && after ? *before == *after : before == after) {
            return ItemFate::Kept;
        }
        const bool startsList = after && after->shape == Shape::Objects && !map.flow && !value.target &&
                                value.children.empty() && edits_.commentsIn(value.span).empty();
        if (startsList) {
            fillEmptyList(key, value, *after);
            return ItemFate::Kept;
        }
        if (after && before && after->shape != Shape::List && fits(value, *after)) {
            const CollectionPlan plan = planCollection(value, *before, *after);
            if (!plan.endsEmpty() || !after->implied) {
                finishCollection(value, plan);
                return ItemFate::Kept;
            }
            if (!value.flow) {
                carryOut(plan, value, edits_);
                return ItemFate::HeadingRemoved;
            }
        }
        // A value that is back at its default goes, unless somebody has explained it.
        const bool explained = !map.flow && after && (after->shape == Shape::Scalar || after->shape == Shape::List) &&
                               !edits_.commentsIn({key.lead, edits_.lineEnd(value.span.end)}).empty();
        if (!after || (after->implied && !explained)) {
            disturbAll(key);
            disturbAll(value);
            return ItemFate::Removed;
        }
        if (before) {
            patchValue(value, *before, *after);
        } else {
            replaceValue(value, *after);
        }
        return ItemFate::Kept;
    }

    CollectionPlan planMap(const SyntaxNode& map, const ValueNode& before, const ValueNode& after) {
        CollectionPlan plan = planFor(map);
        for (std::size_t index = 0; index < plan.items.size(); ++index) {
            const std::string& key = map.children[2 * index]->text;
            plan.items[index].fate = patchEntry(map, 2 * index, before.find(key), after.find(key));
        }
        std::optional<std::size_t> previous;
        for (const ValueNode& entry : after.children) {
            const std::size_t index = map.indexOfKey(entry.key) / 2;
            const ValueNode* earlier = before.find(entry.key);
            if (index < plan.items.size()) {
                previous = plan.items[index].fate == ItemFate::Kept ? index : previous;
            } else if (!entry.implied && (!earlier || *earlier != entry)) {
                plan.additions.push_back(
                    {previous, map.flow ? quotedText(entry.key, json_ ? '"' : 0) + ": " + flowText(entry, json_)
                                        : entryLines(entry, layoutAt(map), &map == &tree_.root())});
            }
        }
        return plan;
    }

    /// The item's own text, with its changes, to stand elsewhere in its list.
    std::string movedText(const SyntaxNode& list, std::size_t index, const ValueNode& before, const ValueNode& after) {
        const SyntaxNode& item = *list.children[index];
        TextEdits others = std::exchange(edits_, TextEdits(tree_));
        patchValue(item, before, after);
        std::string text =
            edits_.take(list.flow ? TextSpan{item.lead, item.span.end}
                                  : TextSpan{edits_.lineStart(item.lead), edits_.lineEnd(item.span.end)});
        // What was added below the comments that follow the item.
        text += edits_.takeInsertions();
        edits_ = std::move(others);
        return text;
    }

    CollectionPlan planList(const SyntaxNode& list, const ValueNode& before, const ValueNode& after) {
        CollectionPlan plan = planFor(list);
        for (CollectionPlan::Item& item : plan.items) {
            item.fate = after.shape == Shape::Objects ? ItemFate::RemovedWhole : ItemFate::Removed;
        }
        std::optional<std::size_t> previous;
        const std::vector<ItemMatch> matches = matchItems(before, after, earlierId_);
        for (std::size_t index = 0; index < matches.size(); ++index) {
            const ValueNode& item = after.children[index];
            const auto [earlier, moved] = matches[index];
            if (!earlier) {
                plan.additions.push_back(
                    {previous, list.flow
                                   ? flowText(item, json_)
                                   : itemLines(item, layoutAt(list), isBlock(*list.children[previous.value_or(0)]))});
            } else if (moved) {
                plan.additions.push_back({previous, movedText(list, *earlier, before.children[*earlier], item)});
                plan.items[*earlier].fate = ItemFate::RemovedWhole;
            } else {
                patchValue(*list.children[*earlier], before.children[*earlier], item);
                plan.items[*earlier].fate = ItemFate::Kept;
                previous = earlier;
            }
        }
        for (std::size_t index = 0; index < plan.items.size(); ++index) {
            if (plan.items[index].fate != ItemFate::Kept) {
                disturbAll(*list.children[index]);
            }
        }
        return plan;
    }

    const SyntaxTree& tree_;
    const EarlierId& earlierId_;
    TextEdits edits_;
    BlockLayout layout_;
    bool json_ = false;
    std::set<const SyntaxNode*> disturbed_; ///< changed, moved or removed
};

} // namespace

Result<std::string> patchYaml(const SyntaxTree& tree, const ValueNode& before, const ValueNode& after,
                              const EarlierId& earlierId) {
    Patcher patcher(tree, earlierId);
    std::string patched = patcher.patched(before, after);
    std::optional<std::string> expanded = patcher.withAliasesExpanded();
    if (!expanded) {
        return patched;
    }
    const Result<SyntaxTree> again = parseYaml(*std::move(expanded));
    return again ? patchYaml(*again, before, after, earlierId) : again.error();
}

} // namespace waygate
