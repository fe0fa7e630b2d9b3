#include "editor/base/translation.h"
#include "editor/ui/debug/trace_commands.h"
#include "editor/ui/theme/widgets.h"
#include "tests/editor/ui/debug/debug_session.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPushButton>

namespace waygate {

class ComparingTest : public QObject {
    Q_OBJECT
private slots:
    void aChangedConstantRunsAgainAndIsCompared() {
        test::DebugSession editor;
        editor.run(test::promotedToTheBeach());
        QVERIFY(editor.report().findings.empty());
        editor.playhead().seek(2500);
        editor.trigger("pinRun");

        QVERIFY(setConstant(*editor.context().document(), "masks.promote_distance_m", 500.0));
        editor.settle();
        QCOMPARE(editor.playhead().timeMs(), 2500);
        QCOMPARE(editor.report().findings.at(0).code, "unmasked_streaming");
        const Difference difference = *editor.context().comparison()->difference;
        QCOMPARE(difference.rightMs, 1040);
        QTest::mouseClick(editor.find<Banner>("comparisonSummary").findChildren<QPushButton*>("goToDifference").back(),
                          Qt::LeftButton);
        QCOMPARE(editor.playhead().event(), difference.rightEvent);
        editor.screenshot("compare");
        editor.window.showPanel("timelinePanel");
        editor.playhead().seek(6000);
        const QPoint marked = *editor.timeline().pointOf(0, LaneKind::Lock, 1040);
        QCOMPARE(test::paintedColor(*editor.timeline().viewport(), marked), colors::warning);
        editor.screenshot("compare_timeline");

        editor.trigger("undo");
        editor.settle();
        QVERIFY(editor.report().findings.empty() && !editor.context().comparison()->difference);
    }

    void aTraceOpensWithoutItsProject() {
        test::ScratchFolder elsewhere;
        const QString trace = fromPath(elsewhere.path() / "传送.wgtrace");
        const QString json = fromPath(elsewhere.path() / "perfetto.json");
        Recording recorded;
        {
            test::DebugSession editor;
            editor.run(test::promotedToTheBeach());
            recorded = editor.context().session()->recording();
            editor.workspace().traces().save(trace, TraceCommands::Form::Trace);
            editor.workspace().traces().save(json, TraceCommands::Form::ChromeTrace);
            editor.settle();
        }
        const QByteArray exported = QByteArray::fromStdString(test::readBytes(toPath(json)));
        QVERIFY(QJsonDocument::fromJson(exported)["traceEvents"].toArray().size() > 5);

        test::EditorFixture editor;
        editor.open({trace});
        QVERIFY(editor.context().project() == nullptr);
        QCOMPARE(editor.window.activeWorkspace()->id(), "debug");
        QCOMPARE(editor.context().session()->recording(), recorded);
        const QColor quay = editor.colorAt({-250, 350, 0});
        QVERIFY(quay.red() > quay.blue());
        editor.screenshot("trace");
    }

    void aScenarioThatCannotRunSaysWhy() {
        test::DebugSession editor;
        editor.run({.steps = {{0, steps::UseNode{"to_beach"}}}});
        QVERIFY(editor.context().document()->remove({"harbour", ObjectKind::Node, "to_beach"}));
        editor.settle();
        QVERIFY(editor.context().session() == nullptr);
        QVERIFY(editor.find<QDockWidget>("scenarios").findChild<Banner*>()->text().contains("to_beach"));
        editor.trigger("undo");
        editor.settle();
        QCOMPARE(editor.report().episodes.size(), 1U);
    }
};

WAYGATE_TEST(ComparingTest)

} // namespace waygate

#include "comparing_test.moc"
