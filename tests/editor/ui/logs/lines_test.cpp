#include "editor/ui/episodes/episode_model.h"
#include "editor/ui/theme/colors.h"
#include "tests/editor/ui/logs/logs_window.h"
#include <fstream>

namespace waygate {

using test::LogsWindow;

class LinesTest : public QObject {
    Q_OBJECT
private slots:
    void searchingStepsThroughTheMatches() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0) + test::blackTeleport(9000));
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.enter("BLACK closed");
        QCOMPARE(editor.lines().currentLine(), 9);
        QCOMPARE(editor.find<QLabel>("searchStatus").text(), "2 of 2");
        QCOMPARE(editor.context().playhead().timeMs(), 9900);
        editor.press(Qt::Key_F3);
        QCOMPARE(editor.lines().currentLine(), 4);
        editor.trigger("onlyMatches");
        editor.settle();
        QCOMPARE(editor.lines().rows().count(), 2);
        editor.trigger("regularExpression");
        editor.enter("(");
        QCOMPARE(editor.find<QLabel>("searchStatus").text(), "invalid");
    }

    void filtersNarrowTheLines() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0) + test::engineLine(2000, "LogNet: Error: lost") +
                       test::engineLine(2100, "LogA: fine"));
        const auto countWith = [&](const char* box, const char* typed) {
            auto& choice = editor.find<QComboBox>(box);
            QTest::keyClicks(&choice, typed);
            editor.settle();
            const std::int64_t count = editor.lines().rows().count();
            while (choice.currentIndex() > 0) {
                QTest::keyClick(&choice, Qt::Key_Up);
            }
            editor.settle();
            return count;
        };
        QCOMPARE(countWith("levelFilter", "E"), 1);
        QCOMPARE(countWith("moduleFilter", "U"), 2);
        QCOMPARE(countWith("eventFilter", "b"), 1);
        QCOMPARE(editor.lines().rows().count(), 7);
    }

    void linesAndPositionsAreCopied() {
        LogsWindow editor;
        const std::string moved =
            test::scriptLine(0, "[Move] position written [owner: move][position: X=1 Y=-2.5 Z=88][yaw: 90]");
        editor.openLog(moved + "second\r\nthird\n");
        QTest::mouseClick(editor.lines().viewport(), Qt::LeftButton, {}, editor.lines().rectOfLine(1).center());
        editor.trigger("copyLineVector");
        QCOMPARE(QGuiApplication::clipboard()->text(), "(X=1.000000,Y=-2.500000,Z=88.000000)");
        editor.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            QRegularExpression("^BugItGo 1\\S* -2.5\\S* 88\\S* 0\\S* 90")));
        editor.press(Qt::Key_Down, Qt::ShiftModifier);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), fromUtf8(moved + "second"));
    }

    void theFirstLinesComeBeforeTheIndexAndAHugeLineIsOnlyBegun() {
        LogsWindow editor;
        std::string log = test::blackTeleport(0) + test::engineLine(2000, "LogDump: " + std::string(10 << 20, 'x'));
        log.append(20'000'000, '\n');
        editor.window.opener().open({fromPath(editor.folder.write("huge.log", log))});
        QTRY_VERIFY(editor.lines().rows().count() > 0);
        QVERIFY(editor.desk().isBusy() && !editor.lines().rows().logs);
        editor.settle();
        QCOMPARE(editor.lines().rows().count(), 20'000'006);
        QVERIFY(test::countPixels(editor.lines(), colors::muted, editor.lines().rectOfLine(6)) > 50);
        QVERIFY(editor.lines().horizontalScrollBar()->maximum() < 30'000);
        QTest::mouseClick(editor.lines().viewport(), Qt::LeftButton);
        editor.press(Qt::Key_End);
        QCOMPARE(editor.lines().currentLine(), 20'000'006);
    }

    void cancellingKeepsWhatWasOpen() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0));
        editor.window.opener().open({fromPath(editor.folder.write("next.log", "one line"))});
        editor.context().jobs().running().back()->cancel();
        editor.settle();
        QCOMPARE(editor.lines().rows().count(), 5);
    }

    void aGrowingLogIsFollowed() {
        LogsWindow editor;
        editor.openLog(test::blackTeleport(0));
        editor.trigger("followLogs");
        std::string more;
        for (Millis timeMs = 5000; timeMs < 100'000; timeMs += 5000) {
            more += test::blackTeleport(timeMs);
        }
        std::ofstream(editor.folder.path() / "logs/Client.log", std::ios::app | std::ios::binary) << more;
        QTRY_COMPARE(editor.lines().rows().count(), 100);
        QCOMPARE(editor.table("episodeTable").model()->rowCount(), 20);
        QVERIFY(editor.lines().isAtEnd());
        QCOMPARE(editor.context().playhead().timeMs(), 96'000);
        editor.folder.write("logs/Client.log", test::engineLine(0, "LogLoad: LoadMap: /Game/New"));
        QTRY_COMPARE(editor.lines().rows().count(), 1);
        QCOMPARE(editor.cell("episodeTable", 0, EpisodeModel::Path), "New");
    }
};

WAYGATE_TEST(LinesTest)

} // namespace waygate

#include "lines_test.moc"
