#include "editor/checks/validators.h"

namespace waygate {
namespace {

/// Offers to move the point that the problem is about, if there is a spot for it.
void offerMove(Problem& problem, std::optional<Vec3> spot) {
    if (spot) {
        const double metres = std::round(distanceCm(*problem.place, *spot)) / 100;
        problem.fix = fixBySetting(
            problem.subject, *spot,
            Text("fix.move", "Move it {metres} m, to {position}").with("metres", metres).with("position", *spot));
        problem.fix->position = spot;
    }
}

void reportTarget(Validation& validation, const Level& level, const Node& node, const GroundAnswers& answers) {
    const LandingAnswer& answer = answers.about(node.target->position);
    const LandingVerdict& verdict = answer.verdict;
    const auto report = [&](const char* code, const LandingVerdict& part) {
        Problem& problem =
            validation.report(code, Severity::Error, level, node, "target.position", answers.ground().describe(part));
        problem.placeLevel = targetLevelOf(level.id, node);
        problem.place = node.target->position;
        offerMove(problem, answer.goodSpot);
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
                std::ranges::find(returning, targetLevelOf(level.id, node)) != returning.end()) {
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
                                                                      "kill volume \"{volume}\", reborn after reborn.")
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
            if (GroundAnswers* answers = node.target ? validation.answersFor(targetLevelOf(level.id, node)) : nullptr) {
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
        const char* key = geometry && geometry->mesh.empty() ? "heightmap" : "mesh";
        const Text text = Text("check.geometry_unreadable",
                               "\"{file}\" did not load, so no placement in this level is checked. {cause}");
        validation.report("geometry_unreadable", Severity::Error,
                          {levelPart(broken.levelId), key, broken.geometryId, ObjectKind::Geometry},
                          text.with("file", broken.error.file).with("cause", broken.error.cause));
    }
}

void validateTargets(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        for (const Node& node : level.nodes) {
            if (!node.target && node.kind != NodeKind::ExitDungeon) {
                validation.report(
                    "no_target", Severity::Error, level, node, "",
                    Text("check.no_target", "The node has no target. Only a dungeon's exit may have none."));
            }
            if (const auto* answers = node.target ? validation.answersFor(targetLevelOf(level.id, node)) : nullptr) {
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
                validation.report(
                    "node_over_void", Severity::Warning, level, node, "position",
                    Text("check.node_over_void",
                         "There is no safe ground under or beside the node, so no player can stand at it."));
            }
        }
    }
}

void validateReturnPoints(Validation& validation) {
    forEachReturnPoint(validation, [&](const Level& level, const Node& node, const GroundAnswers& answers) {
        if (const LandingAnswer& answer = answers.about(node.position); !answer.verdict.hasGround()) {
            const Text text = Text("check.return_point", "The dungeon's exit returns a player to where they entered, "
                                                         "and the ground probe fails where this node stands.");
            offerMove(validation.report("no_ground_on_return", Severity::Warning, level, node, "position", text),
                      answer.goodSpot);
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
        if (const auto [code, message] = faultOfBorn(answers->ground()); code) {
            Problem& problem =
                validation.report(code, Severity::Error, {levelPart(level.id), "born", level.id}, message);
            problem.placeLevel = level.id;
            problem.place = level.born;
            const std::optional<Vec3> spot = answers->about(standingAtBorn(level, constants)).goodSpot;
            offerMove(problem, spot ? raised(*spot, -constants.character.capsuleHalfHeightCm) : spot);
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
            const Text text = Text(
                "check.area_records_nothing",
                "Nowhere in this area do all nine rays find static ground, so no safe point is ever recorded in it.");
            Problem& problem = validation.report("area_records_nothing", Severity::Warning, level, area, "box", text);
            if (const std::optional<double> zCm = answers->about(area.box).groundedCenterZCm) {
                problem.fix = fixBySetting({levelPart(level.id), "box.center", area.id, ObjectKind::RebornArea},
                                           Vec3{area.box.center.x, area.box.center.y, *zCm},
                                           Text("fix.ground_area", "Set it on the ground"));
            }
        }
    }
}

} // namespace waygate
