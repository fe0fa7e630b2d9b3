#include "tests/editor/document/untidy_yaml.h"

namespace waygate::test {

using Shape = ValueNode::Shape;

std::string UntidyYaml::write(const ValueNode& root) {
    std::string text = linesAbove(0);
    text += oneIn(8) ? "---\n" : "";
    text += oneIn(6) ? flow(root, 0) + "\n" : blockEntries(root, 0);
    return text + linesAbove(0);
}

std::string UntidyYaml::comment() {
    std::string text = "# 注释: [" + std::to_string(comments_.size()) + "], it's \"so\"";
    comments_[text] = owner_;
    return text;
}

std::string UntidyYaml::lineEnd() {
    return oneIn(4) ? "   " + comment() + "\n" : "\n";
}

std::string UntidyYaml::linesAbove(std::size_t column) {
    std::string lines = oneIn(5) ? "\n" : "";
    return oneIn(5) ? lines.append(column, ' ') + comment() + "\n" : lines;
}

std::string UntidyYaml::flow(const ValueNode& node, std::size_t column) {
    if (node.shape == Shape::Scalar) {
        return node.isWords ? quotedText(node.text, "\0\0'\""[random_() % 4]) : node.text;
    }
    const std::string plain = flowText(node);
    if (anchors_.contains(plain) && oneIn(2)) {
        return "*" + anchors_[plain];
    }
    const bool broken = oneIn(6);
    std::string text = node.shape == Shape::Map ? "{" : "[";
    bool first = true;
    for (const ValueNode& child : node.children) {
        if (child.implied && (!child.children.empty() || !oneIn(6))) {
            continue;
        }
        text += std::exchange(first, false) ? "" : ", ";
        text += broken ? lineEnd() + std::string(column + 2, ' ') : "";
        const std::string outer = owner_;
        owner_ = node.shape == Shape::Objects ? node.key + "/" + child.key : owner_;
        text += (node.shape == Shape::Map ? child.key + ": " : "") + flow(child, column + 2);
        owner_ = outer;
    }
    text += broken && !first && oneIn(2) ? "," : "";
    text += node.shape == Shape::Map ? "}" : "]";
    if (!anchors_.contains(plain) && node.shape != Shape::Objects && oneIn(3)) {
        const std::string name = "a" + std::to_string(anchors_.size());
        anchors_[plain] = name;
        return "&" + name + " " + text;
    }
    return text;
}

std::string UntidyYaml::blockEntries(const ValueNode& map, std::size_t column) {
    std::string text;
    for (const ValueNode& entry : map.children) {
        if (entry.implied && (!entry.children.empty() || !oneIn(6))) {
            continue;
        }
        text += text.empty() ? "" : linesAbove(column);
        text.append(column, ' ').append(entry.key).append(":");
        const bool hasLines = !std::ranges::all_of(entry.children, &ValueNode::implied);
        if (!hasLines || random_() % 8 < (entry.shape == Shape::Objects ? 1U : entry.shape == Shape::Map ? 4U : 7U)) {
            text += " " + flow(entry, column);
            text += lineEnd();
            continue;
        }
        text += lineEnd();
        text += entry.shape == Shape::Map ? blockEntries(entry, column + indent_)
                                          : blockItems(entry, column + (oneIn(2) ? 0 : indent_));
    }
    return text;
}

std::string UntidyYaml::blockItems(const ValueNode& list, std::size_t column) {
    std::string text;
    const std::string outer = owner_;
    for (const ValueNode& item : list.children) {
        text += linesAbove(column);
        owner_ = list.shape == Shape::Objects ? list.key + "/" + item.key : owner_;
        text.append(column, ' ').append("- ");
        if (item.shape == Shape::Map && oneIn(2)) {
            text += blockEntries(item, column + 2).substr(column + 2);
        } else {
            text += flow(item, column + 2);
            text += lineEnd();
        }
        owner_ = outer;
    }
    return text;
}

} // namespace waygate::test
