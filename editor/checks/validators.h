#pragma once

#include "editor/checks/ground_answers.h"
#include "editor/checks/problem.h"
#include "editor/world/project_worlds.h"

namespace waygate {

/// What a validator reads, and where it reports.
struct Validation {
    const Project& project;
    const ProjectWorlds& worlds;
    std::map<std::string_view, GroundAnswers*> answers; ///< only of levels whose geometry has all loaded
    std::vector<Problem> problems;

    [[nodiscard]] GroundAnswers* answersFor(std::string_view levelId) const {
        const auto found = answers.find(levelId);
        return found == answers.end() ? nullptr : found->second;
    }
};

/// Tells the answers what the validators of placements will want to know.
void askAboutPlacements(Validation& validation);

void validateGeometryFiles(Validation& validation);
void validateTargets(Validation& validation);
void validateNodePlaces(Validation& validation);
void validateReturnPoints(Validation& validation);
void validateBornPoints(Validation& validation);
void validateRebornAreas(Validation& validation);

void validateLevelNames(Validation& validation);
void validateReasons(Validation& validation);
void validateRules(Validation& validation);
void validateTeleportIds(Validation& validation);
void validateReasonIds(Validation& validation);
void validateScenarios(Validation& validation);
void validateSteps(Validation& validation);

void validateLadder(Validation& validation);
void validateProbeTimeOut(Validation& validation);

/// Makes a fix's `apply` that changes one of a level's objects, if it still exists.
template <class Object, class Change>
auto changing(std::vector<Object> Level::* objects, const ProblemSubject& subject, const Change& change) {
    return [objects, levelId = subject.level, id = subject.id, change](Project& project) {
        Level* level = findById(project.levels, levelId);
        if (Object* object = level ? findById(level->*objects, id) : nullptr) {
            change(*object);
        }
    };
}

} // namespace waygate
