#include "app/cli/learn_output.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

void writeNameMap(JsonWriter& json, std::string_view name, const NameMap& pairs) {
    json.key(name).beginObject();
    for (const auto& [key, value] : pairs) {
        json.member(key, value);
    }
    json.endObject();
}

void writeConstantValue(JsonWriter& json, std::string_view name, const ConfigValue& value) {
    std::visit(
        [&]<class Value>(const Value& held) {
            if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, IntegerList>) {
                json.member(name, held);
            } else {
                json.key(name).null();
            }
        },
        value);
}

void writeLearnedConstants(JsonWriter& json, std::string_view name, const Learning& learning, bool applied) {
    json.breakLine().key(name).beginArray();
    for (const LearnedConstant& constant : learning.constants) {
        if (constant.applied() == applied) {
            json.breakLine().beginObject().member("key", constant.field->key).member("name", constant.name);
            writeConstantValue(json, "value", constant.value);
            writeConstantValue(json, "project_value", constant.projectValue);
            json.member("file", constant.place.file).member("line", constant.place.line);
            json.memberOrNull("reason", constant.doubt.words(qtTranslator())).endObject();
        }
    }
    json.endArray();
}

/// Prints its heading before the first entry, so that an empty section does not show.
class LearnedSection {
public:
    LearnedSection(const Console& console, Text heading) : console_(console), heading_(heading) {}
    ~LearnedSection() { console_.print(begun_ ? "\n" : ""); }
    LearnedSection(const LearnedSection&) = delete;
    LearnedSection& operator=(const LearnedSection&) = delete;

    void add(const std::string& title, const SourcePlace& place, const std::vector<std::string>& details) {
        if (!std::exchange(begun_, true)) {
            console_.say(heading_);
        }
        console_.print("  " + harmlessText(place.file.empty() ? title : title + "  " + place.text()) + "\n");
        for (const std::string& detail : details) {
            console_.print(detail.empty() ? "" : "      " + harmlessText(detail) + "\n");
        }
    }

private:
    const Console& console_;
    Text heading_;
    bool begun_ = false;
};

void printLearnedRules(const Console& console, const Learning& learning, bool applied) {
    LearnedSection section(console, applied ? Text("learn.heading.rules", "Log rules:")
                                            : Text("learn.heading.doubtful",
                                                   "Not applied. To take one, add --write --confirm FILE:LINE:"));
    for (const LearnedRule& each : learning.rules) {
        if (each.applied() == applied) {
            std::string title = std::string(specOf(each.kind).name) + "  \"" + std::string(each.prefix()) + "\"";
            for (const NameMap* pairs : {&each.rule.fields, &each.rule.when, &each.rule.owners}) {
                title += pairs->empty() ? "" : " {" + pairsText(*pairs) + "}";
            }
            section.add(title, each.place, {each.reason().words(qtTranslator())});
        }
    }
}

void printLearnedConstants(const Console& console, const Learning& learning) {
    LearnedSection section(console, Text("learn.heading.constants", "Constants:"));
    for (const LearnedConstant& each : learning.constants) {
        const Message title = Text("learn.constant", "{key}  {name} = {value} (project: {project})")
                                  .with("key", each.field->key)
                                  .with("name", each.name)
                                  .with("value", each.canBeTaken() ? formatValue(*each.field, each.value) : "?")
                                  .with("project", formatValue(*each.field, each.projectValue));
        const Message doubt =
            each.applied() ? Message()
                           : Text("learn.constant.not_applied", "Not applied. {doubt}").with("doubt", each.doubt);
        section.add(title.words(qtTranslator()), each.place, {doubt.words(qtTranslator())});
    }
}

} // namespace

void writeLearning(JsonWriter& json, const Learning& learning) {
    json.breakLine()
        .key("learned")
        .beginObject()
        .member("files", learning.files)
        .member("log_calls", learning.logCalls)
        .member("weighed_log_calls", learning.weighedLogCalls);
    json.breakLine().key("rules").beginArray();
    for (const LearnedRule& each : learning.rules) {
        json.breakLine().beginObject().member("event", specOf(each.kind).name).member("prefix", each.prefix());
        writeNameMap(json, "fields", each.rule.fields);
        writeNameMap(json, "when", each.rule.when);
        writeNameMap(json, "owners", each.rule.owners);
        json.member("applied", each.applied()).member("file", each.place.file).member("line", each.place.line);
        json.member("reason", each.reason().words(qtTranslator())).endObject();
    }
    json.endArray();
    writeLearnedConstants(json, "constants", learning, true);
    writeLearnedConstants(json, "doubtful_constants", learning, false);
    json.breakLine().key("silent").beginArray();
    for (const SilentEvent& each : learning.silent) {
        json.value(specOf(each.kind).name);
    }
    json.endArray().breakLine().key("lines_to_add").beginArray();
    for (const SilentEvent& each : learning.silent) {
        json.breakLine().beginObject().member("event", specOf(each.kind).name).member("code", each.lineToAdd);
        json.member("where", each.where.words(qtTranslator())).memberOrNull("file", each.place.file);
        json.member("line", each.place.line > 0 ? std::optional(each.place.line) : std::nullopt).endObject();
    }
    json.endArray().endObject();
}

void printLearning(const Console& console, const Learning& learning) {
    printLearnedRules(console, learning, true);
    printLearnedRules(console, learning, false);
    printLearnedConstants(console, learning);
    LearnedSection section(
        console, Text("learn.heading.silent", "A verdict needs these events, and no line was found for them:"));
    for (const SilentEvent& each : learning.silent) {
        section.add(std::string(specOf(each.kind).name), each.place,
                    {each.where.words(qtTranslator()), each.lineToAdd});
    }
}

} // namespace waygate
