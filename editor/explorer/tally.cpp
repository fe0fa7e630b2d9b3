#include "editor/explorer/tally.h"

#include "editor/session/model/finding_table.h"
#include "runtime/base/numbers.h"
#include "runtime/fields/field_table.h"

#include <set>

namespace waygate {
namespace {

constexpr std::array<std::string_view, 8> faultKeys{"drop",      "delay",      "duplicate", "hang",
                                                    "add_black", "disconnect", "refuse",    "timing"};

void addOccurrences(Tally::Occurrences& known, const Tally::Occurrences& more) {
    constexpr std::size_t runsKept = 8;
    known.sessions += more.sessions;
    known.firstRuns.insert(known.firstRuns.end(), more.firstRuns.begin(), more.firstRuns.end());
    std::ranges::sort(known.firstRuns);
    known.firstRuns.resize(std::min(known.firstRuns.size(), runsKept));
}

} // namespace

BreachKind kindOfBreach(const Finding& breach, const Report& report) {
    BreachKind kind{breach.code, std::string(breach.cause.id())};
    // Each target that strands a player is a fault of its own.
    if (breach.episode && findingCodeNamed(breach.code) == FindingCode::Stuck) {
        const Episode& episode = report.episodes[*breach.episode];
        kind.detail = episode.level + " " + formatVector(episode.target.value_or(Vec3{}));
    }
    return kind;
}

Tally Tally::blank() {
    Tally tally;
    auto& coverage = tally.summary.coverage;
    for (const std::string_view key : faultKeys) {
        tally.summary.faults[std::string(key)] = 0;
    }
    for (const char* flow : enumNames(Flow{})) {
        coverage["flows"][flow] = 0;
    }
    for (const char* path : enumNames(MaskPath{})) {
        coverage["mask_paths"][path] = 0;
    }
    coverage["mask_paths"].erase(std::string(nameOf(MaskPath::Unknown)));
    for (const FindingSpec& spec : findingTable()) {
        coverage["findings"][std::string(spec.name)] = 0;
    }
    return tally;
}

void Tally::count(std::int64_t run, const Scenario& scenario, const Trial& trial) {
    const auto cover = [this](const char* group, std::string_view name) {
        ++summary.coverage[group][std::string(name)];
    };
    ++summary.runs;
    for (const Step& step : scenario.steps) {
        if (const std::string_view key = actionKeyOf(step); std::ranges::count(faultKeys, key) > 0) {
            ++summary.faults[std::string(key)];
        }
    }
    for (const Episode& episode : trial.report.episodes) {
        cover("kinds", nameOf(episode.kind));
        if (episode.kind == Mover::Teleport) {
            cover("outcomes", nameOf(episode.outcome));
        }
        if (episode.flow) {
            cover("flows", nameOf(*episode.flow));
        }
        if (episode.maskPath) {
            cover("mask_paths", nameOf(*episode.maskPath));
        }
    }
    for (const Finding& finding : trial.report.findings) {
        cover("findings", finding.code);
    }
    for (const std::string& code : trial.excusedCodes) {
        cover("excused", code);
    }
    std::set<BreachKind> kinds;
    for (const Finding& breach : trial.breaches) {
        kinds.insert(kindOfBreach(breach, trial.report));
    }
    for (const BreachKind& kind : kinds) {
        addOccurrences(breaches[kind], {{run}, 1});
    }
    failedRuns += kinds.empty() ? 0 : 1;
}

void Tally::add(const Tally& other) {
    summary.runs += other.summary.runs;
    failedRuns += other.failedRuns;
    for (const auto& [key, count] : other.summary.faults) {
        summary.faults[key] += count;
    }
    for (const auto& [group, counts] : other.summary.coverage) {
        for (const auto& [name, count] : counts) {
            summary.coverage[group][name] += count;
        }
    }
    for (const auto& [kind, occurrences] : other.breaches) {
        addOccurrences(breaches[kind], occurrences);
    }
}

} // namespace waygate
