#include "editor/triage/model/build_comparison.h"
#include "runtime/config/project.h"
#include "tests/support/test_registry.h"

#include <random>

namespace waygate {
namespace {

struct BuildTraits {
    int sessions = 150;
    int leaksPerMille = 200; ///< in teleport 0; the other nine leak ever more rarely
    double slowness = 1;     ///< of teleport 0
    int hangsPerMille = 0;   ///< sessions in which teleport 0 takes ten times as long
};

/// A player's machine makes all of that player's teleports slow or quick, and some take a teleport many times.
PlayTest sampleOf(const BuildTraits& build, std::mt19937_64& random) {
    PlayTest playTest;
    for (int player = 0; player < build.sessions; ++player) {
        SessionRows session{.digest = std::to_string(random()), .conclusion = Conclusion::NothingFound};
        const auto machineMs = static_cast<double>(800 + random() % 30 * (random() % 30));
        const bool hangs = static_cast<int>(random() % 1000) < build.hangsPerMille;
        for (std::int64_t id = 0; id < 10; ++id) {
            const bool leaks = static_cast<int>(random() % 1000) < (id == 0 ? build.leaksPerMille : 300 / (id * id));
            const double factor = id == 0 ? build.slowness * (hangs ? 10 : 1) : 1;
            for (std::uint64_t use = player % 20 == 0 ? 12 : 1; use > 0; --use) {
                session.teleports.push_back({.teleportId = id,
                                             .maskPath = MaskPath::BlackScreen,
                                             .durationMs = std::llround(machineMs * factor) + random() % 50});
                if (leaks) {
                    session.findings.push_back({.code = "mask_leak", .teleportId = id});
                }
            }
        }
        playTest.add(std::move(session));
    }
    return playTest;
}

struct FirstTeleport {
    FindingChange leak;
    PaceChange pace;
};

FirstTeleport changeBetween(const BuildTraits& before, const BuildTraits& now) {
    std::mt19937_64 random(7);
    const PlayTest older = sampleOf(before, random);
    const Triage triage = summariseAgainst(sampleOf(now, random), older, {});
    const auto group = std::ranges::find(triage.groups, 0, &FindingGroup::teleportId);
    return {group == triage.groups.end() ? FindingChange::Same : *group->change,
            *std::ranges::find(triage.teleports, 0, &TeleportUse::teleportId)->change};
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void theTestsGiveTheValuesOfTheirDefinitions() {
        // Fisher's tea tasting: three or four right of four have 17 of the 70 ways, and four have one.
        QCOMPARE(fisherTest({3, 4}, {1, 4}).p, 2 * 17.0 / 70);
        QCOMPARE(fisherTest({3, 4}, {1, 4}).leastP, 2.0 / 70);
        QCOMPARE(fisherTest({0, 0}, {5, 9}).p, 1);
        QVERIFY(fisherTest({50'000, 100'000}, {50'010, 100'000}).p > 0.9);
        // U is 0 of 25 pairs, with a variance of 25 × 11 / 12.
        QCOMPARE(mannWhitneyTest(std::vector{1., 2., 3., 4., 5.}, std::vector{6., 7., 8., 9., 10.}).p,
                 std::erfc(12 / std::sqrt(2 * 25.0 * 11 / 12)));
        QCOMPARE(mannWhitneyTest(std::vector{3., 3.}, std::vector{3., 3.}).p, 1);
        QCOMPARE(significantAmong(std::vector<TestResult>{{0.02, 0}, {0.003, 0}, {0.0045, 0}, {1, 1}}, 0.01),
                 (std::vector{false, true, true, false}));
        QCOMPARE(quantileOf(std::vector{10., 20., 30.}, 0.95), 29);
    }

    void twoSamplesOfOneBuildRaiseNoAlarm() {
        constexpr int pairs = 200;
        std::mt19937_64 random(1);
        int groupAlarms = 0;
        int paceAlarms = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            const PlayTest older = sampleOf({.sessions = 10 + pair}, random);
            const Triage triage = summariseAgainst(sampleOf({.sessions = 100}, random), older, {});
            groupAlarms += std::ranges::any_of(triage.groups, [](const FindingGroup& group) {
                return group.change != FindingChange::Same && group.change != FindingChange::Unsure;
            });
            paceAlarms += std::ranges::any_of(triage.teleports, [](const TeleportUse& use) {
                return use.change == PaceChange::Slower || use.change == PaceChange::Faster;
            });
        }
        qInfo("false alarms in %d pairs: groups %d, teleports %d", pairs, groupAlarms, paceAlarms);
        QVERIFY(groupAlarms <= pairs * falseAlarmChance && paceAlarms <= pairs * falseAlarmChance);
    }

    void aRealChangeIsNamed() {
        QCOMPARE(changeBetween({}, {}).leak, FindingChange::Same);
        QCOMPARE(changeBetween({}, {}).pace, PaceChange::Same);
        QCOMPARE(changeBetween({.leaksPerMille = 0}, {}).leak, FindingChange::New);
        QCOMPARE(changeBetween({}, {.leaksPerMille = 0}).leak, FindingChange::Gone);
        QCOMPARE(changeBetween({}, {.leaksPerMille = 500}).leak, FindingChange::More);
        QCOMPARE(changeBetween({.leaksPerMille = 500}, {}).leak, FindingChange::Less);
        QCOMPARE(changeBetween({}, {.slowness = 1.3}).pace, PaceChange::Slower);
        QCOMPARE(changeBetween({.slowness = 1.3}, {}).pace, PaceChange::Faster);
        QCOMPARE(changeBetween({}, {.hangsPerMille = 150}).pace, PaceChange::Slower);
    }

    void aFewSessionsProveNothing() {
        const FirstTeleport few = changeBetween({.sessions = 3, .leaksPerMille = 0}, {3, 1000, 2});
        QCOMPARE(few.leak, FindingChange::Unsure);
        QCOMPARE(few.pace, PaceChange::Unsure);
    }

    void aTeleportThatNobodyTookAgainIsNotMended() {
        std::mt19937_64 random(3);
        const PlayTest older = sampleOf({.leaksPerMille = 900}, random);
        PlayTest present = sampleOf({.leaksPerMille = 0}, random);
        for (auto& [digest, session] : present.sessions) {
            std::erase_if(session.teleports, [](const TeleportRow& row) { return row.teleportId == 0; });
        }
        const Triage triage = summariseAgainst(present, older, {});
        QCOMPARE(std::ranges::find(triage.groups, 0, &FindingGroup::teleportId)->change, FindingChange::Unsure);
        QCOMPARE(summariseAgainst(older, older, {}).onBothSides, 150);
    }
};

WAYGATE_TEST(ComparisonTest)

} // namespace waygate

#include "comparison_test.moc"
