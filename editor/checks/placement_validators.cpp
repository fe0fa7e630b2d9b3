#include "editor/checks/validators.h"

namespace waygate {
namespace {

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

void reportFileContents(Validation& validation, const Level& level, const Geometry& geometry,
                        const PlacedModel& placed) {
    for (const std::string& pattern : placed.model()->file().idlePatterns) {
        const Text text = Text("check.idle_pattern",
                               "No object in \"{file}\" has a name like \"{pattern}\", so it leaves nothing out.");
        validation.report("ignore_matches_nothing", Severity::Warning, level, geometry, "ignore",
                          text.with("file", fileNameOf(geometry)).with("pattern", pattern));
    }
    for (const MissingTile& tile : placed.model()->file().missingTiles) {
        const Vec3 place = inWholeCm(placed.placement().pointOf(tile.bounds.center()));
        const Text text = tile.ofHoles
                              ? Text("check.missing_holes",
                                     "The tile \"{file}\" is missing, so holes around {place} are not checked.")
                              : Text("check.missing_tile", "The tile \"{file}\" is missing, so the ground around "
                                                           "{place} is not checked. It counts as a void.");
        validation
            .report("not_checked", Severity::Warning, level, geometry, tile.ofHoles ? "holes" : "heightmap",
                    text.with("file", tile.file).with("place", place))
            .place = place;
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

void validateGeometryContents(Validation& validation) {
    for (const Level& level : validation.project.levels) {
        const CollisionWorld* world = validation.worlds.find(level.id);
        for (std::size_t index = 0; world && index < std::min(level.geometry.size(), world->models().size()); ++index) {
            if (const PlacedModel& placed = world->models()[index]; placed.model()) {
                reportFileContents(validation, level, level.geometry[index], placed);
            }
        }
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
    for (const Level& level : validation.project.levels) {
        const GroundAnswers* answers = validation.answersFor(level.id);
        for (const Node& node : level.nodes) {
            if (answers && answers->ground().isOverVoid(node.position)) {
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
            if (answers->about(area.box).isCoarse) {
                validation.report("not_checked", Severity::Warning, level, area, "box",
                                  Text("check.area_coarse",
                                       "This area is too large to search closely, so a small place in it "
                                       "that records a safe point may have been missed."));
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
