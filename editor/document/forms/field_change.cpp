#include "editor/document/forms/field_change.h"

#include "editor/base/translation.h"
#include "editor/session/model/terms.h"

#include <set>

namespace waygate {
namespace {

FieldChoice namedChoice(std::string_view name) {
    return {Text("author.choice", "{name}").with("name", name), std::string(name)};
}

} // namespace

Status applyChanges(const Schema& schema, void* object, std::span<const FieldChange> changes) {
    Status status = Done{};
    for (const FieldChange& change : changes) {
        const Result<const ConfigField*> field = status ? schema.field(change.key) : status.error();
        status = field ? assignValue(**field, object, change.rewrite((*field)->get(object))) : field.error();
    }
    return status;
}

std::vector<FieldChoice> choicesOf(const ConfigField& field, const Project* project) {
    std::vector<FieldChoice> choices;
    if (field.optional && field.group().ends_with("show_info")) {
        choices.push_back(
            {Text("author.choice_default", "default ({name})").with("name", termFor(field.choices.front())), Absent{}});
    } else if (field.optional && (field.type == ConfigType::Choice || field.type == ConfigType::Flag)) {
        choices.push_back({defaultText, Absent{}});
    }
    if (field.optional && field.type == ConfigType::Flag) {
        choices.insert(choices.end(), {{namedChoice("true").text, true}, {namedChoice("false").text, false}});
    } else if (field.type == ConfigType::Choice) {
        for (const std::string& name : field.choices) {
            choices.push_back({namedChoice(termWithName(name, qtTranslator())).text, name});
        }
    } else if (project && field.refers == Refers::Level) {
        choices.push_back({field.key == "target.level"    ? Text("author.choice_own_level", "the node's own")
                           : field.key == "default_level" ? Text("author.choice_first_level", "the first")
                                                          : Text("author.choice_no_level", "an empty world"),
                           std::string()});
        std::ranges::transform(project->levels, std::back_inserter(choices), namedChoice, &Level::id);
    } else if (project && field.refers == Refers::Reason) {
        choices.push_back({Text("author.choice_kinds_reason", "default for its kind"), std::string()});
        std::ranges::transform(project->reasons, std::back_inserter(choices), namedChoice, &Reason::name);
    } else if (project && field.refers == Refers::Rule) {
        std::set<int> ids{0};
        std::ranges::transform(project->rebornRules, std::inserter(ids, ids.end()), &RebornRule::id);
        for (const int id : ids) {
            const Text text = rebornLocationOf(*project, id) == RebornLocation::Server
                                  ? Text("author.rule_server", "{id}: the server's point")
                                  : Text("author.rule_recorded", "{id}: the recorded point");
            choices.push_back({text.with("id", id), std::int64_t{id}});
        }
    }
    return choices;
}

} // namespace waygate
