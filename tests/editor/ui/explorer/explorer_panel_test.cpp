#include "editor/base/translation.h"
#include "editor/session/session.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/test_registry.h"

#include <QAbstractSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace waygate {

class ExplorerPanelTest : public QObject {
    Q_OBJECT

    static void type(QWidget& field, const QString& text) {
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    static void openImpatientSample(test::EditorFixture& editor) {
        editor.folder.copyFrom(test::sourcePath("samples/project"));
        editor.folder.write("constants.yaml", "ground_probe:\n  release_after_tries: 20\n");
        editor.open({fromPath(editor.folder.path())});
    }

    static void startExploring(test::EditorFixture& editor, const QString& runs) {
        editor.window.showPanel("explorerPanel");
        type(editor.find<QAbstractSpinBox>("explorerRuns"), runs);
        QTest::mouseClick(&editor.find<QPushButton>("explorerButton"), Qt::LeftButton);
    }

private slots:
    void fromAFailureToItsCauseAndItsCure() {
        test::EditorFixture editor;
        openImpatientSample(editor);
        startExploring(editor, "40");
        editor.settle();
        editor.screenshot("explorer");
        auto& failures = editor.find<QTreeWidget>("explorerFailures");
        const auto rows = failures.findItems("released_without_ground", Qt::MatchExactly);
        QVERIFY(!rows.isEmpty());
        QTest::mouseClick(failures.viewport(), Qt::LeftButton, {}, failures.visualItemRect(rows.front()).center());
        editor.settle();

        EditorContext& context = editor.context();
        QVERIFY(context.finding());
        QCOMPARE(context.finding()->code, "released_without_ground");
        QCOMPARE(context.playhead().timeMs(), context.finding()->atMs);
        const auto isAtTheCause = [&] {
            const std::optional<std::size_t> event = context.playhead().event();
            return event && context.session()->recording().events[*event].kind == EventKind::ProbeGaveUp;
        };
        for (int presses = 0; presses < 15 && !isAtTheCause(); ++presses) {
            editor.press(Qt::Key_BracketLeft);
        }
        QVERIFY(isAtTheCause());

        editor.window.showPanel("constantsPanel");
        QCOMPARE(editor.window.activeWorkspace()->id(), "debug");
        QTest::keyClicks(&editor.find<QLineEdit>("constantsFilter"), "release_after");
        type(editor.find<QLineEdit>("ground_probe.release_after_tries"), "0");
        QTRY_VERIFY(!context.session()->report().hasErrors());
        QVERIFY(!context.session()->report().episodes.empty());
        QVERIFY(editor.find<QLabel>("explorerStatus").text().contains("changed"));

        startExploring(editor, "40");
        editor.settle();
        QCOMPARE(failures.topLevelItemCount(), 0);
        QCOMPARE(editor.find<QLabel>("explorerStatus").text(), "Played: 40. Failed: 0.");
    }

    void stoppingKeepsWhatWasFound() {
        test::EditorFixture editor;
        auto& button = editor.find<QPushButton>("explorerButton");
        QVERIFY(!button.isEnabled());
        openImpatientSample(editor);
        startExploring(editor, "100000000");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QTreeWidget>("explorerCoverage").isVisible(), 60000);
        QTest::mouseClick(&button, Qt::LeftButton);
        editor.settle();
        QCOMPARE(button.text(), "Explore");
        QVERIFY(editor.find<QTreeWidget>("explorerFailures").topLevelItemCount() > 0);
    }
};

WAYGATE_TEST(ExplorerPanelTest)

} // namespace waygate

#include "explorer_panel_test.moc"
