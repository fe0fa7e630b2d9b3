#include "editor/checks/fall_map.h"

#include <map>

namespace waygate {
namespace {

Vec3 inWholeCm(Vec3 point) {
    return {std::round(point.x) + 0.0, std::round(point.y) + 0.0, std::round(point.z) + 0.0};
}

ProblemFix addAreaAround(const std::string& levelId, const Bounds& edges) {
    const Box box{inWholeCm(edges.center()), inWholeCm(edges.size() + Vec3{longSetBackCm, longSetBackCm, 2000})};
    return {Text("fix.add_area", "Add a reborn area there"), [levelId, box](Project& project) {
                Level* level = findById(project.levels, levelId);
                if (!level) {
                    return;
                }
                std::string id = "edge";
                for (int number = 2; findById(level->rebornAreas, id); ++number) {
                    id = "edge_" + std::to_string(number);
                }
                level->rebornAreas.push_back({id, box});
            }};
}

/// A loop is blamed on the kill volume, and a set-back on the area.
ProblemSubject subjectOfFall(const Level& level, const FallEdge& edge) {
    if (edge.verdict >= FallVerdict::MayLoop && edge.killVolume) {
        return {ProblemSubject::Kind::KillVolume, level.id, level.killVolumes[*edge.killVolume].id};
    }
    if (edge.verdict < FallVerdict::MayLoop && edge.area) {
        return {ProblemSubject::Kind::RebornArea, level.id, level.rebornAreas[*edge.area].id};
    }
    return {ProblemSubject::Kind::Level, level.id, level.id, edge.verdict >= FallVerdict::MayLoop ? "min_z" : "born"};
}

} // namespace

Message describeFall(const FallEdge& edge) {
    const auto worded = [&](Text text) {
        return text.with("edge", inWholeCm(edge.position)).with("metres", std::llround(edge.setBackCm / 100));
    };
    switch (edge.verdict) {
    case FallVerdict::Loops:
        return worded(Text("fall.loops", "After a fall at {edge}, the rescue puts the player where they fall again."));
    case FallVerdict::MayLoop:
        return worded(Text("fall.may_loop",
                           "A fall at {edge} can loop: static ground lies so close under the place where it is caught "
                           "that a safe point can be recorded there. Lower that ground, or make it movable."));
    case FallVerdict::BackToBorn:
        return worded(Text("fall.back_to_born", "After a fall at {edge}, the safe point has streamed out, so the "
                                                "player is sent {metres} m back to the born point."));
    default: break;
    }
    if (edge.serverDecides) {
        return worded(Text("fall.server", "After a fall at {edge}, the server chooses the place. If it has none, the "
                                          "player is set back {metres} m."));
    }
    return worded(Text("fall.set_back", "A fall at {edge} sets the player back {metres} m."));
}

std::vector<Problem> fallProblems(const Level& level, const FallMap& map) {
    constexpr std::array codes{"", "long_set_back", "fall_to_born", "fall_may_loop", "fall_loop"};
    struct Stretch {
        const FallEdge* worst = nullptr;
        double lengthCm = 0;
        Bounds bounds;
    };
    std::map<std::pair<FallVerdict, std::optional<std::size_t>>, Stretch, std::greater<>> stretches;
    for (const FallEdge& edge : map.edges) {
        if (edge.verdict != FallVerdict::Fine) {
            Stretch& stretch =
                stretches[{edge.verdict, edge.verdict >= FallVerdict::MayLoop ? edge.killVolume : edge.area}];
            stretch.worst = stretch.worst && stretch.worst->setBackCm >= edge.setBackCm ? stretch.worst : &edge;
            stretch.lengthCm += map.spacingCm;
            stretch.bounds.add(edge.position);
        }
    }
    std::vector<Problem> problems;
    for (const auto& [key, stretch] : stretches) {
        const FallEdge& edge = *stretch.worst;
        const bool wantsArea = edge.verdict < FallVerdict::MayLoop && !edge.area;
        problems.push_back({codes[static_cast<std::size_t>(edge.verdict)],
                            edge.verdict == FallVerdict::Loops ? Severity::Error : Severity::Warning,
                            subjectOfFall(level, edge),
                            Text("fall.stretch", "{worst} It is the worst place on about {length} m of such edges.")
                                .with("worst", describeFall(edge))
                                .with("length", std::llround(std::ceil(stretch.lengthCm / 100))),
                            wantsArea ? std::optional(addAreaAround(level.id, stretch.bounds)) : std::nullopt, level.id,
                            edge.position});
    }
    return problems;
}

} // namespace waygate
