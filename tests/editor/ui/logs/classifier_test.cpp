#include "editor/document/document.h"
#include "editor/ui/classifier/rules_model.h"
#include "editor/ui/episodes/episode_model.h"
#include "editor/ui/theme/widgets.h"
#include "tests/editor/ui/logs/logs_window.h"

namespace waygate {

using test::LogsWindow;

class ClassifierTest : public QObject {
    Q_OBJECT
private slots:
    void tenClicksTeachItAStudiosWording() {
        LogsWindow editor;
        editor.openSample();
        editor.openSampleLogs("studio");
        QCOMPARE(editor.cell("episodeTable", 3, EpisodeModel::Path), "unknown");
        QVERIFY(editor.verdict().contains("cannot tell how a teleport was covered"));
        QVERIFY(editor.clickLink("rules:"));
        editor.clickCell("candidateTable", 0, 0);
        QVERIFY(editor.currentText().endsWith(editor.cell("candidateTable", 0, 0)));
        editor.screenshot("logs_candidates");
        QTableView& candidates = editor.table("candidateTable");
        for (int click = 0; click < 10; ++click) {
            QTest::mouseClick(candidates.indexWidget(candidates.model()->index(0, 4)), Qt::LeftButton);
            editor.settle();
        }
        QCOMPARE(editor.cell("episodeTable", 3, EpisodeModel::Path), "black_screen");
        QCOMPARE(editor.cell("episodeTable", 6, EpisodeModel::Findings), "mask_leak");

        editor.show("logRules");
        editor.screenshot("logs_rules");
        editor.trigger("saveRules");
        QVERIFY(loadLogRules(editor.folder.path() / logRulesFileName)->value == editor.desk().rules());
        editor.context().document()->undo();
        QCOMPARE(editor.desk().rules().rules.size(), 9U);
    }

    void anEditedRuleIsCountedAtOnceAndRemembered() {
        {
            LogsWindow editor;
            editor.openLog(test::blackTeleport(0) + test::scriptLine(2000, "Overdue") +
                           test::scriptLine(3000, "Overdue"));
            editor.show("logRules");
            QTest::keyClicks(&editor.find<QLineEdit>("ruleFilter"), "stall_alarm");
            const auto type = [&](int column, const char* text) {
                editor.clickCell("ruleTable", 0, column);
                editor.press(Qt::Key_F2);
                editor.enter(text);
            };
            type(RulesModel::Prefix, "Overdu!");
            QCOMPARE(editor.cell("ruleTable", 0, RulesModel::Note), "never hit");
            type(RulesModel::Prefix, "[Cover] black opened");
            QCOMPARE(editor.desk().logs()->logs[0].scan->hits[2].event.kind, EventKind::StallAlarm);
            type(RulesModel::Prefix, "Overdue");
            QCOMPARE(editor.cell("ruleTable", 0, RulesModel::Hits), "2");
            type(RulesModel::Fields, "waited: ms");
            QVERIFY(editor.find<Banner>("rulesBanner").text().contains("waitedMs"));
            QVERIFY(editor.desk().rules().rules.at(0).fields.empty());
        }
        LogsWindow again(LogsWindow::Settings::Kept);
        QCOMPARE(again.cell("ruleTable", 0, RulesModel::Prefix), "Overdue");
        again.openSample();
        again.show("logRules");
        QVERIFY(again.desk().rules().rules.empty());
        const QList<QPushButton*> buttons = again.find<Banner>("rulesBanner").findChildren<QPushButton*>();
        QTest::mouseClick(buttons.at(0), Qt::LeftButton);
        QCOMPARE(again.context().project()->logRules.rules.at(0).prefixes.front(), "Overdue");
    }

    void aShadowedRuleIsMarkedAndRemoved() {
        LogsWindow editor;
        QVERIFY(editor.desk().setRules(
            {"", {{"loading_opened", {"Show"}, {}, {}, {}}, {"loading_closed", {"Show"}, {}, {}, {}}}}));
        editor.show("logRules");
        QCOMPARE(editor.cell("ruleTable", 1, RulesModel::Note), "shadowed by loading_opened");
        editor.clickCell("ruleTable", 1, 0);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.desk().rules().rules.size(), 1U);
    }

    void aLineIsTriedWithAHeaderPatternAndMadeARule() {
        LogsWindow editor;
        editor.openLog(test::engineLine(0, "LogLua: <W|Screen> curtain up [tag: TP]"));
        QTest::mouseClick(editor.lines().viewport(), Qt::RightButton, {}, editor.lines().rectOfLine(1).center());
        editor.trigger("tryLine");
        const auto& result = editor.find<QLabel>("trialResult");
        QVERIFY(result.isVisible() && result.text().contains("No rule matches"));
        QTest::mouseClick(&editor.find<QLineEdit>("headerPattern"), Qt::LeftButton);
        editor.enter("<{level}|{module}> ");
        QVERIFY2(result.text().contains("fits. Module \"Screen\", message \"curtain up"), qPrintable(result.text()));

        QMenu& menu = *editor.find<QToolButton>("makeRule").menu();
        menu.popup({});
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(2)).center());
        editor.settle();
        QVERIFY2(result.text().contains("black_opened [owner: teleport]"), qPrintable(result.text()));
        QCOMPARE(editor.cell("ruleTable", 0, RulesModel::Hits), "1");
    }
};

WAYGATE_TEST(ClassifierTest)

} // namespace waygate

#include "classifier_test.moc"
