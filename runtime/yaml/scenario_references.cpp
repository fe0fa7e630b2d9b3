#include "runtime/base/paths.h"
#include "runtime/config/field_table.h"
#include "runtime/config/suggestions.h"
#include "runtime/yaml/project_loader.h"

namespace waygate {
namespace {

template <class Object>
void appendIds(NameList& ids, const std::vector<Object>& objects) {
    for (const Object& object : objects) {
        ids.push_back(object.id);
    }
}

/// What a scenario may name.
class KnownNames {
public:
    KnownNames(const Project& project, const Scenario& scenario) {
        appendIds(levels_, project.levels);
        for (const Level& level : project.levels) {
            appendIds(nodes_, level.nodes);
        }
        appendIds(players_, scenario.players);
        if (players_.empty()) {
            players_.emplace_back("a");
        }
    }

    [[nodiscard]] Message faultIn(Refers kind, const std::string& name) const {
        switch (kind) {
        case Refers::Level:
            return missing(name, levels_,
                           Text("scenario.no_level", "There is no level \"{name}\". The nearest is \"{nearest}\"."));
        case Refers::Node:
            return missing(
                name, nodes_,
                nodes_.empty()
                    ? Text("scenario.no_nodes", "There is no node \"{name}\": the project has none.")
                    : Text("scenario.no_node", "There is no node \"{name}\". The nearest is \"{nearest}\"."));
        case Refers::Player:
            return missing(
                name, players_,
                Text("scenario.no_player", "The scenario has no player \"{name}\". The nearest is \"{nearest}\"."));
        default: return {};
        }
    }

private:
    static Message missing(const std::string& name, const NameList& known, Text text) {
        if (name.empty() || std::ranges::find(known, name) != known.end()) {
            return {};
        }
        return text.with("name", name).with("nearest", nearestName(name, known));
    }

    NameList levels_;
    NameList nodes_;
    NameList players_;
};

Result<Loaded<Scenario>> lookUpScenario(const LoadedProject& loaded, std::string_view idOrPath) {
    if (const Scenario* own = findById(loaded.project.scenarios, idOrPath)) {
        return Loaded<Scenario>{*own, loaded.source(scenarioFileName(own->id))};
    }
    const std::filesystem::path given = pathFromUtf8(idOrPath);
    for (const std::filesystem::path& path : {given, loaded.folder / given, loaded.folder / "scenarios" / given}) {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            return loadScenario(path);
        }
    }
    NameList ids;
    appendIds(ids, loaded.project.scenarios);
    const Text text =
        ids.empty()
            ? Text("scenario.none", "\"{name}\" is not a file, and the project has no scenarios.")
            : Text("scenario.unknown",
                   "\"{name}\" is neither a file nor one of the project's scenarios. The nearest is \"{nearest}\".");
    return Error{text.with("name", idOrPath).with("nearest", nearestName(idOrPath, ids)), toUtf8(loaded.folder)};
}

} // namespace

Status checkScenario(const Project& project, const Scenario& scenario, const SourceFile& source) {
    const KnownNames known(project, scenario);
    if (Message fault = known.faultIn(Refers::Level, scenario.level); !fault.empty()) {
        return source.errorAt("level", std::move(fault));
    }
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        for (const ConfigField& field : schemaOf<Step>().fields) {
            if (field.refers == Refers::Nothing) {
                continue;
            }
            const ConfigValue value = field.get(&scenario.steps[index]);
            const auto* single = std::get_if<std::string>(&value);
            for (const std::string& name : single ? NameList{*single} : elementsOf(field, value)) {
                if (Message fault = known.faultIn(field.refers, name); !fault.empty()) {
                    return source.errorAt("steps." + std::to_string(index) + "." + field.key, std::move(fault));
                }
            }
        }
    }
    return Done{};
}

Result<Loaded<Scenario>> findScenario(const LoadedProject& loaded, std::string_view idOrPath) {
    Result<Loaded<Scenario>> found = lookUpScenario(loaded, idOrPath);
    if (const Status checked = found ? checkScenario(loaded.project, found->value, found->source) : found.error();
        !checked) {
        return checked.error();
    }
    return found;
}

} // namespace waygate
