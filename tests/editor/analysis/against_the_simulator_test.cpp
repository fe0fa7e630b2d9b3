#include "editor/explorer/dice.h"
#include "editor/explorer/generator.h"
#include "editor/session/session.h"
#include "editor/world/project_worlds.h"
#include "tests/support/degraded_logs/degraded_logs.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {
namespace {

std::ptrdiff_t drawnAtTheEnd(const Timeline& timeline, std::uint16_t source, LaneKind kind) {
    std::ptrdiff_t count = 0;
    for (const Lane* lane : timeline.lanes()) {
        count += lane->source == source && lane->kind == kind
                     ? std::ranges::count(lane->spans.items(), neverMs, &TimelineItem::toMs)
                     : 0;
    }
    return count;
}

} // namespace

class AgainstTheSimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void degradedLogsGiveNoFalseAllClearAndNoFalseError() {
        const ScratchFolder folder;
        const DiagnosisRates rates = measureDiagnosis(1, 0, 400, folder.path().string());
        QVERIFY2(rates.failures.empty(), rates.failures.empty() ? "" : rates.failures.front().c_str());
        QVERIFY(rates.healthySessions > 100 && rates.stranded > 50);
        QVERIFY(rates.strandedWithFinding > 2 * rates.strandedWithBlindSpot);
    }

    void rareSessionsKeepBothRules_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("run");
        QTest::newRow("a request is refused during the party's teleport") << 403 << 3086;
        QTest::newRow("the same in the V2 flow") << 403 << 5743;
        QTest::newRow("a reborn unlocks between a teleport's cover and its start") << 404 << 3383;
        QTest::newRow("a teleport is called off as it starts") << 301 << 6600;
        QTest::newRow("an earlier request starts later, and cancels LoadDone") << 507 << 865;
        QTest::newRow("black gives way to a Loading that has no line") << 503 << 7086;
        QTest::newRow("only the answer to LoadDone is left") << 504 << 8104;
        QTest::newRow("a request still waits behind the server's teleport") << 506 << 3794;
        QTest::newRow("a request is refused after its time-out") << 514 << 7133;
        QTest::newRow("a lost notice frees a party, and mirrors have no line") << 506 << 4079;
        QTest::newRow("the log begins in a switch of worlds") << 507 << 82;
        QTest::newRow("a reborn unlocks, and locks have no line") << 511 << 7334;
        QTest::newRow("a map never loads, and only Browse tells") << 504 << 866;
        QTest::newRow("only Browse shows the travel that calls a teleport off") << 516 << 9986;
        QTest::newRow("the log ends while a request with no caller waits") << 519 << 550;
        QTest::newRow("the log ends under a black that has no line") << 522 << 3105;
        QTest::newRow("the next request comes while LoadDone waits") << 524 << 7507;
        QTest::newRow("a travel calls a party off as it starts") << 528 << 6115;
        QTest::newRow("a result may be that of a request with no answer") << 604 << 5161;
        QTest::newRow("a lost notice frees a party, and answers have no line") << 607 << 3092;
        QTest::newRow("the first teleport inherits a cover") << 610 << 9969;
        QTest::newRow("the second teleport inherits it too") << 710 << 4674;
        QTest::newRow("LoadDone is sent again after the next request") << 703 << 1512;
        QTest::newRow("another black goes up just after the start") << 709 << 5843;
        QTest::newRow("another black is young when the log ends") << 810 << 5556;
        QTest::newRow("the next teleport finds ground in the same tick") << 807 << 9360;
        QTest::newRow("entities appear, and ends have no line") << 809 << 8313;
    }

    void rareSessionsKeepBothRules() {
        QFETCH(const int, seed);
        QFETCH(const int, run);
        const ScratchFolder folder;
        const DiagnosisRates rates = measureDiagnosis(static_cast<std::uint64_t>(seed), run, 1, folder.path().string());
        QVERIFY(rates.healthySessions + rates.stranded > 0);
        QVERIFY2(rates.failures.empty(), rates.failures.empty() ? "" : rates.failures.front().c_str());
    }

    void theHoldsAreTheSimulatorsScreenAndLock_data() {
        QTest::addColumn<bool>("stripped");
        QTest::newRow("as recorded") << false;
        QTest::newRow("with no owner or id") << true;
    }

    void theHoldsAreTheSimulatorsScreenAndLock() {
        QFETCH(const bool, stripped);
        const Places places =
            findPlaces(sampleProject(), *ProjectWorlds::load(sampleProject(), sourcePath("samples/project")));
        int held = 0;
        for (std::int64_t run = 0; run < 300; ++run) {
            Dice dice(2, static_cast<std::uint64_t>(run));
            Scenario scenario = generateSession(sampleProject(), places, 2, run);
            scenario.durationMs = dice.pick(scenario.steps).atMs + dice.between(100, 4000);
            std::erase_if(scenario.steps, [&](const Step& step) { return step.atMs > scenario.durationMs; });
            Simulation played = simulateInSample(scenario);
            for (Event& event : played.recording.events) {
                std::erase_if(event.fields, [&](const EventField& field) {
                    return stripped && (field.field == Field::Owner || field.field == Field::Version ||
                                        field.field == Field::Caller);
                });
            }
            const Session session({}, {played.recording});
            for (std::uint16_t source = 0; const PlayerEndState& player : played.players) {
                const PlayerState state = session.replay().stateAt(source, neverMs);
                const bool saysItCannotTell =
                    std::ranges::any_of(session.report().blindSpots, [&](const BlindSpot& spot) {
                        return spot.source == source && spot.message.id() == "blind.unpaired";
                    });
                QVERIFY2(saysItCannotTell || state.covers() == player.covers, qPrintable(QString::number(run)));
                QVERIFY2(state.locked() == player.locked, qPrintable(QString::number(run)));
                QCOMPARE(drawnAtTheEnd(session.timeline(), source, LaneKind::Black), std::ssize(state.black));
                held += player.locked ? 1 : 0;
                ++source;
            }
        }
        QVERIFY(held > 50);
    }
};

WAYGATE_TEST(AgainstTheSimulatorTest)

} // namespace waygate::test

#include "against_the_simulator_test.moc"
