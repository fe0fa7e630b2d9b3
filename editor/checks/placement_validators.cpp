#include "editor/checks/validators.h"

namespace waygate {
namespace {

Message moveLabel(Vec3 from, Vec3 to) {
    return Text("fix.move", "Move it {metres} m, to {position}")
        .with("metres", std::round(distanceCm(from, to)) / 100)
        .with("position", to);
}

void reportTarget(Validation& validation, const Level& level, const Node& node, const GroundAnswers& answers) {
    const LandingAnswer& answer = answers.about(node.target->position);
    const LandingVerdict& verdict = answer.verdict;
    const auto report = [&](const char* code, const LandingVerdict& part) {
        Problem& problem =
            validation.problems.emplace_back(Problem{code,
                                                     Severity::Error,
                                                     {ProblemSubject::Kind::Node, level.id, node.id, "target.position"},
                                                     answers.ground().describe(part),
                                                     std::nullopt,
                                                     targetLevelOf(level, node),
                                                     node.target->position});
        if (const std::optional<Vec3> spot = answer.goodSpot) {
            const auto move = [spot](Node& moved) {
                if (moved.target) {
                    moved.target->position = *spot;
                }
            };
            problem.fix = {moveLabel(node.target->position, *spot), changing(&Level::nodes, problem.subject, move),
                           spot};
        }
    };
    if (!verdict.hasGround()) {
        report("no_ground", verdict);
    }
    if (verdict.blocker) {
        report("target_in_geometry", {.hits = allRaysHit, .blocker = verdict.blocker});
    }
    if (verdict.killVolume) {
        report("target_in_kill_volume", {.hits = allRaysHit, .killVolume = verdict.killVolume});
    }
    if (verdict.belowMinZ) {
        report("target_below_min_z", {.hits = allRaysHit, .belowMinZ = true});
    }
}

/// Calls `visit` with each way into a dungeon that has an exit with no target.
template <class Visit>
void forEachReturnPoint(const Validation& validation, const Visit& visit) {
    std::vector<std::string_view> returning;
    for (const Level& level : validation.project.levels) {
        if (std::ranges::any_of(level.nodes, [](const Node& node) { return !node.target; })) {
            returning.emplace_back(level.id);
        }
    }
    for (const Level& level : validation.project.levels) {
        GroundAnswers* answers = validation.answersFor(level.id);
        for (const Node& node : level.nodes) {
            if (answers && node.kind == NodeKind::TeleportDungeon &&
                std::ranges::find(returning, targetLevelOf(level, node)) != returning.end()) {
                visit(level, node, *answers);
            }
        }
    }
}

/// What is wrong with the born point; no code if nothing is.
std::pair<const char*, Message> faultOfBorn(const LevelGround& ground) {
    const Vec3 standing = standingAtBorn(ground.level(), ground.constants());
    const FreeFall drop = ground.dropFrom(standing);
    if (drop.killVolume) {
        return {"born_in_kill_volume", Text("check.born_kill_volume", "From the born point a player ends up in the "
                                                                      "kill volume \"{volume}\", rescue after rescue.")
                                           .with("volume", ground.level().killVolumes[*drop.killVolume].id)};
    }
    if (drop.deadly) {
        return {"born_over_void", Text("check.born_void", "The born point has no ground under it above min_z, so a "
                                                          "player who is sent there falls again and again.")};
    }
    if (const std::optional<std::size_t> blocker = ground.blockerAt(standing)) {
        return {"born_in_geometry", Text("check.born_blocked", "A player at the born point is inside \"{geometry}\".")
                                        .with("geometry", ground.level().geometry[*blocker].id)};
    }
    return {nullptr, {}};
}

} // namespace

void askAboutPlacements(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        for (const Node& node : level.nodes) {
            if (GroundAnswers* answers = node.target ? validation.answersFor(targetLevelOf(level, node)) : nullptr) {
                answers->ask(node.target->position);
            }
        }
        if (GroundAnswers* answers = validation.answersFor(level.id)) {
            answers->ask(standingAtBorn(level, validation.project.constants));
            for (const RebornArea& area : level.rebornAreas) {
                answers->ask(area.box);
            }
        }
    }
    forEachReturnPoint(validation, [](const Level& /*level*/, const Node& node, GroundAnswers& answers) {
        answers.ask(node.position);
    });
}

void validateGeometryFiles(Validation& validation) {
    for (const GeometryProblem& broken : validation.worlds.problems()) {
        const Level* level = findById(validation.project.levels, broken.levelId);
        const Geometry* geometry = level ? findById(level->geometry, broken.geometryId) : nullptr;
        validation.problems.push_back(
            {"geometry_unreadable",
             Severity::Error,
             {ProblemSubject::Kind::Geometry, broken.levelId, broken.geometryId,
              geometry && geometry->mesh.empty() ? "heightmap" : "mesh"},
             Text("check.geometry_unreadable",
                  "\"{file}\" did not load, so no placement in this level is checked. {cause}")
                 .with("file", broken.error.file)
                 .with("cause", broken.error.cause)});
    }
}

void validateTargets(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        for (const Node& node : level.nodes) {
            if (!node.target && node.kind != NodeKind::ExitDungeon) {
                validation.problems.push_back(
                    {"no_target",
                     Severity::Error,
                     {ProblemSubject::Kind::Node, level.id, node.id},
                     Text("check.no_target", "The node has no target, which only a dungeon's exit can do without."),
                     std::nullopt,
                     level.id,
                     node.position});
            }
            if (const auto* answers = node.target ? validation.answersFor(targetLevelOf(level, node)) : nullptr) {
                reportTarget(validation, level, node, *answers);
            }
        }
    }
}

void validateNodePlaces(Validation& validation) {
    constexpr double reachCm = 200;
    constexpr std::array<Vec3, 5> sides{{{}, {reachCm, 0}, {-reachCm, 0}, {0, reachCm}, {0, -reachCm}}};
    for (const Level& level : validation.project.levels) {
        const GroundAnswers* answers = validation.answersFor(level.id);
        for (const Node& node : level.nodes) {
            // From a little above, since a node may have been set on the ground itself.
            const auto isDeadly = [&](Vec3 side) {
                return answers->ground().dropFrom(raised(node.position + side, reachCm)).deadly;
            };
            if (answers && std::ranges::all_of(sides, isDeadly)) {
                validation.problems.push_back(
                    {"node_over_void",
                     Severity::Warning,
                     {ProblemSubject::Kind::Node, level.id, node.id, "position"},
                     Text("check.node_over_void",
                          "There is no safe ground under or beside the node, so no player can stand at it."),
                     std::nullopt,
                     level.id,
                     node.position});
            }
        }
    }
}

void validateReturnPoints(Validation& validation) {
    forEachReturnPoint(validation, [&](const Level& level, const Node& node, const GroundAnswers& answers) {
        const LandingAnswer& answer = answers.about(node.position);
        if (answer.verdict.hasGround()) {
            return;
        }
        Problem& problem = validation.problems.emplace_back(
            Problem{"no_ground_on_return",
                    Severity::Warning,
                    {ProblemSubject::Kind::Node, level.id, node.id, "position"},
                    Text("check.return_point", "The dungeon's exit returns a player to where they entered, and the "
                                               "ground probe fails where this node stands."),
                    std::nullopt,
                    level.id,
                    node.position});
        if (const std::optional<Vec3> spot = answer.goodSpot) {
            problem.fix = {moveLabel(node.position, *spot),
                           changing(&Level::nodes, problem.subject, [spot](Node& moved) { moved.position = *spot; }),
                           spot};
        }
    });
}

void validateBornPoints(Validation& validation) {
    const Constants& constants = validation.project.constants;
    for (const Level& level : validation.project.levels) {
        const GroundAnswers* answers = validation.answersFor(level.id);
        // Nobody stands in the transition level, which may be empty.
        if (!answers || (level.id == validation.project.transitionLevel && level.geometry.empty())) {
            continue;
        }
        const auto [code, message] = faultOfBorn(answers->ground());
        if (!code) {
            continue;
        }
        Problem& problem =
            validation.problems.emplace_back(Problem{code,
                                                     Severity::Error,
                                                     {ProblemSubject::Kind::Level, level.id, level.id, "born"},
                                                     message,
                                                     std::nullopt,
                                                     level.id,
                                                     level.born});
        if (const std::optional<Vec3> spot = answers->about(standingAtBorn(level, constants)).goodSpot) {
            const Vec3 born = raised(*spot, -constants.character.capsuleHalfHeightCm);
            const auto move = [born, id = level.id](Project& project) {
                if (Level* moved = findById(project.levels, id)) {
                    moved->born = born;
                }
            };
            problem.fix = {moveLabel(level.born, born), move, born};
        }
    }
}

void validateRebornAreas(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        const GroundAnswers* answers = validation.answersFor(level.id);
        for (const RebornArea& area : level.rebornAreas) {
            if (!answers || answers->about(area.box).records) {
                continue;
            }
            Problem& problem = validation.problems.emplace_back(Problem{
                "area_records_nothing",
                Severity::Warning,
                {ProblemSubject::Kind::RebornArea, level.id, area.id, "box"},
                Text("check.area_records_nothing", "Nowhere in this area do all nine rays find static ground, so no "
                                                   "safe point is ever recorded in it."),
                std::nullopt,
                level.id,
                area.box.center});
            if (const std::optional<double> zCm = answers->about(area.box).groundedCenterZCm) {
                problem.fix = {Text("fix.ground_area", "Set it on the ground"),
                               changing(&Level::rebornAreas, problem.subject,
                                        [zCm](RebornArea& moved) { moved.box.center.z = *zCm; })};
            }
        }
    }
}

} // namespace waygate
