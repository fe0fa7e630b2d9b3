#include "editor/project/scenario_references.h"

#include "runtime/config/suggestions.h"
#include "runtime/fields/field_table.h"

namespace waygate {
namespace {

/// Calls `visit` with each list of things that such a reference may name.
template <class Visit>
void visitCandidates(const Project& project, const Scenario& scenario, Refers kind, const Visit& visit) {
    if (kind == Refers::Level) {
        visit(project.levels);
    } else if (kind == Refers::Player) {
        scenario.players.empty() ? visit(playersOf(scenario)) : visit(scenario.players);
    } else {
        for (const Level& level : project.levels) {
            visit(level.nodes);
        }
    }
}

Text absenceOf(Refers kind, bool anyExist) {
    if (kind == Refers::Level) {
        return Text("scenario.no_level", "There is no level \"{name}\". The nearest is \"{nearest}\".");
    }
    if (kind == Refers::Player) {
        return Text("scenario.no_player", "The scenario has no player \"{name}\". The nearest is \"{nearest}\".");
    }
    return anyExist ? Text("scenario.no_node", "There is no node \"{name}\". The nearest is \"{nearest}\".")
                    : Text("scenario.no_nodes", "There is no node \"{name}\": the project has none.");
}

Message faultInReference(const Project& project, const Scenario& scenario, Refers kind, const std::string& name) {
    bool exists = false;
    visitCandidates(project, scenario, kind, [&](const auto& objects) { exists = exists || findById(objects, name); });
    if (exists) {
        return {};
    }
    NameList known;
    visitCandidates(project, scenario, kind, [&](const auto& objects) {
        for (const auto& object : objects) {
            known.push_back(object.id);
        }
    });
    return absenceOf(kind, !known.empty()).with("name", name).with("nearest", nearestName(name, known));
}

std::vector<const ConfigField*> referringStepFields() {
    std::vector<const ConfigField*> fields;
    for (const ConfigField& field : schemaOf<Step>().fields) {
        if (field.refers == Refers::Level || field.refers == Refers::Node || field.refers == Refers::Player) {
            fields.push_back(&field);
        }
    }
    return fields;
}

} // namespace

std::optional<BrokenReference> findBrokenReference(const Project& project, const Scenario& scenario) {
    if (Message fault = faultInReference(project, scenario, Refers::Level, scenario.level); !fault.empty()) {
        return BrokenReference{std::nullopt, "level", std::move(fault)};
    }
    static const std::vector<const ConfigField*> fields = referringStepFields();
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        for (const ConfigField* field : fields) {
            const ConfigValue value = field->get(&scenario.steps[index]);
            const auto* single = std::get_if<std::string>(&value);
            if (single && single->empty() && !field->required) {
                continue;
            }
            for (const std::string& name : single ? NameList{*single} : elementsOf(*field, value)) {
                if (Message fault = faultInReference(project, scenario, field->refers, name); !fault.empty()) {
                    return BrokenReference{index, field->key, std::move(fault)};
                }
            }
        }
    }
    return std::nullopt;
}

Status checkRunnable(const Project& project, const Scenario& scenario) {
    Message fault = scenario.tickMs > 0 ? schemaOf<Scenario>().inconsistency(&scenario)
                                        : Text("sim.no_tick", "tick_ms must be at least 1");
    for (const Level& level : project.levels) {
        fault = fault.empty() ? schemaOf<Level>().inconsistency(&level) : fault;
    }
    fault = fault.empty() ? findBrokenReference(project, scenario).value_or(BrokenReference()).cause : fault;
    return fault.empty() ? Status(Done{})
                         : Error{fault, scenario.id.empty() ? "" : "scenarios/" + scenario.id + ".yaml"};
}

std::vector<ScenarioPlayer> playersOf(const Scenario& scenario) {
    return scenario.players.empty() ? std::vector{ScenarioPlayer{"a"}} : scenario.players;
}

} // namespace waygate
