#pragma once

#include "editor/base/translation.h"
#include "editor/ui/logs/line_view.h"
#include "editor/ui/logs/logs_workspace.h"
#include "editor/ui/shell/file_opener.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>

namespace waygate::test {

/// The editor, with a tester on each of the workspace's models, and what a user does to it.
class LogsWindow : public EditorFixture {
public:
    explicit LogsWindow(Settings settings = Settings::Fresh) : EditorFixture(settings) {
        for (const char* name : {"episodeTable", "clientTable", "candidateTable", "ruleTable"}) {
            new QAbstractItemModelTester(table(name).model(), &table(name));
        }
    }

    void openSampleLogs(const char* name) { open({fromPath(sourcePath("samples/logs") / name)}); }
    void openLog(const std::string& text) { open({fromPath(folder.write("logs/Client.log", text))}); }

    LogDesk& desk() { return qobject_cast<LogsWorkspace*>(window.workspace("logs"))->desk(); }
    QTableView& table(const char* name) { return find<QTableView>(name); }
    LineView& lines() { return find<LineView>(); }
    QString verdict() { return find<QTextBrowser>("logVerdictText").toPlainText(); }
    QString currentText() {
        return fromUtf8(readLine(lines().rows().logs->logs[lines().rows().log], lines().currentLine(), 999).text);
    }
    QString cell(const char* name, int row, int column) {
        return table(name).model()->index(row, column).data().toString();
    }

    void show(const char* panel) {
        window.showPanel(panel);
        settle();
    }

    void clickCell(const char* name, int row, int column) {
        QTableView& view = table(name);
        const QModelIndex index = view.model()->index(row, column);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    /// Replaces the text of whatever has the focus, and presses Return.
    void enter(const QString& text) {
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
        settle();
        press(Qt::Key_Return);
        settle();
    }

    /// The first link of the verdict whose target begins so. False if there is none.
    bool clickLink(const QString& target) {
        auto& page = find<QTextBrowser>("logVerdictText");
        for (int top = 0; top <= page.verticalScrollBar()->maximum() + 50; top += 50) {
            page.verticalScrollBar()->setValue(top);
            for (QPoint point(0, 0); point.y() < page.viewport()->height();
                 point += point.x() < page.width() ? QPoint(9, 0) : QPoint(-point.x(), 7)) {
                if (page.anchorAt(point).startsWith(target)) {
                    QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, point);
                    settle();
                    return true;
                }
            }
        }
        return false;
    }

    /// Types a name into the next file dialog.
    void answerFileDialog(const std::filesystem::path& file) {
        QTimer::singleShot(0, &window, [file] {
            WAYGATE_ASSERT(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }));
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(fromPath(file));
            QTest::keyClick(name, Qt::Key_Return);
        });
    }
};

} // namespace waygate::test
