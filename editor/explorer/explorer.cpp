#include "editor/explorer/explorer.h"

#include "editor/base/job.h"
#include "editor/explorer/generator.h"
#include "editor/explorer/settling.h"
#include "editor/explorer/shrinker.h"
#include "editor/explorer/tally.h"
#include "runtime/base/numbers.h"
#include "runtime/fields/field_table.h"

#include <mutex>
#include <ranges>
#include <set>

namespace waygate {
namespace {

constexpr std::int64_t sessionsPerBatch = 32;
constexpr std::size_t mostShrunkPerCode = 100;

/// The kinds of step that a scenario takes. A node is one more way to teleport.
std::set<std::string> stepKindsOf(const Scenario& scenario) {
    std::set<std::string> keys;
    for (const Step& step : scenario.steps) {
        keys.emplace(std::holds_alternative<steps::UseNode>(step.action) ? "teleport" : actionKeyOf(step));
    }
    return keys;
}

class Search {
public:
    Search(const Project& project, const ProjectWorlds& worlds, const Places& places, const ExplorerOptions& options)
        : project_(project), worlds_(worlds), places_(places), options_(options) {}

    Result<Exploration> run() {
        playSessions();
        if (error_) {
            return *error_;
        }
        Exploration exploration{tally_.summary, distinctFailures(), tally_.failedRuns};
        giveNames(exploration.failures);
        return exploration;
    }

private:
    /// Shrinks the first few sessions of each kind, and keeps one for each set of step kinds that remains.
    [[nodiscard]] std::vector<ExplorerFailure> distinctFailures() const {
        std::vector<std::pair<std::int64_t, BreachKind>> candidates;
        for (const auto& [kind, occurrences] : tally_.breaches) {
            for (const std::int64_t run : occurrences.firstRuns) {
                candidates.emplace_back(run, kind);
            }
        }
        std::ranges::sort(candidates);
        std::map<std::string, std::size_t> counts;
        std::erase_if(candidates,
                      [&](const auto& candidate) { return ++counts[candidate.second.code] > mostShrunkPerCode; });
        std::vector<ExplorerFailure> shrunk(candidates.size());
        forEachInParallel(candidates.size(), {options_.control.threads}, [&](std::size_t index) {
            shrunk[index] = failureOf(candidates[index].second, candidates[index].first);
        });

        std::vector<ExplorerFailure> failures;
        for (std::size_t index = 0; index < shrunk.size(); ++index) {
            const std::set<std::string> stepKinds = stepKindsOf(shrunk[index].scenario);
            const auto isPlainer = [&](std::size_t other) {
                const std::set<std::string> others = stepKindsOf(shrunk[other].scenario);
                return candidates[other].second == candidates[index].second &&
                       std::ranges::includes(stepKinds, others) &&
                       std::tuple(others.size(), shrunk[other].scenario.steps.size(), other) <
                           std::tuple(stepKinds.size(), shrunk[index].scenario.steps.size(), index);
            };
            if (std::ranges::none_of(std::views::iota(std::size_t{0}, shrunk.size()), isPlainer)) {
                failures.push_back(shrunk[index]);
            }
        }
        return failures;
    }

    void playSessions() {
        const Shard shard = options_.shard;
        const std::int64_t firstRun = (shard.index + shard.count - 1) % shard.count + 1;
        const std::int64_t planned = options_.runs < firstRun ? 0 : (options_.runs - firstRun) / shard.count + 1;
        tally_.summary.seed = options_.seed;
        const auto report = [&](double share) {
            options_.control.report(share);
            if (options_.onTally) {
                std::unique_lock lock(mutex_);
                const ExplorerProgress progress{tally_.summary, planned, tally_.failedRuns};
                lock.unlock();
                options_.onTally(progress);
            }
        };
        const auto batches = static_cast<std::size_t>((planned + sessionsPerBatch - 1) / sessionsPerBatch);
        forEachInParallel(batches, {options_.control.threads, options_.control.stop, report}, [&](std::size_t batch) {
            Tally part;
            const std::int64_t first = static_cast<std::int64_t>(batch) * sessionsPerBatch;
            for (std::int64_t index = first; index < std::min(first + sessionsPerBatch, planned); ++index) {
                play(firstRun + index * shard.count, part);
            }
            const std::lock_guard lock(mutex_);
            tally_.add(part);
        });
    }

    void play(std::int64_t run, Tally& tally) {
        const Scenario scenario = generateSession(project_, places_, options_.seed, run);
        if (const Result<Trial> trial = runTrial(project_, worlds_, scenario)) {
            tally.count(run, scenario, *trial);
        } else {
            const std::lock_guard lock(mutex_);
            error_ = trial.error();
        }
    }

    [[nodiscard]] std::optional<Finding> breachIn(const Scenario& scenario, const BreachKind& kind) const {
        if (const Result<Trial> trial = runTrial(project_, worlds_, scenario)) {
            for (const Finding& breach : trial->breaches) {
                if (kindOfBreach(breach, trial->report) == kind) {
                    return breach;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] ExplorerFailure failureOf(const BreachKind& kind, std::int64_t run) const {
        const auto lasting = [&](Scenario scenario, std::optional<Millis> durationMs = {}) {
            scenario.durationMs = durationMs.value_or(settledDurationMs(scenario, project_.constants));
            return scenario;
        };
        Scenario scenario =
            lasting(shrinkScenario(generateSession(project_, places_, options_.seed, run),
                                   [&](const Scenario& next) { return breachIn(lasting(next), kind).has_value(); }));
        std::optional<Finding> breach = breachIn(scenario, kind);
        WAYGATE_ASSERT(breach);

        // Ending soon after the finding makes the timeline easier to read.
        constexpr Millis aftermathMs = 6000;
        const Millis lastStepMs = scenario.steps.empty() ? 0 : scenario.steps.back().atMs;
        const Millis endMs = (std::max(breach->atMs.value_or(0), lastStepMs) + aftermathMs) / 1000 * 1000;
        if (const auto sooner = endMs < scenario.durationMs ? breachIn(lasting(scenario, endMs), kind) : std::nullopt) {
            scenario.durationMs = endMs;
            breach = sooner;
        }
        breach->run = run;
        // They point into a record that the report does not hold.
        breach->source.reset();
        breach->episode.reset();
        breach->evidence.clear();
        return {std::move(scenario), *std::move(breach), tally_.breaches.at(kind).sessions};
    }

    void giveNames(std::vector<ExplorerFailure>& failures) const {
        std::map<std::string, int> uses;
        for (auto& [scenario, finding, sessions] : failures) {
            scenario.id =
                finding.code + "_seed" + std::to_string(options_.seed) + "_run" + std::to_string(*finding.run);
            if (const int use = ++uses[scenario.id]; use > 1) {
                scenario.id += "_" + std::to_string(use);
            }
            scenario.description = finding.message.words();
            finding.scenario = scenario.id;
        }
    }

    const Project& project_;
    const ProjectWorlds& worlds_;
    const Places& places_;
    const ExplorerOptions& options_;
    std::mutex mutex_; ///< guards the two below
    Tally tally_ = Tally::blank();
    std::optional<Error> error_;
};

} // namespace

Result<Shard> Shard::parse(std::string_view text) {
    constexpr std::int64_t mostShards = 1'000'000;
    const std::size_t slash = text.find('/');
    const auto index = parseInteger(text.substr(0, slash));
    const auto count = slash == std::string_view::npos ? std::nullopt : parseInteger(text.substr(slash + 1));
    if (!index || !count || *count < 1 || *count > mostShards || *index < 0 || *index > *count) {
        return Error{Text("explore.bad_shard",
                          "A shard is written I/N, such as 2/8, with I at most N and N at most {most}; not \"{text}\".")
                         .with("most", mostShards)
                         .with("text", text)};
    }
    return Shard{*index, *count};
}

Report Exploration::report() const {
    Report report{.exploration = summary};
    std::ranges::transform(failures, std::back_inserter(report.findings), &ExplorerFailure::finding);
    return report;
}

Result<Exploration> explore(const Project& project, const ProjectWorlds& worlds, const ExplorerOptions& options) {
    constexpr Millis longestWaitMs = 3'600'000;
    if (const Millis waitMs = settledDurationMs({}, project.constants); waitMs > longestWaitMs) {
        return Error{Text("explore.waits_too_long",
                          "Each session would have to wait {minutes} min for load_done.window_ms "
                          "and the other time-outs to run out. The limit is {limit} min.")
                         .with("minutes", waitMs / 60000)
                         .with("limit", longestWaitMs / 60000)};
    }
    const Places places = findPlaces(project, worlds);
    if (places.levels.empty()) {
        return Error{Text("explore.nowhere", "No level has ground on which a teleport can land, so there is nothing "
                                             "to explore.")};
    }
    return Search(project, worlds, places, options).run();
}

} // namespace waygate
