#include "editor/ui/episodes/episode_model.h"
#include "editor/ui/logs/clients_panel.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/timeline/timeline_panel.h"
#include "tests/editor/ui/logs/logs_window.h"

namespace waygate {

using test::LogsWindow;

class VerdictTest : public QObject {
    Q_OBJECT
private slots:
    void aZipOfFourClientsGivesTheVerdictAtOnce() {
        LogsWindow editor;
        editor.openSample();
        std::vector<test::ArchivedFile> files;
        for (const auto& entry : std::filesystem::directory_iterator(test::sourcePath("samples/logs/party"))) {
            files.push_back({entry.path().filename().string(), test::readBytes(entry.path())});
        }
        editor.open({fromPath(editor.folder.write("black_screen.zip", test::zipOf(files)))});
        QCOMPARE(editor.window.activeWorkspace()->id(), "logs");
        QCOMPARE(editor.context().episode()->player, "archer");
        QVERIFY2(editor.verdict().contains("black screen of \"story\"") &&
                     editor.verdict().contains("healer held the party up"),
                 qPrintable(editor.verdict()));
        QVERIFY(editor.currentText().contains("[teleportId: 1006]") || editor.currentText().contains("[传送] 开始"));
        QCOMPARE(editor.lines().rows().log, editor.context().episode()->source);
        QVERIFY(editor.window.viewport().isVisible());
        QVERIFY(test::countPixels(editor.window.timeline().view(), coverColor(Cover::Black)) > 100);
        QCOMPARE(editor.window.size(), QSize(1366, 768));
        editor.screenshot("logs");

        QVERIFY(editor.clickLink("event:"));
        QVERIFY(editor.currentText().contains("[黑屏] 打开黑屏 [owner: teleport]"));
        QCOMPARE(editor.context().session()->recording().events[*editor.context().playhead().event()].line,
                 editor.lines().currentLine());
    }

    void theTableTheTimelineAndTheLinesStayInStep() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0) + test::engineLine(4000, "LogA: between") + test::blackTeleport(9000, 6));
        editor.clickCell("episodeTable", 1, EpisodeModel::Kind);
        QCOMPARE(editor.cell("episodeTable", 1, EpisodeModel::LoggedAt), "10:00:09");
        QCOMPARE(editor.lines().currentLine(), 7);
        QCOMPARE(editor.context().playhead().timeMs(), 9000);

        QTest::mouseClick(editor.lines().viewport(), Qt::LeftButton, {}, editor.lines().rectOfLine(6).center());
        QCOMPARE(editor.context().playhead().timeMs(), 4000);
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.context().playhead().timeMs(), 1000);
        QCOMPARE(editor.table("episodeTable").currentIndex().row(), 0);

        TimelineView& timeline = editor.window.timeline().view();
        timeline.showAll();
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, *timeline.pointOf(0, LaneKind::Episodes, 9500));
        QCOMPARE(editor.table("episodeTable").currentIndex().row(), 1);
        QVERIFY(editor.lines().currentLine() >= 7);
    }

    void theSummaryFiltersAndTheHeaderSorts() {
        LogsWindow editor;
        editor.openSampleLogs("party");
        QTableView& table = editor.table("episodeTable");
        QCOMPARE(table.model()->rowCount(), 9);
        QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(EpisodeModel::Duration) + 20, 8});
        QCOMPARE(editor.cell("episodeTable", 0, EpisodeModel::Duration), "300 ms");
        QCOMPARE(editor.cell("episodeTable", table.currentIndex().row(), EpisodeModel::Player), "archer");
        auto& black = editor.find<QToolButton>("path_black_screen");
        QVERIFY(black.text().startsWith("8 × black_screen"));
        QTest::mouseClick(&black, Qt::LeftButton);
        QCOMPARE(table.model()->rowCount(), 8);
        QTest::mouseClick(&editor.find<QCheckBox>("onlyWithFindings"), Qt::LeftButton);
        QCOMPARE(table.model()->rowCount(), 3);
    }

    void aTeleportIdLeadsToItsNode() {
        LogsWindow editor;
        editor.openSample();
        editor.openLog(test::blackTeleport(0, 1006));
        editor.clickCell("episodeTable", 0, 0);
        std::string asked;
        connect(&editor.context(), &EditorContext::objectRequested, this,
                [&](const std::string& level, const std::string& node) { asked = level + "/" + node; });
        QVERIFY(editor.clickLink("node:"));
        QCOMPARE(asked, "harbour/beach_to_quay");
    }

    void aClockIsMovedByHand() {
        LogsWindow editor;
        editor.folder.write("a.log", test::blackTeleport(0));
        editor.folder.write("b.log", test::blackTeleport(60'000, 6));
        editor.open({fromPath(editor.folder.path())});
        const Millis estimatedMs = editor.context().session()->report().episodes[1].startMs;
        editor.show("logClients");
        editor.clickCell("clientTable", 1, ClientsModel::Offset);
        editor.enter("-59000");
        QCOMPARE(editor.context().session()->report().episodes[1].startMs, 1000);
        QCOMPARE(editor.cell("clientTable", 1, ClientsModel::Grounds), "your value");
        editor.screenshot("logs_clients");
        editor.trigger("estimateOffsets");
        editor.settle();
        QCOMPARE(editor.context().session()->report().episodes[1].startMs, estimatedMs);
    }

    void logTextStaysTextAndSecretsStayHome() {
        LogsWindow editor;
        editor.openLog(test::engineLine(0, "LogLoad: LoadMap: 192.0.2.7//Game/M?EncryptionToken=sesame") +
                       test::engineLine(9, "LogNet: Warning: Travel Failure: [LoadMapFailure]: <b>bold</b>"));
        QVERIFY(editor.verdict().contains("<b>bold</b>"));
        editor.answerFileDialog(editor.folder.path() / "bug");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        editor.settle();
        const QString page = fromUtf8(test::readBytes(editor.folder.path() / "bug.html"));
        QVERIFY(page.contains("LogLoad: LoadMap:") && page.contains("&lt;b&gt;bold"));
        QVERIFY(!page.contains("sesame") && !page.contains("192.0.2.7"));
        editor.answerFileDialog(editor.folder.path() / "bug.csv");
        editor.trigger("exportEpisodes");
        editor.settle();
        QVERIFY(fromUtf8(test::readBytes(editor.folder.path() / "bug.csv")).contains("travel_failed"));
    }

    void anEpisodeIsReproducedAndTheLogsComeBack() {
        LogsWindow editor;
        editor.openSample();
        editor.openSampleLogs("party");
        const std::size_t scenarios = editor.context().project()->scenarios.size();
        editor.answerNextDialog("Add to the Project and Run");
        editor.trigger("reproduceEpisode");
        editor.settle();
        QCOMPARE(editor.window.activeWorkspace()->id(), "debug");
        QCOMPARE(editor.context().project()->scenarios.size(), scenarios + 1);
        QCOMPARE(editor.context().session()->report().episodes.at(0).party->heldUpBy, "healer");
        editor.window.showWorkspace("logs");
        QVERIFY(editor.desk().ownsSession());
        QCOMPARE(editor.table("episodeTable").model()->rowCount(), 9);
    }

    void aFileThatIsNoLogLeavesTheOpenOnes() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0));
        QSignalSpy failures(&editor.context(), &EditorContext::failed);
        editor.open(
            {fromPath(editor.folder.write("shot.log", test::readBytes(test::sourcePath("docs/images/logs.png"))))});
        QVERIFY(failures.at(0).at(0).toString().contains("shot.log: This is not a text file"));
        QCOMPARE(editor.lines().rows().count(), 5);
        QVERIFY(editor.find<QWidget>("failureBanner").width() > 400);
        editor.trigger("closeLogs");
        QCOMPARE(editor.table("episodeTable").model()->rowCount(), 0);
        QVERIFY(!editor.lines().isVisible());
        editor.screenshot("logs_empty");
    }
};

WAYGATE_TEST(VerdictTest)

} // namespace waygate

#include "verdict_test.moc"
