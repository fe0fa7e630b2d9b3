#include "app/cli/reproduce_option.h"

#include "editor/base/output_file.h"
#include "editor/project/yaml_writer.h"
#include "editor/session/model/ranking.h"
#include "editor/session/reproduce/reproduce.h"
#include "runtime/base/paths.h"

namespace waygate {

Status writeReproduction(const ReproduceOption& option, const Project& project, const Session& session,
                         const Console& console) {
    if (option.file.empty() && option.episode == 0) {
        return Done{};
    }
    if (option.file.empty() || project.levels.empty()) {
        return Error{Text("reproduce.needs_project", "reproducing needs both --reproduce FILE and --project DIR")};
    }
    const std::size_t episode = option.episode == 0 ? gravestEpisode(session.report()).value_or(0)
                                                    : static_cast<std::size_t>(option.episode) - 1;
    const Result<Reproduction> reproduction = reproduce(session.recording(), session.report(), episode, project);
    if (!reproduction) {
        return reproduction.error();
    }
    if (Status written =
            console.outputs().write(pathFromUtf8(option.file), scenarioOutput, toYaml(reproduction->scenario));
        !written) {
        return written;
    }
    console.note(Text("reproduce.written", "Episode {number} is now the scenario {file}.")
                     .with("number", episode + 1)
                     .with("file", option.file));
    for (const Message& assumption : reproduction->assumptions) {
        console.note(assumption);
    }
    return Done{};
}

} // namespace waygate
