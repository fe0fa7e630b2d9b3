#include "editor/checks/validators.h"
#include "editor/project/scenario_references.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

template <class Object>
std::vector<std::string> namesIn(const std::vector<Object>& objects, std::string Object::* name) {
    std::vector<std::string> names;
    std::ranges::transform(objects, std::back_inserter(names), name);
    return names;
}

/// Offered only for a likely slip: "Fix All" must not send a portal to whichever level is left.
std::optional<ProblemFix> useInstead(std::string_view given, const std::string& name,
                                     std::function<void(Project&)> apply) {
    return isSlipFor(given, name)
               ? std::optional(ProblemFix{Text("fix.use_name", "Use \"{name}\"").with("name", name), std::move(apply)})
               : std::nullopt;
}

Problem missingLevel(ProblemSubject subject, const std::string& name) {
    return {"missing_level", Severity::Error, std::move(subject),
            Text("check.missing_level", "There is no level \"{name}\".").with("name", name)};
}

Message unknownReason(std::string_view name) {
    return Text("check.unknown_reason", "There is no reason \"{name}\", so it is carried out as \"{fallback}\".")
        .with("name", name)
        .with("fallback", fallbackReasonName);
}

Problem& reportAtNode(Validation& validation, const Node& node, Problem problem) {
    problem.placeLevel = problem.subject.level;
    problem.place = node.position;
    return validation.problems.emplace_back(std::move(problem));
}

} // namespace

void validateLevelNames(Validation& validation) {
    const Project& project = validation.project;
    const std::vector<std::string> ids = namesIn(project.levels, &Level::id);
    const auto isMissing = [&](const std::string& id) { return !id.empty() && !findById(project.levels, id); };
    for (const auto& [key, setting] : {std::pair("transition_level", &Project::transitionLevel),
                                       std::pair("default_level", &Project::defaultLevel)}) {
        if (isMissing(project.*setting)) {
            const std::string nearest = nearestName(project.*setting, ids);
            validation.problems.emplace_back(missingLevel({.key = key}, project.*setting)).fix = useInstead(
                project.*setting, nearest, [member = setting, nearest](Project& fixed) { fixed.*member = nearest; });
        }
    }
    for (const Level& level : project.levels) {
        for (const Node& node : level.nodes) {
            if (!node.target || !isMissing(node.target->level)) {
                continue;
            }
            const ProblemSubject subject{ProblemSubject::Kind::Node, level.id, node.id, "target.level"};
            const std::string nearest = nearestName(node.target->level, ids);
            reportAtNode(validation, node, missingLevel(subject, node.target->level)).fix =
                useInstead(node.target->level, nearest, changing(&Level::nodes, subject, [nearest](Node& fixed) {
                               if (fixed.target) {
                                   fixed.target->level = nearest;
                               }
                           }));
        }
    }
}

void validateReasons(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        for (const Node& node : level.nodes) {
            if (findReason(validation.project, reasonOf(node))) {
                continue;
            }
            const ProblemSubject subject{ProblemSubject::Kind::Node, level.id, node.id, "reason"};
            const std::string nearest = nearestName(reasonOf(node), namesIn(validation.project.reasons, &Reason::name));
            reportAtNode(validation, node,
                         {"unknown_reason", Severity::Warning, subject, unknownReason(reasonOf(node)),
                          useInstead(reasonOf(node), nearest, changing(&Level::nodes, subject, [nearest](Node& fixed) {
                                         fixed.reason = nearest;
                                     }))});
        }
    }
}

void validateRules(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        for (const KillVolume& volume : level.killVolumes) {
            if (volume.rule == 0 || findById(validation.project.rebornRules, volume.rule)) {
                continue;
            }
            const auto addRule = [rule = volume.rule](Project& project) {
                if (!findById(project.rebornRules, rule)) {
                    project.rebornRules.push_back({rule});
                }
            };
            validation.problems.push_back(
                {"missing_rule",
                 Severity::Warning,
                 {ProblemSubject::Kind::KillVolume, level.id, volume.id, "rule"},
                 Text("check.missing_rule", "There is no reborn rule {rule}, so the recorded point is used.")
                     .with("rule", volume.rule),
                 ProblemFix{Text("fix.add_rule", "Add rule {rule}").with("rule", volume.rule), addRule},
                 level.id,
                 volume.box.center});
        }
    }
}

void validateTeleportIds(Validation& validation) {
    struct Use {
        std::int64_t id;
        const Level* level;
        const Node* node;
    };
    std::vector<Use> uses;
    for (const Level& level : validation.project.levels) {
        for (const Node& node : level.nodes) {
            uses.push_back({teleportIdOf(level, node), &level, &node});
        }
    }
    std::ranges::stable_sort(uses, {}, &Use::id);
    std::int64_t freeId = 0;
    for (std::size_t index = 1, first = 0; index < uses.size(); ++index) {
        const Use& use = uses[index];
        if (use.id != uses[first].id) {
            first = index;
            continue;
        }
        freeId = std::max(freeId, use.id) + 1;
        while (std::ranges::binary_search(uses, freeId, {}, &Use::id)) {
            ++freeId;
        }
        const ProblemSubject subject{ProblemSubject::Kind::Node, use.level->id, use.node->id, "teleport_id"};
        reportAtNode(
            validation, *use.node,
            {"duplicate_teleport_id", Severity::Error, subject,
             Text("check.duplicate_teleport_id", "The node \"{node}\" in \"{level}\" has teleport_id {id} too, "
                                                 "so the server cannot tell the two apart.")
                 .with("node", uses[first].node->id)
                 .with("level", uses[first].level->id)
                 .with("id", use.id),
             ProblemFix{Text("fix.use_id", "Use {id}").with("id", freeId),
                        changing(&Level::nodes, subject, [freeId](Node& fixed) { fixed.teleportId = freeId; })}});
    }
}

void validateReasonIds(Validation& validation) {
    std::map<int, std::string_view> owners;
    for (const Reason& reason : validation.project.reasons) {
        if (const auto [owner, added] = owners.emplace(reason.id, reason.name); !added) {
            validation.problems.push_back(
                {"duplicate_reason_id",
                 Severity::Warning,
                 {.kind = ProblemSubject::Kind::Reasons, .id = reason.name},
                 Text("check.duplicate_reason_id",
                      "The reason \"{other}\" has the id {id} too, so the game's table cannot tell the two apart.")
                     .with("other", owner->second)
                     .with("id", reason.id)});
        }
    }
}

void validateSteps(Validation& validation) {
    for (const Scenario& scenario : validation.project.scenarios) {
        const auto warnOfFirst = [&](const char* code, const std::function<Message(const Step&)>& faultOf) {
            for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
                if (Message fault = faultOf(scenario.steps[index]); !fault.empty()) {
                    const ProblemSubject step{.kind = ProblemSubject::Kind::Scenario,
                                              .id = scenario.id,
                                              .key = "steps." + std::to_string(index)};
                    validation.problems.push_back({code, Severity::Warning, step, std::move(fault)});
                    return;
                }
            }
        };
        warnOfFirst("unknown_reason", [&](const Step& step) {
            const auto* teleport = std::get_if<steps::Teleport>(&step.action);
            return teleport && !findReason(validation.project, teleport->reason) ? unknownReason(teleport->reason)
                                                                                 : Message();
        });
        warnOfFirst("step_after_end", [&](const Step& step) {
            return step.atMs <= scenario.durationMs
                       ? Message()
                       : Text("check.step_after_end",
                              "The step at {at} ms never happens: the scenario ends at {end} ms.")
                             .with("at", step.atMs)
                             .with("end", scenario.durationMs);
        });
    }
}

void validateScenarios(Validation& validation) {
    for (const Scenario& scenario : validation.project.scenarios) {
        if (const std::optional<BrokenReference> broken = findBrokenReference(validation.project, scenario)) {
            validation.problems.push_back({"broken_scenario",
                                           Severity::Error,
                                           {.kind = ProblemSubject::Kind::Scenario,
                                            .id = scenario.id,
                                            .key = broken->step ? "steps." + std::to_string(*broken->step) : "level"},
                                           broken->cause});
        }
    }
}

} // namespace waygate
