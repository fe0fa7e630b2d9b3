#include "editor/review/node_play.h"

#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"
#include "editor/sim/trials/node_trial.h"

namespace waygate {

NodePlay playNode(const Project& project, const ProjectWorlds& worlds, const ObjectKey& node) {
    const Result<NodeTrial> trial = tryNode(project, worlds, node);
    if (!trial) {
        return {};
    }
    const Episode& episode = trial->episode;
    return {episode.outcome, episode.flow, episode.maskPath, episode.durationMs()};
}

Message playWords(const NodePlay& play) {
    if (!play.outcome) {
        return Text("review.no_teleport", "starts no teleport");
    }
    const auto term = [](const auto& word) { return termFor(word ? nameOf(*word) : "unknown"); };
    return Text("review.play", "{flow}, {mask_path}, {time}")
        .with("flow", term(play.flow))
        .with("mask_path", term(play.maskPath))
        .with("time", play.outcome == Outcome::Completed && play.durationMs ? durationWords(*play.durationMs)
                                                                            : term(play.outcome));
}

} // namespace waygate
