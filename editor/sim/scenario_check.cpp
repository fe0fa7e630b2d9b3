#include "editor/sim/scenario_check.h"

#include "editor/project/scenario_references.h"
#include "runtime/config/field_table.h"

namespace waygate::sim {
namespace {

Message firstFault(const Project& project, const Scenario& scenario) {
    if (scenario.tickMs <= 0) {
        return Text("sim.no_tick", "tick_ms must be at least 1");
    }
    if (Message fault = schemaOf<Scenario>().inconsistency(&scenario); !fault.empty()) {
        return fault;
    }
    for (const Level& level : project.levels) {
        if (Message fault = schemaOf<Level>().inconsistency(&level); !fault.empty()) {
            return fault;
        }
    }
    const std::optional<BrokenReference> broken = findBrokenReference(project, scenario);
    return broken ? broken->cause : Message();
}

} // namespace

NodeUse findNode(const Project& project, std::string_view nodeId, const Level* preferred) {
    if (const Node* node = preferred ? findById(preferred->nodes, nodeId) : nullptr) {
        return {preferred, node};
    }
    for (const Level& level : project.levels) {
        if (const Node* node = findById(level.nodes, nodeId)) {
            return {&level, node};
        }
    }
    return {};
}

Status checkScenario(const Project& project, const Scenario& scenario) {
    const Message fault = firstFault(project, scenario);
    if (fault.empty()) {
        return Done{};
    }
    return Error{fault, scenario.id.empty() ? "" : "scenarios/" + scenario.id + ".yaml"};
}

} // namespace waygate::sim
