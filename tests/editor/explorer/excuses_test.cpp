#include "editor/explorer/excuses.h"
#include "editor/explorer/settling.h"
#include "editor/explorer/trial.h"
#include "editor/session/judge/analyser.h"
#include "editor/sim/simulation.h"
#include "tests/editor/checks/yard.h"
#include "tests/support/test_registry.h"

#include <numeric>
#include <set>

namespace waygate {

class ExcusesTest : public QObject {
    Q_OBJECT

    static Project streamedYard() {
        Project project = test::yard();
        project.levels[0].streaming = {500, 600};
        return project;
    }

    /// Both players teleport as a party, after the faults.
    static Scenario partyAfter(std::vector<Step> faults, Vec3 target = {1500, 1500, 88}) {
        Scenario scenario{.level = "yard", .players = {{"a"}, {"b"}}, .steps = std::move(faults)};
        scenario.steps.push_back({1000, steps::Teleport{.position = target}, {"a", "b"}});
        scenario.durationMs = settledDurationMs(scenario, {});
        return scenario;
    }

    static std::string verdictOn(const Scenario& scenario, const Project& project = streamedYard()) {
        const Trial trial = *runTrial(project, ProjectWorlds::loadLeniently(project, {}), scenario);
        std::set<std::string> words;
        for (const std::string& code : trial.excusedCodes) {
            words.insert("excused:" + code);
        }
        for (const Finding& breach : trial.breaches) {
            words.insert(breach.code);
        }
        return std::accumulate(words.begin(), words.end(), std::string(),
                               [](const std::string& all, const std::string& word) { return all + word + " "; });
    }

private slots:
    void whatAFaultExplainsIsExcused() {
        QCOMPARE(verdictOn(partyAfter({})), "");
        QCOMPARE(verdictOn(partyAfter({{0, steps::Drop{LinkMessage::LoadDone, 5}}})), "excused:load_done_exhausted ");
        QCOMPARE(verdictOn(partyAfter({{0, steps::Drop{LinkMessage::Notice, 1}}})), "excused:load_done_exhausted ");
        QCOMPARE(verdictOn(partyAfter({{0, steps::Hang{HostTask::Streaming, 120000}}})),
                 "excused:load_done_exhausted excused:stuck ");
    }

    void aShortHangDoesNotExcuseABadTarget() {
        QCOMPARE(verdictOn(partyAfter({{0, steps::Hang{HostTask::Streaming, 50000}, {"a", "b"}}}, {1990, 0, 88})),
                 "stuck ");
    }

    void oneLossDoesNotExcuseAClientThatNeverRetries() {
        const Project project = streamedYard();
        Project faulty = project;
        faulty.constants.loadDone.maxAttempts = 1;
        const Scenario scenario = partyAfter({{0, steps::Drop{LinkMessage::LoadDone, 1}}});
        const Recording recording = simulate(faulty, ProjectWorlds::loadLeniently(faulty, {}), scenario)->recording;
        const Report report = analyse(recording);
        QCOMPARE(report.count(Severity::Error), 2U);
        for (const Finding& finding : report.findings) {
            QVERIFY(!isExcused(finding, report, recording, scenario, project.constants));
            QCOMPARE(isExcused(finding, report, recording, scenario, faulty.constants), canBeExcused(finding));
        }
    }

    void aPlayerWhoIsNeverFreedNeedsNoAlarm() {
        Project project = streamedYard();
        project.constants.stall.alarmIntervalMs = 10 * longestAwaitedMs;
        Scenario scenario = partyAfter({}, {1990, 0, 88});
        QCOMPARE(verdictOn(scenario, project), "");
        scenario.durationMs = settledDurationMs(scenario, project.constants);
        QCOMPARE(verdictOn(scenario, project), "never_freed ");
        QCOMPARE(verdictOn(partyAfter({{0, steps::AddBlack{"story"}}})), "excused:black_never_lifted ");
    }
};

WAYGATE_TEST(ExcusesTest)

} // namespace waygate

#include "excuses_test.moc"
