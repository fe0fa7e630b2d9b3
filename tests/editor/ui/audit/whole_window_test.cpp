#include "editor/base/language.h"
#include "editor/base/translation.h"
#include "tests/editor/ui/audit/window_audit.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace waygate::test {
namespace {

/// A workspace with something open and something selected, as it is in use.
void putToUse(EditorFixture& editor, const QString& workspace) {
    editor.openSample();
    if (workspace == "author") {
        emit editor.context().objectRequested("harbour", "to_beach");
    } else if (workspace == "debug") {
        editor.debug("party_waits_for_the_slowest");
        editor.context().selectEpisode(0);
        editor.context().playhead().seek(editor.context().playhead().timeMs() + 1500);
    } else {
        editor.open({fromPath(sourcePath("samples/logs/party"))});
        editor.context().selectEpisode(0);
    }
    editor.settle();
}

QStringList faultsOfEveryPanel(EditorFixture& editor, const QString& name) {
    QStringList faults;
    for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
        if (dock->isVisible()) {
            dock->raise();
            editor.settle();
            editor.screenshot(name + '_' + dock->objectName());
            faults << layoutFaults(editor.window) << keyboardFaults(editor.window);
        }
    }
    faults.removeDuplicates();
    return faults;
}

/// Looks each dialog over as it comes up, and cancels it.
void auditDialogs(const QWidget& window, QStringList& faults) {
    for (QWidget* shown : QApplication::topLevelWidgets()) {
        if (auto* dialog = qobject_cast<QDialog*>(shown); dialog != nullptr && dialog->isVisible()) {
            faults << (dialog->inherits("QFileDialog") ? QStringList() : layoutFaults(*dialog));
            faults << (dialog->parentWidget() != nullptr && dialog->parentWidget()->window() == &window
                           ? QStringList()
                           : QStringList{dialog->windowTitle() + " does not belong to the window"});
            dialog->reject();
        }
    }
}

void addEveryWorkspaceInBothLanguages() {
    QTest::addColumn<QString>("workspace");
    QTest::addColumn<bool>("chinese");
    for (const char* workspace : {"author", "debug", "logs"}) {
        QTest::addRow("%s_en", workspace) << workspace << false;
        QTest::addRow("%s_zh", workspace) << workspace << true;
    }
}

} // namespace

class WholeWindowTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { useLanguage(Language::English); }

    void theAuditSeesWhatIsClippedOrOutOfReach() {
        QMainWindow window;
        window.resize(300, 200);
        (new QLabel("A label that is far too long", &window))->setGeometry(0, 40, 30, 20);
        auto* button = new QPushButton("Go", &window);
        button->setGeometry(250, 80, 100, 30);
        button->setFocusPolicy(Qt::NoFocus);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCOMPARE(layoutFaults(window).size(), 2);
        QCOMPARE(keyboardFaults(window).size(), 1);
    }

    void everyPanelFitsASmallScreen_data() { addEveryWorkspaceInBothLanguages(); }
    void everyPanelFitsASmallScreen() {
        QFETCH(const QString, workspace);
        QFETCH(const bool, chinese);
        useLanguage(chinese ? Language::Chinese : Language::English);
        EditorFixture editor;
        editor.window.showWorkspace(workspace);
        QStringList faults = faultsOfEveryPanel(editor, QString("empty_") + QTest::currentDataTag());
        putToUse(editor, workspace);
        faults << faultsOfEveryPanel(editor, QTest::currentDataTag());
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qUtf8Printable('\n' + faults.join('\n')));
    }

    void controlTabVisitsEveryPanel() {
        for (const char* workspace : {"author", "debug", "logs"}) {
            EditorFixture editor;
            putToUse(editor, workspace);
            QList<QDockWidget*> unseen = editor.window.findChildren<QDockWidget*>();
            unseen.removeIf([](const QDockWidget* dock) { return !dock->isVisible(); });
            QVERIFY(unseen.size() >= 5);
            for (qsizetype presses = unseen.size() + 1; presses > 0; --presses) {
                editor.press(Qt::Key_Tab, Qt::ControlModifier);
                editor.settle();
                QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
                unseen.removeIf(
                    [](const QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
            }
            QVERIFY2(unseen.isEmpty(), qPrintable(unseen.value(0, nullptr) ? unseen.front()->objectName() : ""));
        }
    }

    void theBottomPanelsCanTakeTheViewportsRoomAndGiveItBack() {
        EditorFixture editor;
        putToUse(editor, "author");
        const QWidget& panel = editor.find<QDockWidget>("timelinePanel");
        editor.window.showPanel("timelinePanel");
        const int lowPx = panel.height();
        editor.press(Qt::Key_J, Qt::ControlModifier);
        editor.settle();
        QVERIFY(panel.height() > 2 * lowPx);
        editor.press(Qt::Key_J, Qt::ControlModifier);
        editor.settle();
        QVERIFY(std::abs(panel.height() - lowPx) < 5);
    }

    void everyMenuEntryCanBeChosen_data() { addEveryWorkspaceInBothLanguages(); }
    void everyMenuEntryCanBeChosen() {
        QFETCH(const QString, workspace);
        QFETCH(const bool, chinese);
        useLanguage(chinese ? Language::Chinese : Language::English);
        QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths)"));
        QStringList faults;
        for (const bool inUse : {false, true}) {
            EditorFixture editor;
            editor.window.showWorkspace(workspace);
            if (inUse) {
                putToUse(editor, workspace);
            }
            QTimer dialogWatch;
            connect(&dialogWatch, &QTimer::timeout, this, [&] { auditDialogs(editor.window, faults); });
            dialogWatch.start(20);
            const QList<QAction*> entries = menuEntries(editor.window);
            QVERIFY(entries.size() > 30);
            for (const QPointer<QAction>& entry : QList<QPointer<QAction>>(entries.begin(), entries.end())) {
                static const QStringList leaving{"quit", "closeProject", "openSample"};
                if (entry && entry->isEnabled() && !leaving.contains(entry->objectName())) {
                    entry->trigger();
                    QCoreApplication::processEvents();
                    auditDialogs(editor.window, faults);
                    editor.window.showWorkspace(workspace);
                }
            }
            editor.settle();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qUtf8Printable('\n' + faults.join('\n')));
    }
};

WAYGATE_TEST(WholeWindowTest)

} // namespace waygate::test

#include "whole_window_test.moc"
