#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/ui/learn/learn_dialog.h"
#include "editor/ui/theme/widgets.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace waygate::test {
namespace {

void readSourceFolder(EditorFixture& editor, const std::filesystem::path& folder) {
    auto& box = editor.find<QLineEdit>("learnSource");
    box.setText(fromPath(folder));
    QTest::keyClick(&box, Qt::Key_Return);
    editor.settle();
}

} // namespace

class LearnDialogTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsTickedIsTakenOverInOneStep() {
        EditorFixture editor;
        editor.openSample();
        const LogRules before = editor.context().project()->logRules;
        editor.trigger("learnFromSource");
        auto& takeOver = editor.find<QPushButton>("learnTakeOver");
        QVERIFY(!takeOver.isEnabled());
        ScratchFolder source;
        source.write("Flow.ts", R"(class TeleportFlow {
            Start() { Log.Info(ELogModule.A, ELogAuthor.B, 'Teleport started'); }
            LockInput() { Input.Lock(); Log.Info(ELogModule.A, ELogAuthor.B, 'Player input locked'); }
            Finish() { Log.Info(ELogModule.A, ELogAuthor.B, 'Teleport finished'); } })");
        readSourceFolder(editor, source.path());

        auto& rules = editor.find<QTreeWidget>("learnedRules");
        const auto rowOf = [&](const QString& prefix) { return rules.findItems(prefix, Qt::MatchExactly, 1).value(0); };
        QTRY_VERIFY(rowOf("Player input locked"));
        QTreeWidgetItem* offered = rowOf("Player input locked");
        QCOMPARE(offered->checkState(0), Qt::Unchecked);
        rules.setCurrentItem(offered);
        QVERIFY(editor.find<QPlainTextEdit>("learnDetails").toPlainText().contains("LockInput() { Input.Lock();"));
        offered->setCheckState(0, Qt::Checked);
        rowOf("Teleport finished")->setCheckState(0, Qt::Unchecked);
        takeOver.click();

        const auto hasRule = [&](const std::string& prefix) {
            return std::ranges::any_of(editor.context().project()->logRules.rules,
                                       [&](const LogRule& rule) { return rule.sources.contains(prefix); });
        };
        QVERIFY(hasRule("Teleport started") && hasRule("Player input locked") && !hasRule("Teleport finished"));
        editor.context().document()->undo();
        QVERIFY(editor.context().project()->logRules == before);
    }

    void aConstantIsFoundUnderTheGamesName() {
        EditorFixture editor;
        editor.openSample();
        editor.find<QLineEdit>("constantsFilter").setText("GroundReadyTraceHorizontalDist");
        const QTreeWidgetItem* group = editor.find<QTreeWidget>("constantsTree").topLevelItem(0);
        QVERIFY(!group->child(0)->isHidden());
        QVERIFY(group->child(1)->isHidden());
    }

    void aFolderWithNothingToLearnSaysSo() {
        EditorFixture editor;
        editor.openSample();
        editor.trigger("learnFromSource");
        readSourceFolder(editor, editor.folder.path());
        QTRY_VERIFY(editor.find<LearnDialog>().findChild<Banner*>()->text().contains("Found no log call"));
        QVERIFY(!editor.find<QPushButton>("learnTakeOver").isEnabled());
    }
};

WAYGATE_TEST(LearnDialogTest)

} // namespace waygate::test

#include "learn_dialog_test.moc"
