#include "editor/document/edits.h"
#include "editor/ui/author/changes/changes_panel.h"
#include "editor/ui/author/network/network_view.h"
#include "editor/ui/theme/colors.h"
#include "tests/editor/ui/author/author_fixture.h"

#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QTreeWidget>

namespace waygate::test {

class ReviewPanelsTest : public QObject {
    Q_OBJECT

    static void leadGateIntoTheCellar(AuthorFixture& editor, double xCm) {
        Node gate = editor.node("gate");
        gate.target = Target{"cellar", {xCm, 0, -412}};
        QVERIFY(editor.document().put("yard", gate));
        editor.settle();
    }

    static QString countsOf(AuthorFixture& editor) { return editor.find<QLabel>("changeCounts").text().simplified(); }

private slots:
    void changesFollowTheEditsUntilTheyAreSaved() {
        AuthorFixture editor;
        ScratchFolder depot;
        depot.copyFrom(editor.folder.path());
        editor.window.showPanel("changesPanel");
        const QString none = "New errors: 0 New warnings: 0 Fixed: 0 Changed nodes: 0";
        const QString broken = "New errors: 1 New warnings: 1 Fixed: 0 Changed nodes: 1";
        QTRY_COMPARE(countsOf(editor), none);
        leadGateIntoTheCellar(editor, 1480);
        QTRY_COMPARE(countsOf(editor), broken);
        editor.clickRow(editor.find<QTreeWidget>("changesTree"), "yard / gate");
        QCOMPARE(editor.selected(), "gate");

        QVERIFY(editor.document().save());
        QTRY_COMPARE(countsOf(editor), none);
        ReviewFeed& feed = editor.find<ChangesPanel>().feed();
        feed.compareWith(depot.path());
        QTRY_COMPARE(countsOf(editor), broken);
        feed.compareWith(depot.path() / "levels");
        QTRY_VERIFY(feed.review() && !*feed.review());
        QCOMPARE(editor.find<QTreeWidget>("changesTree").topLevelItemCount(), 0);
    }

    void aWarningIsAcceptedWithAReasonAndUndone() {
        AuthorFixture editor;
        leadGateIntoTheCellar(editor, 0);
        auto& table = editor.find<QTableView>("problemsTable");
        QTRY_COMPARE(table.model()->rowCount(), 1);
        QVERIFY(!editor.find<QAction>("acceptWarning").isEnabled());
        editor.clickRow(table, "cellar");
        QStringList answers{" ", "the ending"};
        QTimer typist;
        connect(&typist, &QTimer::timeout, this, [&] {
            if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
                dialog->setTextValue(answers.takeFirst());
                dialog->accept();
            }
        });
        typist.start(10);
        editor.trigger("acceptWarning");
        QVERIFY(editor.document().project().acceptances ==
                (Acceptances{{{"no_way_out", "cellar", "cellar", "the ending"}}}));
        QTRY_COMPARE(table.model()->rowCount(), 0);
        editor.trigger("showAccepted");
        QVERIFY(table.model()->index(0, 1).data().toString().endsWith("the ending"));
        editor.document().undo();
        QTRY_VERIFY(editor.authoring().problems().accepted().empty());
        QCOMPARE(table.model()->rowCount(), 1);

        editor.document().redo();
        QVERIFY(addObject(editor.document(), "cellar", Node{"out", NodeKind::ExitDungeon, {0, 0, -412}}));
        editor.settle();
        QTRY_COMPARE(table.model()->index(0, 0).data().toString(), "accepted.yaml");
        editor.trigger("fixAll");
        QVERIFY(editor.document().project().acceptances.accepted.empty());
    }

    void theNetworkLeadsToLevelsAndNodes() {
        AuthorFixture editor;
        editor.window.showPanel("networkPanel");
        editor.settle();
        auto& view = editor.find<NetworkView>();
        QCOMPARE(countPixels(view, colors::warning), 0);
        leadGateIntoTheCellar(editor, 0);
        QTRY_VERIFY(countPixels(view, colors::warning) > 0);
        editor.click(*view.viewport(), view.boxOf(0).center());
        editor.settle();
        QCOMPARE(editor.context().levelId(), "cellar");
        editor.clickRow(editor.find<QListWidget>("networkWays"), "From yard by gate");
        QCOMPARE(editor.selected(), "gate");
    }
};

WAYGATE_TEST(ReviewPanelsTest)

} // namespace waygate::test

#include "review_test.moc"
