#include "editor/ui/debug/state_panel.h"
#include "editor/ui/stage/stage.h"
#include "tests/editor/ui/debug/debug_session.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QWheelEvent>

namespace waygate {
namespace {

QColor screenColor(test::DebugSession& editor) {
    editor.window.viewport().repaint();
    return test::paintedColor(editor.window.viewport(),
                              editor.window.stage().sessionLayer().screenRect().topLeft().toPoint() + QPoint(8, 30));
}

int pixelsNearPlayer(test::DebugSession& editor, const QColor& color) {
    const QPoint middle = editor.pixelOf(editor.state().pose->position);
    return test::countPixels(editor.window.viewport(), color, QRect(middle - QPoint(70, 50), QSize(140, 120)));
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT
private slots:
    void choosingAScenarioPlaysIt() {
        test::DebugSession editor;
        test::clickIndex(editor.find<QListWidget>("scenarioList"), 0);
        const Scenario& first = editor.context().project()->scenarios.front();
        QTRY_VERIFY(editor.playhead().timeMs() > 0);
        QCOMPARE(editor.context().session()->trace().scenario, first);
        QVERIFY(editor.find<QLabel>("scenarioDescription")
                    .text()
                    .startsWith(QString::fromStdString(first.description).left(20)));
        editor.press(Qt::Key_Space);
        QVERIFY(!editor.playhead().isPlaying());
        editor.playhead().seek(500);
        editor.press(Qt::Key_Period);
        editor.press(Qt::Key_Period);
        editor.press(Qt::Key_Comma);
        QCOMPARE(editor.playhead().timeMs(), 510);
    }

    void scrubbingShowsTheCoverTheCellsAndTheRays() {
        test::DebugSession editor;
        editor.run(test::promotedToTheBeach());
        const QColor player = editor.colorAt(editor.state().pose->position);
        QVERIFY(player.red() > player.green() + 30 && player.green() > player.blue());
        const Vec3 ground = test::beach + Vec3{-450, -350, -88};

        editor.clickLane(LaneKind::Loading, 2000);
        QVERIFY(std::abs(editor.playhead().timeMs() - 2000) < 30);
        QCOMPARE(screenColor(editor).rgb(), coverColor(Cover::Loading).darker(380).rgb());
        QVERIFY(editor.colorAt(ground).blue() > editor.colorAt(ground).red());
        QCOMPARE(editor.find<StatePanel>().valueOf("Locked by"), "teleport");
        QCOMPARE(pixelsNearPlayer(editor, colors::good), 0);

        const QPoint from = *editor.timeline().pointOf(0, LaneKind::Loading, 2000);
        const QPoint to = *editor.timeline().pointOf(0, LaneKind::Loading, 5000);
        QTest::mousePress(editor.timeline().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(editor.timeline().viewport(), to);
        QTest::mouseRelease(editor.timeline().viewport(), Qt::LeftButton, {}, to);
        QVERIFY(std::abs(editor.playhead().timeMs() - 5000) < 30);
        QVERIFY(screenColor(editor).lightness() > 80);
        QVERIFY(editor.colorAt(ground).blue() < editor.colorAt(ground).red());
        QVERIFY(pixelsNearPlayer(editor, colors::good) > 100);
        QCOMPARE(editor.find<StatePanel>().valueOf("Probe"), "9 of 9 rays hit");
    }

    void raysThatMissAreRed() {
        test::DebugSession editor;
        editor.run({.durationMs = 3000, .steps = {{100, steps::Teleport{"quest", {1500, 1450, 88}}}}});
        QCOMPARE(pixelsNearPlayer(editor, colors::error), 0);
        editor.playhead().seek(2000);
        QVERIFY(pixelsNearPlayer(editor, colors::error) > 30);
        QCOMPARE(editor.find<StatePanel>().valueOf("Probe"), "6 of 9 rays hit");
    }

    void blackIsDrawnAboveLoading() {
        test::DebugSession editor;
        Scenario scenario = test::promotedToTheBeach();
        scenario.steps.push_back({0, steps::AddBlack{"story"}});
        editor.run(scenario);
        editor.playhead().seek(2000);
        QVERIFY(editor.state().loading);
        QCOMPARE(screenColor(editor), QColor(Qt::black));
        const QPoint bar = *editor.timeline().pointOf(0, LaneKind::Black, 8000);
        QVERIFY(test::countPixels(*editor.timeline().viewport(), coverColor(Cover::Black),
                                  QRect(bar - QPoint(8, 4), QSize(16, 8))) > 40);
    }

    void theTimelineShowsEverySendAndLeadsToFindings() {
        test::DebugSession editor;
        Scenario scenario = test::promotedToTheBeach();
        scenario.durationMs = 20000;
        scenario.steps.push_back({0, steps::Drop{LinkMessage::LoadDone, 2}});
        editor.run(scenario);
        const std::vector<Millis> sentMs = editor.report().episodes.front().loadDone.sentMs;
        QCOMPARE(sentMs.size(), 3U);
        for (const Millis atMs : sentMs) {
            QVERIFY(!editor.timeline().toolTipAt(*editor.timeline().pointOf(0, LaneKind::LoadDone, atMs)).isEmpty());
        }
        const QPoint wait = *editor.timeline().pointOf(0, LaneKind::LoadDone, sentMs[1] - 500);
        QCOMPARE(test::paintedColor(*editor.timeline().viewport(), wait), colors::warning);

        editor.clickLane(LaneKind::Findings, *editor.report().findings.front().atMs);
        QCOMPARE(editor.context().finding()->code, "load_done_retried");
        QCOMPARE(editor.find<QTableView>("debugEpisodes").currentIndex().row(), 0);
        auto& verdict = editor.find<QTextBrowser>("verdict");
        const QString link = "event:" + QString::number(editor.context().finding()->evidence.front().eventIndex);
        QVERIFY(verdict.toPlainText().contains("LoadDone had to be sent 3 times") && verdict.toHtml().contains(link));
        emit verdict.anchorClicked(link);
        QTRY_COMPARE(editor.playhead().event(), editor.context().finding()->evidence.front().eventIndex);

        const double before = editor.timeline().scale().msPerPixel();
        QWheelEvent wheel(wait, wait, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.timeline().viewport(), &wheel);
        QVERIFY(editor.timeline().scale().msPerPixel() < before * 0.6);
    }

    void theViewFollowsTheWatchedPlayerFromLevelToLevel() {
        test::DebugSession editor;
        editor.run({.durationMs = 12000,
                    .players = {{"a"}, {"b", Vec3{400, 0, 88}}},
                    .steps = {{1000, steps::UseNode{"to_crypt"}, {"b"}}}});
        const QColor other = editor.colorAt({400, 0, 88});
        QVERIFY(other.red() > other.green() + 30 && other.blue() > other.green());
        editor.playhead().seek(11000);
        QCOMPARE(editor.context().levelId(), "harbour");
        editor.window.viewport().setFocus();
        editor.press(Qt::Key_P);
        QCOMPARE(editor.context().levelId(), "crypt");
        QVERIFY(distanceCm(editor.window.viewport().camera().pivot(), editor.state().pose->position) < 1);
        editor.playhead().seek(0);
        QCOMPARE(editor.context().levelId(), "harbour");
    }

    void aTickedBreakpointStopsTheRun() {
        test::DebugSession editor;
        editor.run(test::promotedToTheBeach());
        editor.window.showPanel("breakpointPanel");
        auto& tree = editor.find<QTreeWidget>("breakpoints");
        QTreeWidgetItem* item = tree.findItems("ground_confirmed", Qt::MatchRecursive).front();
        QTRY_COMPARE(item->text(1), "1×");
        tree.setCurrentItem(item);
        tree.setFocus();
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).topLeft() + QPoint(9, 10));
        editor.press(Qt::Key_Space); // here it ticks, and does not play
        QVERIFY(editor.playhead().breakpoints().events.empty() && !editor.playhead().isPlaying());
        editor.press(Qt::Key_Space);
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.playhead().timeMs(), editor.report().episodes.front().groundConfirmedMs);
        QVERIFY(editor.state().loading); // the rest of the tick is still to come

        editor.window.showPanel("eventPanel");
        auto& events = editor.find<QTableView>("events");
        QTRY_COMPARE(events.currentIndex().siblingAtColumn(2).data().toString(), "ground_confirmed");
        editor.screenshot("events");
        test::clickIndex(events, 1);
        QCOMPARE(editor.playhead().timeMs(), 1040);
    }

    void aPausedSessionRendersNothing() {
        test::DebugSession editor;
        editor.run(test::promotedToTheBeach());
        // At rest, two looks half a second apart find the same count.
        int count = -1;
        QDeadlineTimer nextLook;
        const auto rests = [&] {
            if (!nextLook.hasExpired()) {
                return false;
            }
            nextLook.setRemainingTime(500);
            const int now = editor.window.viewport().renderCount();
            return std::exchange(count, now) == now;
        };
        QVERIFY(QTest::qWaitFor(rests, 10000));
    }
};

WAYGATE_TEST(WatchingTest)

} // namespace waygate

#include "watching_test.moc"
