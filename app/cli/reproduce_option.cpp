#include "app/cli/reproduce_option.h"

#include "editor/base/output_file.h"
#include "editor/project/yaml_writer.h"
#include "editor/session/reproduce/reproduce.h"
#include "runtime/base/paths.h"

namespace waygate {
namespace {

std::size_t gravestEpisode(const Report& report) {
    const auto gravity = [&](const Episode& episode) {
        std::optional<Severity> worst;
        for (const std::size_t finding : episode.findings) {
            worst = std::max(worst, std::optional(report.findings[finding].severity));
        }
        return std::pair(worst, episode.kind == Mover::Teleport);
    };
    return static_cast<std::size_t>(std::ranges::max_element(report.episodes, {}, gravity) - report.episodes.begin());
}

} // namespace

Status writeReproduction(const ReproduceOption& option, const Project& project, const Recording& recording,
                         const Report& report, const Console& console) {
    if (option.file.empty() && option.episode == 0) {
        return Done{};
    }
    if (option.file.empty() || project.levels.empty()) {
        return Error{Text("reproduce.needs_project", "reproducing needs both --reproduce FILE and --project DIR")};
    }
    const std::size_t episode =
        option.episode == 0 ? gravestEpisode(report) : static_cast<std::size_t>(option.episode) - 1;
    const Result<Reproduction> reproduction = reproduce(recording, report, episode, project);
    if (!reproduction) {
        return reproduction.error();
    }
    if (Status written = writeOutputFile(pathFromUtf8(option.file), toYaml(reproduction->scenario)); !written) {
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
