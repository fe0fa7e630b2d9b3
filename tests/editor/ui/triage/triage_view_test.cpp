#include "editor/document/document.h"
#include "editor/triage/store/play_test_file.h"
#include "editor/ui/author/author_workspace.h"
#include "editor/ui/triage/triage_commands.h"
#include "tests/editor/ui/logs/logs_window.h"
#include "tests/support/log_fixtures/play_test_logs.h"

#include <QPlainTextEdit>
#include <QTabBar>

namespace waygate::test {
namespace {

class TriageWindow : public LogsWindow {
public:
    /// Of 30 players, `leaky` leak a cover at to_beach, 15 fall off the quay and 6 stall.
    QString writeZip(const std::string& name, int leaky) {
        std::vector<ArchivedFile> files{{"empty.log", ""}};
        for (int player = 0; player < 30; ++player) {
            files.push_back({"pc" + std::to_string(player) + "/Client.log",
                             logOpening(player, name) + (player < leaky ? leakyTeleport : blackTeleport)(1000, 1003) +
                                 (player % 2 == 0 ? fallAt(40'000, 6800 + player, 1700) : "") +
                                 (player % 5 == 4 ? stalledTeleport(60'000, 1009) : "")});
        }
        return fromPath(folder.write(name + ".zip", zipOf(files)));
    }

    TriageDesk& triage() { return find<TriageCommands>().desk(); }

    void openPlayTest() {
        triage().open({writeZip("night", 20)});
        show("logTriage");
    }

    void clickRow(int tab, int row) {
        auto& tabs = find<QTabBar>("triageTabs");
        QVERIFY(tabs.visibleRegion().contains(tabs.tabRect(tab).center()));
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        clickCell("triageTable", row, 1);
        settle();
    }

    void clickButton(const char* name) {
        QTest::mouseClick(&find<QPushButton>(name), Qt::LeftButton);
        settle();
    }

    ObjectKey selected() {
        return qobject_cast<AuthorWorkspace*>(window.workspace("author"))->authoring().selectedPieces().at(0).piece.key;
    }

    bool showsLabel(const QString& text) {
        return std::ranges::count(window.viewport().scene().labels, text, &SceneLabel::text) == 1;
    }
};

} // namespace

class TriageViewTest : public QObject {
    Q_OBJECT
private slots:
    void oneClickOpensAGroupsExampleAtItsLines() {
        TriageWindow editor;
        editor.openPlayTest();
        QCOMPARE(editor.cell("triageTable", 0, 2), "20 of 30 (67%)");
        editor.clickRow(0, 0);
        QCOMPARE(editor.desk().logs()->logs.size(), 1U);
        QCOMPARE(editor.context().finding()->code, "mask_leak");
        QCOMPARE(editor.lines().currentLine(), editor.triage().triage()->groups[0].example.line);
        QVERIFY(editor.table("triageTable").isVisible() && !editor.find<QPushButton>("triageRemedy").isEnabled());
        QCOMPARE(editor.window.size(), QSize(1366, 768));
    }

    void aHotSpotLeadsToAMendedLevel() {
        TriageWindow editor;
        editor.openSample();
        editor.openPlayTest();
        editor.clickRow(0, 0);
        editor.clickRow(2, 0);
        QVERIFY(editor.window.viewport().isVisible() && editor.showsLabel("Falls: 15") &&
                editor.showsLabel("Stalls: 6"));
        QVERIFY(editor.window.viewport().rect().contains(editor.pixelOf({6814, 1700, 88})));
        QCOMPARE(editor.window.size(), QSize(1366, 768));
        editor.screenshot("triage");

        editor.clickButton("triageRemedy");
        QCOMPARE(editor.window.activeWorkspace()->id(), "author");
        QCOMPARE(editor.selected(), (ObjectKey{"harbour", ObjectKind::RebornArea, "falls"}));
        QVERIFY(editor.showsLabel("Falls: 15"));
        editor.show("logTriage");
        QCOMPARE(editor.find<QPushButton>("triageRemedy").text(), "Go to the Reborn Area");

        editor.window.viewport().frame({{-4500, 700, 88}, {3000, 3000, 0}});
        QTest::mouseClick(&editor.window.viewport(), Qt::LeftButton, {}, editor.pixelOf({-4500, 700, 200}));
        QCOMPARE(editor.table("triageTable").currentIndex().row(), 1);
        editor.clickButton("triageRemedy");
        QCOMPARE(editor.selected().id, "course_to_start");
        editor.trigger("closeTriage");
        QVERIFY(!editor.showsLabel("Falls: 15"));
    }

    void itIsComparedSavedExportedAndOpenedAgain() {
        TriageWindow editor;
        editor.openPlayTest();
        editor.triage().compareWith({editor.writeZip("before", 0)});
        editor.settle();
        QCOMPARE(editor.cell("triageTable", 0, 1), "new");
        const std::filesystem::path page = editor.folder.path() / "page.html";
        const std::filesystem::path saved = editor.folder.path() / "saved.db";
        for (const auto& [action, file] : {std::pair("exportTriage", page), std::pair("saveTriage", saved)}) {
            editor.answerFileDialog(file);
            editor.trigger(action);
            editor.settle();
        }
        QVERIFY(readBytes(page).find("Change: new") != std::string::npos);
        editor.trigger("closeTriage");
        editor.window.showWorkspace("debug");
        editor.open({fromPath(saved)});
        QVERIFY(editor.table("triageTable").isVisible());
        QCOMPARE(editor.cell("triageTable", 0, 2), "20 of 30 (67%)");

        // What cannot be read leaves the open play-test as it is.
        editor.triage().open({fromPath(editor.folder.write("bad.log", ""))});
        editor.settle();
        QCOMPARE(editor.triage().triage()->sessions, 30);
    }
};

WAYGATE_TEST(TriageViewTest)

} // namespace waygate::test

#include "triage_view_test.moc"
