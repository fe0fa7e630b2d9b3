#include "editor/triage/model/build_comparison.h"

#include <algorithm>
#include <tuple>

namespace waygate {
namespace {

// With less than these, finding no change says little.
constexpr std::int64_t fewestSessions = 20;
constexpr std::int64_t fewestStruck = 10;
/// Below this, the rank test's approximation is too rough.
constexpr std::size_t fewestToRank = 8;
/// Thousands of sessions prove differences that nobody feels.
constexpr double leastFeltShare = 0.05;
constexpr double leastFeltMs = 20;
constexpr double suspiciousShare = 0.2;

/// How many sessions had a chance to show a group.
class Exposure {
public:
    explicit Exposure(const Triage& triage) : all_(triage.judged()) {
        for (const TeleportUse& use : triage.teleports) {
            byTeleport_[use.teleportId] = use.sessions;
        }
    }

    [[nodiscard]] std::int64_t of(const FindingGroup& group) const {
        const auto found = byTeleport_.find(group.teleportId);
        return !group.teleportId ? all_ : found == byTeleport_.end() ? 0 : found->second;
    }

private:
    std::int64_t all_;
    std::map<std::optional<std::int64_t>, std::int64_t> byTeleport_;
};

auto keyOf(const FindingGroup& group) {
    return std::tuple(group.code, group.teleportId, group.teleportId ? std::string() : group.level);
}

void pairGroups(Triage& now, const Triage& before) {
    const Exposure exposedNow(now);
    const Exposure exposedBefore(before);
    std::map<decltype(keyOf({})), std::size_t> places;
    for (std::size_t index = 0; index < now.groups.size(); ++index) {
        places[keyOf(now.groups[index])] = index;
        now.groups[index].before = {0, exposedBefore.of(now.groups[index])};
    }
    for (const FindingGroup& old : before.groups) {
        if (const auto place = places.find(keyOf(old)); place != places.end()) {
            now.groups[place->second].before = old.sessions;
        } else if (!old.isUnreadableLogs()) {
            FindingGroup& gone = now.groups.emplace_back(old);
            gone.before = std::exchange(gone.sessions, {0, exposedNow.of(old)});
            gone.count = 0;
            gone.builds.clear();
        }
    }
}

FindingChange changeOf(const FindingGroup& group, bool significant) {
    using enum FindingChange;
    const auto [now, before] = std::pair(group.sessions, group.before);
    if (significant) {
        return before.struck == 0 ? New : now.struck == 0 ? Gone : now.share() > before.share() ? More : Less;
    }
    const bool enough = std::min(now.of, before.of) >= fewestSessions && std::min(now.struck, before.struck) > 0 &&
                        now.struck + before.struck >= fewestStruck;
    return enough && group.p > falseAlarmChance ? Same : Unsure;
}

void compareGroups(Triage& now, const Triage& before) {
    pairGroups(now, before);
    std::vector<TestResult> tests;
    for (const FindingGroup& group : now.groups) {
        // The fault of a teleport that the older build hardly had is new to the players all the same.
        const bool newTeleport = group.teleportId && group.before.struck == 0 && group.before.of < fewestSessions;
        tests.push_back(group.isUnreadableLogs() ? TestResult()
                        : newTeleport ? fisherTest({group.sessions.struck, std::max(group.sessions.of, now.judged())},
                                                   {0, before.judged()})
                                      : fisherTest(group.sessions, group.before));
    }
    const std::vector<bool> significant = significantAmong(tests, falseAlarmChance);
    for (std::size_t index = 0; index < tests.size(); ++index) {
        FindingGroup& group = now.groups[index];
        group.p = group.isUnreadableLogs() ? std::nullopt : std::optional(tests[index].p);
        group.change = changeOf(group, significant[index]);
    }
    rankGroups(now.groups);
}

/// A teleport can get slower for everybody, or much slower for a few.
struct PaceTests {
    TestResult shift;
    TestResult tail;
    double shiftMs = 0;
    double shiftShare = 0;
    bool tailGrew = false;
    bool enough = false;
};

PaceTests testPace(const std::vector<double>& now, const std::vector<double>& before) {
    if (std::min(now.size(), before.size()) < fewestToRank) {
        return {};
    }
    std::vector<double> pooled = now;
    pooled.insert(pooled.end(), before.begin(), before.end());
    const double longMs = 2 * medianOf(std::move(pooled)) + leastFeltMs;
    const auto longOnes = [&](const std::vector<double>& sorted) {
        return Proportion{sorted.end() - std::ranges::upper_bound(sorted, longMs), std::ssize(sorted)};
    };
    const double shiftMs = quantileOf(now, 0.5) - quantileOf(before, 0.5);
    return {mannWhitneyTest(now, before),
            fisherTest(longOnes(now), longOnes(before)),
            shiftMs,
            std::abs(shiftMs) < leastFeltMs ? 0 : std::abs(shiftMs) / std::max(quantileOf(before, 0.5), 1.0),
            longOnes(now).share() > longOnes(before).share(),
            std::min(std::ssize(now), std::ssize(before)) >= fewestSessions};
}

PaceChange paceChangeOf(const PaceTests& tests, bool shifted, bool tailChanged) {
    shifted = shifted && tests.shiftShare >= leastFeltShare;
    if (shifted || tailChanged) {
        return (shifted && tests.shiftMs > 0) || (tailChanged && tests.tailGrew) ? PaceChange::Slower
                                                                                 : PaceChange::Faster;
    }
    const bool suspicious = tests.tail.p <= falseAlarmChance || tests.shiftShare >= suspiciousShare ||
                            (tests.shift.p <= falseAlarmChance && tests.shiftShare >= leastFeltShare);
    return tests.enough && !suspicious ? PaceChange::Same : PaceChange::Unsure;
}

void compareTeleports(Triage& now, const Triage& before) {
    std::map<std::optional<std::int64_t>, std::size_t> places;
    for (std::size_t index = 0; index < now.teleports.size(); ++index) {
        places[now.teleports[index].teleportId] = index;
    }
    std::vector<PaceTests> paces(now.teleports.size());
    for (const TeleportUse& old : before.teleports) {
        const auto [place, unused] = places.try_emplace(old.teleportId, now.teleports.size());
        if (unused) {
            now.teleports.push_back({.teleportId = old.teleportId, .node = old.node, .example = old.example});
            paces.emplace_back();
        }
        TeleportUse& use = now.teleports[place->second];
        use.medianBeforeMs = old.medianMs;
        use.p95BeforeMs = old.p95Ms;
        paces[place->second] = testPace(use.sessionMediansMs, old.sessionMediansMs);
    }
    std::vector<TestResult> tests;
    for (const PaceTests& pace : paces) {
        tests.insert(tests.end(), {pace.shift, pace.tail});
    }
    const std::vector<bool> significant = significantAmong(tests, falseAlarmChance);
    for (std::size_t index = 0; index < paces.size(); ++index) {
        now.teleports[index].change = paceChangeOf(paces[index], significant[2 * index], significant[2 * index + 1]);
        now.teleports[index].p = std::min(paces[index].shift.p, paces[index].tail.p);
    }
}

} // namespace

Triage summariseAgainst(const PlayTest& present, const PlayTest& older, const Project& project) {
    Triage now = summarise(present, project);
    Triage before = summarise(older, project);
    now.onBothSides =
        std::ranges::count_if(present.sessions, [&](const auto& each) { return older.sessions.contains(each.first); });
    compareGroups(now, before);
    compareTeleports(now, before);
    now.against = std::make_shared<const Triage>(std::move(before));
    return now;
}

} // namespace waygate
