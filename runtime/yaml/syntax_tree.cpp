#include "runtime/yaml/syntax_tree.h"

#include "runtime/config/suggestions.h"
#include "runtime/yaml/text_cursor.h"
#include "runtime/yaml/text_faults.h"
#include "runtime/yaml/text_file.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace waygate {
namespace {

/// The only way to stop yaml-cpp from a handler. It never leaves this file.
struct Refusal {
    Error error;
};

constexpr Text unclosedQuote = Text("yaml.unclosed_quote", "The quote that opens on this line is not closed on it.");
constexpr Text unreadable =
    Text("yaml.unreadable", "This is not valid YAML. Check the brackets, commas and indentation.");

class TreeBuilder : public YAML::EventHandler {
public:
    using Kind = SyntaxNode::Kind;

    explicit TreeBuilder(SyntaxTree& tree) : tree_(tree), cursor_(tree.text, tree.comments) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {
        while (cursor_.ahead().starts_with('%')) {
            cursor_.skipBlanks();
            cursor_.takeLine();
        }
        cursor_.takeWord("---");
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        const bool isKey = expectsKey();
        SyntaxNode& node = begin(Kind::Null, "", anchor);
        for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
            const std::string_view next = cursor_.ahead();
            const std::string_view after = next.substr(std::min(word.size(), next.size()), 1);
            if (next.starts_with(word) && after.find_first_not_of(isKey ? " \t:" : " \t\r\n,]}") == after.npos) {
                beginContent(node);
                cursor_.take(word);
                node.text = word;
                break;
            }
        }
        finish(node, anchor, 1);
    }

    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        SyntaxNode& node = begin(Kind::Alias, "", 0);
        beginContent(node);
        cursor_.takeName();
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            refuse(Text("yaml.alias_cycle", "This alias stands inside the value that it names."), node.line);
        }
        node.target = found->second.node;
        finish(node, 0, found->second.weight);
    }

    void OnScalar(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        SyntaxNode& node = begin(Kind::Scalar, tag, anchor);
        beginContent(node);
        node.text = value;
        const char first = cursor_.rest().empty() ? ' ' : cursor_.rest().front();
        if (first == '"' || first == '\'') {
            takeQuoted(node);
        } else {
            node.plain = first != '|' && first != '>';
            if (!node.plain) {
                cursor_.takeLine();
            }
            if (!cursor_.takeLetters(value)) {
                refuse(unreadable, node.line);
            }
        }
        finish(node, anchor, 1 + value.size() / 16);
    }

    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(begin(Kind::List, tag, anchor), anchor, style == YAML::EmitterStyle::Flow ? "[" : "");
    }
    void OnSequenceEnd() override { close("]"); }

    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(begin(Kind::Map, tag, anchor), anchor, style == YAML::EmitterStyle::Flow ? "{" : "");
    }
    void OnMapEnd() override {
        checkKeys(*open_.back().node);
        close("}");
    }

    /// yaml-cpp ignores whatever follows the first document.
    void checkRest() {
        bool marked = false;
        while (cursor_.takeWord("...") || cursor_.takeWord("---")) {
            marked = true;
        }
        cursor_.skipBlanks();
        if (!cursor_.rest().empty()) {
            refuse(marked ? Text("yaml.second_document", "A second YAML document begins here. A file holds only one.")
                          : unreadable,
                   cursor_.line());
        }
    }

    [[nodiscard]] Error explain(const YAML::Exception& failure) const {
        if (failure.msg == YAML::ErrorMsg::EOF_IN_SCALAR || failure.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
            const std::size_t quote = tree_.text.find_first_of("\"'", cursor_.offset());
            return {unclosedQuote, "", lineAt(tree_.text, quote)};
        }
        const int line = std::clamp(failure.mark.line + 1, 1, lineAt(tree_.text, tree_.text.size() - 1));
        if (!open_.empty() && open_.back().node->flow) {
            return {Text("yaml.unclosed_bracket",
                         "The bracket that opens here is not closed, or a comma is missing by line {line}.")
                        .with("line", line),
                    "", open_.back().node->line};
        }
        return {Text("yaml.syntax", "This is not valid YAML ({detail}). Check the indentation, and put quotes around "
                                    "text that has a colon.")
                    .with("detail", excerptOf(failure.msg)),
                "", line};
    }

private:
    struct Weighed {
        SyntaxNode* node;
        std::size_t weight; ///< of an open node: the total when it opened
        YAML::anchor_t anchor;
    };

    [[noreturn]] static void refuse(Message cause, int line) { throw Refusal{{std::move(cause), "", line}}; }

    [[nodiscard]] bool expectsKey() const {
        return !open_.empty() && open_.back().node->kind == Kind::Map && open_.back().node->children.size() % 2 == 0;
    }

    /// Moves past the dash, colon or comma before a node, and past its anchor.
    SyntaxNode& begin(Kind kind, const std::string& tag, YAML::anchor_t anchor) {
        SyntaxNode& node = *tree_.nodes.emplace_back(std::make_unique<SyntaxNode>());
        node.kind = kind;
        node.lead = std::string::npos;
        if (!open_.empty()) {
            SyntaxNode& parent = *open_.back().node;
            if (parent.kind == Kind::Map && !expectsKey()) {
                cursor_.take(":");
            } else if (parent.flow) {
                cursor_.take(",");
            } else if (parent.kind == Kind::List && cursor_.take("-")) {
                node.lead = cursor_.offset() - 1;
            }
            if (expectsKey()) {
                cursor_.takeWord("?");
            }
            parent.children.push_back(&node);
        }
        if (tag.size() > 1) {
            cursor_.skipBlanks();
            refuse(Text("yaml.tag",
                        "Tags such as {tag} are not supported. Put the text in quotes if it is meant as a value.")
                       .with("tag", excerptOf(tag)),
                   cursor_.line());
        }
        if (anchor != 0) {
            cursor_.skipBlanks();
            node.lead = std::min(node.lead, cursor_.offset());
            cursor_.takeName();
        }
        node.span.begin = cursor_.offset();
        node.line = cursor_.line();
        return node;
    }

    void beginContent(SyntaxNode& node) {
        cursor_.skipBlanks();
        node.span.begin = cursor_.offset();
        node.line = cursor_.line();
    }

    void finish(SyntaxNode& node, YAML::anchor_t anchor, std::size_t addedWeight, std::size_t innerWeight = 0) {
        node.span.end = cursor_.offset();
        node.lead = std::min(node.lead, node.span.begin);
        weight_ += addedWeight;
        if (weight_ > mostYamlValues) {
            refuse(anchors_.empty() ? tooManyValuesMessage()
                                    : Text("yaml.too_many_values",
                                           "With its aliases expanded, the file passes the limit of {limit} values.")
                                          .with("limit", mostYamlValues),
                   node.line);
        }
        if (anchor != 0) {
            anchors_[anchor] = {&node, addedWeight + innerWeight, anchor};
        }
    }

    /// A quote that was left open runs on to the next one, or to the end of the file.
    void takeQuoted(const SyntaxNode& node) {
        if (!cursor_.takeQuoted()) {
            refuse(unclosedQuote, node.line);
        }
        if (cursor_.line() == node.line || open_.empty()) {
            return;
        }
        const auto columnOf = [&](std::size_t offset) { return offset - (tree_.text.rfind('\n', offset) + 1); };
        const std::size_t lastLine = tree_.text.rfind('\n', cursor_.offset() - 1) + 1;
        const SyntaxNode& parent = *open_.back().node;
        const bool outdented =
            !parent.flow && columnOf(tree_.text.find_first_not_of(' ', lastLine)) <= columnOf(parent.span.begin);
        if (outdented || cursor_.rest().substr(0, 1).find_first_not_of(" \t\r\n,]}") == 0) {
            refuse(unclosedQuote, node.line);
        }
    }

    void open(SyntaxNode& node, YAML::anchor_t anchor, std::string_view bracket) {
        beginContent(node);
        node.flow = !bracket.empty();
        if (node.flow && !cursor_.take(bracket)) {
            refuse(Text("yaml.pair_in_list",
                        "A list holds a \"key: value\" pair here. Put it in braces, or the text in quotes."),
                   node.line);
        }
        open_.push_back({&node, weight_, anchor});
        if (open_.size() > deepestYamlNesting) {
            refuse(tooDeepMessage(), node.line);
        }
    }

    void close(std::string_view bracket) {
        const Weighed closed = open_.back();
        open_.pop_back();
        if (closed.node->flow) {
            cursor_.take(",");
            if (!cursor_.take(bracket)) {
                refuse(unreadable, cursor_.line());
            }
        }
        finish(*closed.node, closed.anchor, 1, weight_ - closed.weight);
    }

    static void checkKeys(const SyntaxNode& map) {
        std::map<std::string_view, int> lines;
        for (std::size_t index = 0; index < map.children.size(); index += 2) {
            const SyntaxNode& key = *map.children[index];
            if (key.kind != Kind::Scalar && key.text.empty()) {
                refuse(Text("yaml.bad_key", "A key is missing here, or is not plain text."), key.line);
            }
            if (key.plain && key.text == "<<") {
                refuse(Text("yaml.merge_key",
                            "Merging with << is not supported. Write the keys out, or use an alias for a whole value."),
                       key.line);
            }
            if (const auto [first, added] = lines.emplace(key.text, key.line); !added) {
                refuse(Text("yaml.duplicate_key", "Duplicate key \"{key}\": it already stands on line {line}.")
                           .with("key", excerptOf(key.text))
                           .with("line", first->second),
                       key.line);
            }
        }
    }

    SyntaxTree& tree_;
    TextCursor cursor_;
    std::vector<Weighed> open_;
    std::map<YAML::anchor_t, Weighed> anchors_;
    std::size_t weight_ = 0;
};

} // namespace

std::size_t SyntaxNode::indexOfKey(std::string_view key) const {
    std::size_t index = 0;
    while (index < children.size() && children[index]->text != key) {
        index += 2;
    }
    return std::min(index, children.size());
}

Result<SyntaxTree> parseYaml(std::string text) {
    if (const Status checked = checkYamlText(text); !checked) {
        return checked.error();
    }
    SyntaxTree tree{std::move(text)};
    TreeBuilder builder(tree);
    try {
        std::istringstream stream(tree.text);
        YAML::Parser parser(stream);
        if (!parser.HandleNextDocument(builder)) {
            tree.nodes.push_back(std::make_unique<SyntaxNode>());
        }
        builder.checkRest();
    } catch (const Refusal& refusal) {
        return withFullWidthHint(refusal.error, tree.text, false);
    } catch (const YAML::Exception& failure) {
        return withFullWidthHint(builder.explain(failure), tree.text, true);
    } catch (const std::bad_alloc&) {
        return Error{Text("yaml.out_of_memory", "There is not enough memory to read the file.")};
    }
    return tree;
}

Result<SyntaxTree> parseYamlBytes(std::string_view bytes) {
    Result<std::string> text = decodeText(bytes);
    return text ? parseYaml(*std::move(text)) : text.error();
}

} // namespace waygate
