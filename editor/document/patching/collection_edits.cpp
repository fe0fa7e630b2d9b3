#include "editor/document/patching/collection_edits.h"

#include <algorithm>

namespace waygate {
namespace {

using Fate = CollectionPlan::Fate;

class BlockEditor {
public:
    BlockEditor(const CollectionPlan& plan, TextEdits& edits)
        : plan_(plan), edits_(edits), column_(edits.columnOf(plan.items.front().span.begin)) {}

    void run(bool isList) {
        const bool spaced = isList && plan_.items.size() > 1 && hasBlankLineBetween(plan_.items[0], plan_.items[1]);
        for (const CollectionPlan::Addition& addition : plan_.additions) {
            if (addition.after || sharesLineWithDash(plan_.items.front())) {
                edits_.insert(endOf(plan_.items[addition.after.value_or(0)]), (spaced ? "\n" : "") + addition.text);
            } else {
                edits_.insert(front(), addition.text + (spaced && plan_.keepsAny() ? "\n" : ""));
            }
        }
        for (const CollectionPlan::Item& item : plan_.items) {
            if (item.fate != Fate::Kept) {
                remove(item, spaced);
            }
        }
    }

private:
    [[nodiscard]] bool sharesLineWithDash(const CollectionPlan::Item& item) const {
        return edits_.text().find_first_not_of(' ', edits_.lineStart(item.span.begin)) < item.span.begin;
    }

    [[nodiscard]] bool hasBlankLineBetween(const CollectionPlan::Item& first,
                                           const CollectionPlan::Item& second) const {
        const std::size_t next = endOf(first);
        return next < second.span.begin && edits_.lineAround(next).empty();
    }

    /// After the item's last line, and after the comments that are indented under it.
    [[nodiscard]] std::size_t endOf(const CollectionPlan::Item& item) const {
        std::size_t end = edits_.lineEnd(item.span.end);
        while (end < edits_.text().size() && edits_.lineAround(end).starts_with('#') &&
               edits_.text().find('#', end) - end > column_) {
            end = edits_.lineEnd(end);
        }
        return end;
    }

    /// Above the first item and the comments on it, unless those head the whole file.
    [[nodiscard]] std::size_t front() const {
        const std::size_t first = edits_.lineStart(plan_.items.front().span.begin);
        std::size_t above = first;
        while (above > 0 && edits_.lineAround(above - 1).starts_with('#')) {
            above = edits_.lineStart(above - 1);
        }
        return above == 0 ? first : above;
    }

    void remove(const CollectionPlan::Item& item, bool spaced) {
        TextSpan lines{edits_.lineStart(item.span.begin),
                       edits_.lineEnd(item.fate == Fate::HeadingRemoved ? item.span.begin : item.span.end)};
        std::string left;
        if (sharesLineWithDash(item)) {
            lines.begin = item.span.begin;
            left = TextEdits::swallowSpaces;
        }
        if (item.fate != Fate::RemovedWhole) {
            for (const std::string& comment : edits_.commentsIn(lines)) {
                left.append(column_, ' ').append(comment).append("\n");
            }
        } else if (spaced && &item != &plan_.items.front() && edits_.lineAround(lines.begin - 1).empty()) {
            lines.begin = edits_.lineStart(lines.begin - 1);
        }
        edits_.replace(lines, left);
    }

    const CollectionPlan& plan_;
    TextEdits& edits_;
    std::size_t column_;
};

class FlowEditor {
public:
    FlowEditor(const CollectionPlan& plan, TextSpan brackets, TextEdits& edits)
        : plan_(plan), inside_{brackets.begin + 1, brackets.end - 1}, edits_(edits) {}

    void run() {
        const std::string between = separator();
        std::string front;
        for (const CollectionPlan::Addition& addition : plan_.additions) {
            if (addition.after) {
                edits_.insert(plan_.items[*addition.after].span.end, between + addition.text);
            } else {
                front += (front.empty() ? "" : between) + addition.text;
            }
        }
        if (!front.empty()) {
            edits_.insert(plan_.items.empty() ? inside_.begin : plan_.items.front().span.begin,
                          front + (plan_.keepsAny() ? between : ""));
        }
        bool keptBefore = false;
        for (std::size_t index = 0; index < plan_.items.size(); ++index) {
            if (plan_.items[index].fate == Fate::Kept) {
                keptBefore = true;
            } else {
                remove(index, keptBefore);
            }
        }
    }

private:
    /// Where the items stand on lines of their own, a new one does too.
    [[nodiscard]] std::string separator() const {
        if (plan_.items.empty()) {
            return ", ";
        }
        const std::size_t last = plan_.items.back().span.begin;
        const std::size_t before = edits_.text().find_last_not_of(" \t", last - 1);
        return edits_.text()[before] == '\n' ? "," + edits_.text().substr(before, last - before) : ", ";
    }

    /// Takes one comma with the item: the one before it, or for the leading items the one after.
    void remove(std::size_t index, bool keptBefore) {
        const CollectionPlan::Item& item = plan_.items[index];
        const std::size_t next = index + 1 < plan_.items.size() ? plan_.items[index + 1].span.begin : inside_.end;
        const TextSpan gap =
            keptBefore ? TextSpan{plan_.items[index - 1].span.end, item.span.begin} : TextSpan{item.span.end, next};
        const TextSpan whole{std::min(gap.begin, item.span.begin), std::max(gap.end, item.span.end)};
        std::string left;
        for (const std::string& comment : edits_.commentsIn(item.fate == Fate::RemovedWhole ? gap : whole)) {
            left.append(" ").append(comment).append("\n").append(
                std::max<std::size_t>(edits_.columnOf(item.span.begin), 2), ' ');
        }
        edits_.replace(whole, left);
    }

    const CollectionPlan& plan_;
    TextSpan inside_;
    TextEdits& edits_;
};

} // namespace

bool CollectionPlan::keepsAny() const {
    return std::ranges::find(items, Fate::Kept, &Item::fate) != items.end();
}

CollectionPlan planFor(const SyntaxNode& collection) {
    CollectionPlan plan;
    const std::size_t stride = collection.kind == SyntaxNode::Kind::Map ? 2 : 1;
    for (std::size_t index = 0; index < collection.children.size(); index += stride) {
        plan.items.push_back({{collection.children[index]->lead, collection.children[index + stride - 1]->span.end}});
    }
    return plan;
}

void carryOut(const CollectionPlan& plan, const SyntaxNode& collection, TextEdits& edits) {
    if (collection.flow) {
        FlowEditor(plan, collection.span, edits).run();
    } else {
        BlockEditor(plan, edits).run(collection.kind == SyntaxNode::Kind::List);
    }
}

} // namespace waygate
