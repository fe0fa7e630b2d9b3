#include "editor/logs/set/log_lines.h"
#include "editor/logs/set/log_search.h"
#include "editor/session/model/verdict.h"
#include "tests/editor/logs/log_testing.h"

namespace waygate {
namespace {

Report reportOf(const std::string& log) {
    return diagnose(test::LogDesk().read(log))->report();
}

bool mentions(const Message& message, const char* words) {
    return QString::fromStdString(message.words()).contains(words, Qt::CaseInsensitive);
}

} // namespace

/// Logs as they come with real bug reports, and the answer that a person would give.
class BugReportsTest : public QObject {
    Q_OBJECT
private slots:
    void blackGoesUpAndTheLogEnds() {
        const Report report = reportOf(test::blackTeleport(0) +
                                       test::scriptLine(9000, "传送-发包 WorldTeleportCSReq(23707) [teleportId: 6]") +
                                       test::scriptLine(9100, "[Cover] black opened [owner: teleport]"));
        QCOMPARE(report.episodes.at(1).outcome, Outcome::Unfinished);
        QCOMPARE(report.findings.size(), 1U);
        QCOMPARE(report.findings[0].code, "unfinished");
        QVERIFY2(mentions(report.findings[0].message, "black"), report.findings[0].message.words().c_str());
        QCOMPARE(report.episodes[1].evidence.back().line, 7);
    }

    void aFallFarFromAnyTeleportIsNotBlamedOnOne() {
        const Report report = reportOf(
            test::blackTeleport(0) +
            test::scriptLine(
                300'000, "[坠落重生] 玩家Z坐标低于关卡允许的最小Z值，触发坠落重生 [当前Z: -10400.2][最小Z: -10000]") +
            test::scriptLine(300'010, "[Cover] black opened [owner: reborn]") +
            test::scriptLine(300'600, "[Cover] black closed [owner: reborn]") + test::engineLine(400'000, "LogA: x"));
        QCOMPARE(report.episodes.size(), 2U);
        QCOMPARE(report.episodes[0].masks.size(), 1U);
        QCOMPARE(report.episodes[1].kind, Mover::Reborn);
        QVERIFY(!report.episodes[1].sinceTeleportMs);
        QVERIFY(report.findings.empty());
    }

    void theLogStopsAfterTheTransitionMapCameUp() {
        const Report report = reportOf(
            test::engineLine(0, "LogWorld: SeamlessTravel to: /Game/Maps/Keep") +
            test::engineLine(400, "LogWorld: Bringing World /Game/Maps/Between.Between up for play (max tick rate 0)"));
        QCOMPARE(report.episodes.at(0).outcome, Outcome::Unfinished);
        QCOMPARE(report.episodes[0].map, "/Game/Maps/Keep");
        QVERIFY2(mentions(report.findings.at(0).message, "transition"), report.findings[0].message.words().c_str());
    }

    void aLogcatCaptureIsCutOffBeforeTook() {
        const Report report = reportOf(
            "--------- beginning of main\n"
            "05-07 08:01:02.003  4410  4471 D UE      : LogLoad: LoadMap: /Game/Maps/Menu\n"
            "05-07 08:01:02.503  4410  4471 D UE      : LogLoad: Took 0.5 seconds to LoadMap(/Game/Maps/Menu)\n"
            "05-07 08:01:09.000  4410  4471 D UE      : LogLoad: LoadMap: /Game/Maps/Keep\n"
            "05-07 08:01:09.700  4410  4471 D UE      : LogLoad: To");
        QCOMPARE(report.episodes.at(0).durationMs(), 500);
        QCOMPARE(report.episodes.at(1).outcome, Outcome::Unfinished);
        QCOMPARE(report.findings.at(0).code, "unfinished");
        QVERIFY(!report.hasErrors());
    }

    void aLineOfTenMegabytesHidesNothing() {
        test::LogDesk desk;
        const LogSet logs =
            desk.read(test::scriptLine(0, "[Cover] Loading opened [dump: " + std::string(10 << 20, '[') + "needle") +
                      test::blackTeleport(5000));
        QCOMPARE(logs.logs[0].scan->hits.size(), 6U);
        QCOMPARE(logs.logs[0].scan->hits[1].event.line, 2);
        const LineText shown = readLine(logs.logs[0], 1, 1000);
        QCOMPARE(shown.text.size(), 1000U);
        QVERIFY(shown.hiddenBytes > 10'000'000);
        QCOMPARE(*findLines(logs, 0, {.text = "needle"}), std::vector<std::int64_t>{1});
    }

    void aFolderHoldsTwoClientsAndTheirBackups() {
        test::LogDesk desk;
        const std::string cutShort = test::blackTeleport(0) +
                                     test::scriptLine(2000, "传送-发包 WorldTeleportCSReq(23707)") +
                                     test::scriptLine(2100, "[Cover] black opened [owner: teleport]");
        desk.write("Client-backup-2026.01.01-10.00.02.log", cutShort);
        desk.write("Client_2-backup-2026.01.01-10.00.05.log", test::blackTeleport(4000));
        desk.write("Client.log", test::blackTeleport(600'000));
        desk.write("Client_2.log", test::blackTeleport(700'000));
        desk.write("notes.txt", test::blackTeleport(0));
        LogSet logs = *desk.open(desk.path());
        alignClocks(logs);
        const Report report = diagnose(logs)->report();
        std::string story;
        for (const Episode& episode : report.episodes) {
            story += episode.player + "@" + std::to_string(episode.startMs) + " ";
        }
        QCOMPARE(story, "Client@0 Client@2000 Client_2@4000 Client@600000 Client_2@700000 ");
        QCOMPARE(report.findings.size(), 1U); // the backup's black does not leak into the next session
        QCOMPARE(report.findings[0].code, "unfinished");
    }

    void theCategoriesThatWeNeedAreSwitchedOff() {
        const Report report = reportOf(test::engineLine(0, "LogInit: Display: Engine is initialized.") +
                                       test::engineLine(9000, "LogAudio: Warning: starved"));
        QVERIFY(mentions(headlineOf(report), "no evidence"));
        QVERIFY(mentions(report.blindSpots.back().message, "-LogCmds=\"LogLoad Log, LogWorld Log"));
        QVERIFY(report.findings.empty());
    }
};

WAYGATE_TEST(BugReportsTest)

} // namespace waygate

#include "bug_reports_test.moc"
