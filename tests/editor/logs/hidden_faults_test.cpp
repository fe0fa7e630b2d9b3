#include "editor/report/html_report.h"
#include "editor/session/diagnosis.h"
#include "editor/session/model/episode_extent.h"
#include "editor/session/model/verdict.h"
#include "tests/editor/logs/log_testing.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

namespace waygate::test {
namespace {

/// Each line is a time and its text. A script's text begins with "$".
std::string logOfLines(const QString& lines) {
    std::string log;
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
        const Millis timeMs = line.section(' ', 0, 0).toLongLong();
        const std::string text = line.section(' ', 1).toStdString();
        log += text.starts_with('$') ? scriptLine(timeMs, text.substr(1)) : engineLine(timeMs, text);
    }
    return log;
}

Report reportOf(const QString& lines) {
    return diagnose(LogDesk().read(logOfLines(lines)))->report();
}

QString hard(Millis atMs, const QString& map, Millis lengthMs = 1000) {
    return QString("%1 LogLoad: LoadMap: /Game/%2\n%3 LogLoad: Took 1 seconds to LoadMap(/Game/%2)\n")
        .arg(atMs)
        .arg(map)
        .arg(atMs + lengthMs);
}

} // namespace

class HiddenFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void findings_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("codes");
        const QString black = "0 $[Cover] black opened [owner: teleport]\n9 $[Cover] black closed [owner: "
                              "teleport]\n2000 $[Cover] black opened [owner: story]\n";
        QTest::newRow("black stays") << black + "12000 idle" << "black_never_lifted";
        QTest::newRow("black stays, but the log ends") << black + "11999 idle" << "";
        QTest::newRow("a cutscene") << black + "90000 $[Cover] black closed [owner: story]" << "";
        const QString screen = "0 LogLoadingScreen: Showing loading screen when x\n9 LogLoadingScreen: Hiding loading "
                               "screen when x\n10 LogLoadingScreen: Showing loading screen when x\n" +
                               hard(20, "Port", 50000);
        QTest::newRow("loading stays") << screen + "80020 idle" << "loading_never_closed";
        QTest::newRow("loading counts from the travel's end") << screen + "80000 idle" << "";
        QTest::newRow("one crash")
            << hard(0, "Port") + "3000 LogWindows: Error: appError called: Assertion failed: Pawn\n9000 LogWindows: "
                                 "Error: === Critical error: ===\n9000 LogWindows: Error: Fatal error!"
            << "crashed";
        QTest::newRow("a lost GPU") << "0 LogD3D12RHI: Error: GPU crash detected:" << "crashed";
        QTest::newRow("a script's assertion")
            << "0 $Assertion failed: hp > 0\n1 LogPython: Error: Assertion failed: x" << "";
        const QString hop = hard(0, "Lobby?listen") +
                            "2000 LogNet: Join succeeded: a\n3000 LogNet: Join succeeded: b\n9000 LogWorld: "
                            "SeamlessTravel to: /Game/Port\n10000 LogWorld: ----SeamlessTravel finished in "
                            "1.00 seconds\n10000 LogGameMode: >> GameMode::HandleSeamlessTravelPlayer: "
                            "PC_0\n11000 LogGameMode: >> GameMode::HandleSeamlessTravelPlayer: PC_1\n";
        QTest::newRow("a guest never arrives") << hop + "70000 idle" << "player_not_handled";
        QTest::newRow("a guest arrives late")
            << hop + "99000 LogGameMode: >> GameMode::HandleSeamlessTravelPlayer: PC_2" << "";
        QTest::newRow("a guest has left")
            << hop + "20000 LogNet: UNetConnection::Close: IsServer: YES\n70000 idle" << "";
        const QString timeout = "LogNet: Warning: Network Failure: %1[ConnectionTimeout]: TIMED OUT. Driver: %1, "
                                "IsServer: %2\n60000 LogNet: NetworkFailure: ConnectionTimeout, Error: 'TIMED OUT'";
        QTest::newRow("a join times out")
            << "0 LogNet: Browse: 192.0.2.1/Game/Menu\n60000 " + timeout.arg("PendingNetDriver", "NO") << "join_failed";
        QTest::newRow("a guest drops") << "60000 " + timeout.arg("GameNetDriver", "YES") << "guest_lost";
        QTest::newRow("the own connection drops") << "60000 " + timeout.arg("GameNetDriver", "NO") << "connection_lost";
        QTest::newRow("a beacon drops") << "60000 " + timeout.arg("IpNetDriver_2", "NO") << "";
        QTest::newRow("no pawn")
            << hard(0, "Port") +
                   "1500 LogGameMode: Warning: SpawnDefaultPawnAtTransform: Couldn't spawn Pawn of type BP_C at 0"
            << "pawn_not_spawned";
        QTest::newRow("a long wait") << "0 $[Teleport] started\n30000 $[Teleport] finished" << "long_wait";
        QTest::newRow("a wait until the next teleport")
            << "0 $[Teleport] started\n40000 $[Teleport] started\n41000 $[Teleport] finished" << "long_wait";
        QTest::newRow("a shorter wait") << "0 $[Teleport] started\n29999 $[Teleport] finished" << "";
    }

    void findings() {
        QFETCH(const QString, lines);
        QFETCH(const QString, codes);
        QCOMPARE(QString::fromStdString(codesOf(reportOf(lines))), codes);
    }

    void aCoverThatCannotBeJudgedIsNamed() {
        const Report report = reportOf("0 $[Cover] black opened [owner: story]\n90000 idle");
        QVERIFY(std::ranges::any_of(report.blindSpots, [](const BlindSpot& spot) {
            return spot.message.words().find("\"story\" still up") != std::string::npos;
        }));
    }

    void aCrashFailsItsTravelAndNamesThePhase() {
        const Report report = reportOf("0 LogWorld: SeamlessTravel to: /Game/Port\n500 LogWorld: Bringing World "
                                       "/Game/Void.Void up for play\n4000 LogWindows: Error: Fatal error!");
        QCOMPARE(report.episodes.at(0).outcome, Outcome::Failed);
        QCOMPARE(findingOf(report, "crashed").message.words(),
                 "The game crashed 4 s into a travel that was waiting for /Game/Port to load behind the transition map "
                 "/Game/Void.");
    }

    void theAdviceFollowsTheTypeOfFailure() {
        const Report report = reportOf(
            "0 LogNet: Browse: 192.0.2.1\n900 LogNet: Warning: Network Failure: PendingNetDriver[OutdatedClient]: old");
        QCOMPARE(findingOf(report, "join_failed").advice.id(), "advice.engine.version");
        QVERIFY(report.episodes.at(0).kind == Mover::Join && report.episodes.at(0).durationMs() == 900);
    }

    void eachWorldsTravelGetsItsOwnEnd() {
        const Report report = reportOf(
            "0 LogWorld: SeamlessTravel to: /Game/Port\n40 LogWorld: SeamlessTravel to: /Game/Port\n1040 LogWorld: "
            "----SeamlessTravel finished in 1.00 seconds\n7000 LogWorld: ----SeamlessTravel finished in 7.00 seconds");
        QCOMPARE(report.episodes.at(0).durationMs(), 7000);
        QCOMPARE(report.episodes.at(1).durationMs(), 1000);
    }

    void aFailureAfterTheDefaultMapIsTheEarlierTravels() {
        const Report report = reportOf("0 LogLoad: LoadMap: /Game/Cave\n" + hard(300, "Menu") +
                                       "1300 LogNet: Warning: Travel Failure: [ClientTravelFailure]: ");
        QCOMPARE(report.episodes.at(0).outcome, Outcome::Failed);
        QCOMPARE(report.episodes.at(1).outcome, Outcome::Completed);
    }

    void otherClocksGiveTheTravelsLength_data() {
        QTest::addColumn<QString>("log");
        const QString log = "%1LogLoad: LoadMap: /Game/Port\n%2LogLoad: Took 1.5 seconds to LoadMap(/Game/Port)\n";
        QTest::newRow("none") << log.arg("", "");
        QTest::newRow("none, behind a container's name") << log.arg("game-1  | ", "game-1  | ");
        QTest::newRow("timecode at 24") << log.arg("[10:00:00:11][  1]", "[10:00:01:23][  2]");
        QTest::newRow("timecode at 30") << log.arg("[10;00;00;14][  1]", "[10;00;01;29][  2]");
        QTest::newRow("iOS") << log.arg("2026-03-01 10:00:00.1 Game[7:9] [UE] [2026.03.01-10.00.00:000][  1]",
                                        "2026-03-01 10:00:09.1 Game[7:9] [UE] [2026.03.01-10.00.01:500][  1]");
    }

    void otherClocksGiveTheTravelsLength() {
        QFETCH(const QString, log);
        QCOMPARE(diagnose(LogDesk().read(log.toStdString()))->report().episodes.at(0).durationMs(), 1500);
    }

    void aStallNamesTheEnginesStreamingLines() {
        const Report report = reportOf("0 LogStreaming: before\n1 $[Teleport] started\n2 LogStreaming: Display: "
                                       "flush\n3 LogWorldPartition: Warning: slow\n100000 $[Teleport] still waiting");
        QVERIFY(findingOf(report, "stuck")
                    .cause.words()
                    .ends_with("2 lines about streaming meanwhile, from line 3. The first warning is line 4."));
    }

    void aCoverThatOnlyClosesLeavesTheMaskPathUnknown() {
        QCOMPARE(reportOf("0 $[Teleport] started\n1 $[Cover] Loading closed\n2 $[Teleport] finished\n9000 $[Cover] "
                          "black opened [owner: story]")
                     .episodes.at(0)
                     .maskPath,
                 MaskPath::Unknown);
    }

    void theSamplePartyNamesTheArchersBlackAndTheSlowestMember() {
        const SharedSession session = diagnose(*LogDesk::open(sourcePath("samples/logs/party")));
        const Finding& finding = findingOf(session->report(), "black_never_lifted");
        QCOMPARE(finding.player, "archer");
        QVERIFY(extentOf(session->report().episodes.at(*finding.episode), session->report(), neverMs).toMs >=
                *finding.atMs);
        const PartyRecord& party = *session->report().episodes.at(*finding.episode).party;
        QVERIFY2(party.why.words().starts_with("healer waited") && party.why.words().ends_with("cells to stream in."),
                 party.why.words().c_str());
        QCOMPARE(party.evidence.back().kind, EventKind::StreamingFinished);
    }

    void thePageHasTheBuildTheNoteAndTheLinesAround() {
        const std::string log = logOfLines("0 LogInit: Build: ++UE5+Release-5.3\n1 LogAudio: mixer restarted\n" +
                                           hard(2, "Port") + "1500 Puerts: (0x1) [2][W][Net] late packet");
        LogDesk desk;
        const std::string page = htmlReport(*diagnose(desk.read(log)), {.note = "fell twice"});
        for (const char* part : {"build ++UE5+Release-5.3", "fell twice", "mixer restarted", "script warnings: 1"}) {
            QVERIFY2(page.find(part) != std::string::npos, part);
        }
    }
};

WAYGATE_TEST(HiddenFaultsTest)

} // namespace waygate::test

#include "hidden_faults_test.moc"
