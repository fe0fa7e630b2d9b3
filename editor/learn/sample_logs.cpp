#include "editor/learn/sample_logs.h"

#include "editor/learn/reason_words.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/set/log_set.h"
#include "editor/session/model/finding_table.h"

#include <algorithm>
#include <set>

namespace waygate {
namespace {

/// Fewer teleports or lines than this agree with anything.
constexpr std::int64_t leastSamples = 3;
constexpr double leastAgreeingShare = 0.8;
/// A cover may come down, and LoadDone may be sent, just after a teleport's end.
constexpr Millis trailingMs = 2000;
/// Where no line ends a teleport, or LoadDone's retries go on after it.
constexpr Millis longestTeleportMs = 120000;

struct Behaviour {
    std::int64_t lines = 0;
    std::int64_t during = 0;      ///< lines during teleports
    std::int64_t teleports = 0;   ///< that other events' lines show
    std::int64_t withOneLine = 0; ///< of those teleports
    std::int64_t unpaired = 0;    ///< a cover's openings that follow an opening, and closings that follow none
};

bool isAnyOf(EventKind kind, std::initializer_list<EventKind> kinds) {
    return std::ranges::count(kinds, kind) > 0;
}

/// The event that opens or closes the same cover.
std::optional<EventKind> counterpartOf(EventKind kind) {
    using enum EventKind;
    for (const auto& [opened, closed] : {std::pair(BlackOpened, BlackClosed), std::pair(LoadingOpened, LoadingClosed),
                                         std::pair(SeamlessMaskOpened, SeamlessMaskClosed)}) {
        if (kind == opened || kind == closed) {
            return kind == opened ? closed : opened;
        }
    }
    return std::nullopt;
}

class SampleTrial {
public:
    SampleTrial(const std::vector<LearnedRule>& rules, const LogSet& logs, std::vector<std::size_t> ruleOfTrial)
        : rules_(rules), logs_(logs), ruleOfTrial_(std::move(ruleOfTrial)) {}

    [[nodiscard]] Behaviour behaviourOf(const LearnedRule& rule) const {
        Behaviour seen;
        for (const ClientLog& log : logs_.logs) {
            follow(rule, log.scan->hits, seen);
        }
        return seen;
    }

private:
    [[nodiscard]] const LearnedRule* proposalOf(const LogHit& hit) const {
        return hit.rule < ruleOfTrial_.size() ? &rules_[ruleOfTrial_[hit.rule]] : nullptr;
    }

    void follow(const LearnedRule& rule, const std::vector<LogHit>& hits, Behaviour& seen) const {
        using enum EventKind;
        const auto isAnchor = [&](const LogHit& hit, EventKind kind) {
            return hit.event.kind == kind && kind != rule.kind && (!proposalOf(hit) || proposalOf(hit)->applied());
        };
        const auto occurs = [&](EventKind kind) {
            return std::ranges::any_of(hits, [&](const LogHit& hit) { return isAnchor(hit, kind); });
        };
        // A start is judged by the ends, since the server starts teleports that nobody asked for.
        const bool byEnds = rule.kind == TeleportStarted && occurs(TeleportFinished);
        const EventKind divider = byEnds                    ? TeleportFinished
                                  : occurs(TeleportStarted) ? TeleportStarted
                                                            : TeleportRequested;
        const bool outlasts = isAnyOf(rule.kind, {LoadDoneSent, LoadDoneAnswered, LoadDoneGaveUp});
        std::optional<Millis> untilMs;
        std::int64_t linesInTeleport = 0;
        bool coverIsUp = false;
        const bool opens = isAnyOf(rule.kind, {BlackOpened, LoadingOpened, SeamlessMaskOpened});
        for (const LogHit& hit : hits) {
            const LearnedRule* proposal = proposalOf(hit);
            if (proposal && proposal->kind == rule.kind && proposal->prefix() == rule.prefix()) {
                const bool during = byEnds || (untilMs && hit.event.timeMs <= *untilMs);
                ++seen.lines;
                seen.during += during ? 1 : 0;
                linesInTeleport += during ? 1 : 0;
                seen.unpaired += coverIsUp == opens ? 1 : 0;
                coverIsUp = opens;
            } else if (hit.event.kind == counterpartOf(rule.kind) ||
                       (rule.kind == LoadingClosed && hit.event.kind == LoadingPromoted)) {
                coverIsUp = !opens;
            } else if (isAnchor(hit, divider)) {
                ++seen.teleports;
                seen.withOneLine += std::exchange(linesInTeleport, 0) == 1 ? 1 : 0;
                untilMs = hit.event.timeMs + longestTeleportMs;
            } else if (isAnchor(hit, TeleportFinished) && untilMs && !outlasts) {
                untilMs = hit.event.timeMs + trailingMs;
            }
        }
        seen.withOneLine += !byEnds && linesInTeleport == 1 ? 1 : 0;
    }

    const std::vector<LearnedRule>& rules_;
    const LogSet& logs_;
    std::vector<std::size_t> ruleOfTrial_;
};

bool mostOf(std::int64_t part, std::int64_t whole) {
    return whole >= leastSamples && static_cast<double>(part) >= leastAgreeingShare * static_cast<double>(whole);
}

bool behavesAsItsEvent(EventKind kind, const Behaviour& seen) {
    using enum EventKind;
    if (isAnyOf(kind, {TeleportStarted, TeleportFinished, GroundConfirmed})) {
        return mostOf(seen.withOneLine, seen.teleports) && mostOf(seen.withOneLine, seen.lines);
    }
    if (counterpartOf(kind)) {
        return mostOf(seen.lines - seen.unpaired, seen.lines) && seen.during >= leastSamples &&
               (isAnyOf(kind, {BlackOpened, BlackClosed}) || 2 * seen.during > seen.lines);
    }
    return isAnyOf(kind, {LoadDoneSent, LoadDoneAnswered}) && mostOf(seen.during, seen.lines) &&
           mostOf(seen.withOneLine, seen.teleports);
}

/// `rivalIsDuring`: another line of the same event does come during teleports.
bool contradictsItsEvent(EventKind kind, const Behaviour& seen, bool rivalIsDuring) {
    using enum EventKind;
    if (seen.teleports < leastSamples || seen.lines < leastSamples) {
        return false;
    }
    if (isAnyOf(kind, {TeleportStarted, TeleportFinished, GroundConfirmed}) &&
        seen.lines > leastSamples * seen.teleports) {
        return true;
    }
    // Other systems use black and Loading too, so in a short sample they may never meet a teleport.
    const bool shared = isAnyOf(kind, {BlackOpened, BlackClosed, LoadingOpened, LoadingClosed});
    const bool onlyInTeleports =
        isAnyOf(kind, {TeleportFinished, LoadingPromoted, SeamlessMaskOpened, SeamlessMaskClosed, GroundConfirmed,
                       LoadDoneSent, LoadDoneAnswered, StallAlarm});
    return seen.during == 0 && (onlyInTeleports || (shared && rivalIsDuring));
}

} // namespace

Status tryOnSampleLogs(Learning& learning, const LogRules& project, std::span<const std::filesystem::path> logs,
                       const JobControl& control) {
    std::vector<LearnedRule>& rules = learning.rules;
    LogRules trial{.header = project.header};
    std::vector<std::size_t> ruleOfTrial;
    // Of two rules with one prefix the earlier gets the lines, so the applied ones come first.
    for (const bool applied : {true, false}) {
        for (std::size_t index = 0; index < rules.size(); ++index) {
            if (rules[index].applied() == applied && !rules[index].prefix().empty()) {
                trial.rules.push_back(rules[index].rule);
                ruleOfTrial.push_back(index);
            }
        }
    }
    trial.rules.insert(trial.rules.end(), project.rules.begin(), project.rules.end());
    const Result<LogSet> opened = openLogs(logs, trial, LineIndexing::Without, control);
    if (!opened) {
        return opened.error();
    }
    for (const Error& error : opened->unreadable) {
        learning.findings.push_back(makeFinding(FindingCode::UnreadableLog,
                                                Text("finding.unreadable", "{file} could not be read in full. {cause}")
                                                    .with("file", withoutUserName(error.file))
                                                    .with("cause", error.cause)));
    }

    const std::vector<LearnedRule> before = rules;
    const SampleTrial samples(before, *opened, std::move(ruleOfTrial));
    std::vector<Behaviour> seen;
    std::ranges::transform(before, std::back_inserter(seen),
                           [&](const LearnedRule& rule) { return samples.behaviourOf(rule); });
    const auto anyRival = [&](std::size_t of, const std::function<bool(std::size_t)>& holds) {
        for (std::size_t index = 0; index < rules.size(); ++index) {
            if (index != of && rules[index].kind == rules[of].kind && holds(index)) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < rules.size(); ++index) {
        LearnedRule& rule = rules[index];
        Message verdict =
            seen[index].lines == 0
                ? Message(Text("learn.sample.none", "The sample logs do not have it."))
                : Text("learn.sample.counts", "Lines in the sample logs: {lines}, with {teleports} teleports.")
                      .with("lines", seen[index].lines)
                      .with("teleports", seen[index].teleports);
        const auto isDuring = [&](std::size_t other) { return before[other].applied() && seen[other].during > 0; };
        const auto competes = [&](std::size_t other) {
            return isDuring(other) || (before[other].logsCanConfirm && behavesAsItsEvent(rule.kind, seen[other]));
        };
        if (rule.applied() && !rule.inProject &&
            contradictsItsEvent(rule.kind, seen[index], anyRival(index, isDuring))) {
            rule.doubt =
                Text("learn.sample.rejected", "But in the sample logs its lines do not come when this event does.");
        } else if (!rule.applied() && rule.logsCanConfirm && behavesAsItsEvent(rule.kind, seen[index]) &&
                   !anyRival(index, competes)) {
            rule.doubt = {};
            verdict = sentences(
                {verdict, Text("learn.sample.confirmed", "They come just when this event does, which confirms it.")});
        }
        rule.remark = sentences({rule.remark, verdict});
    }
    return Done{};
}

} // namespace waygate
