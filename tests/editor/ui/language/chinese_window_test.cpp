#include "editor/base/translation.h"
#include "editor/ui/shell/language_menu.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/test_registry.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QXmlStreamReader>

using namespace waygate;
using namespace waygate::test;

namespace {

/// The English strings that the catalogue gives other words for.
QSet<QString> translatedEnglish() {
    QXmlStreamReader xml(QByteArray::fromStdString(readBytes(sourcePath("resources/translations/waygate_zh_CN.ts"))));
    QSet<QString> translated;
    QString english;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            english = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            const QString chinese = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            // A single word in lower case may as well be an id or a code.
            if (!chinese.isEmpty() && chinese != english && (english.contains(' ') || english != english.toLower())) {
                translated << english;
            }
        }
    }
    return translated;
}

QSet<QString> wordsIn(const QWidget& window) {
    QSet<QString> words;
    for (const QObject* object : window.findChildren<QObject*>()) {
        if (!object->inherits("QLineEdit")) {
            words << object->property("text").toString();
        }
        for (const char* property : {"title", "windowTitle", "toolTip", "placeholderText"}) {
            words << object->property(property).toString();
        }
    }
    return words;
}

} // namespace

class ChineseWindowTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { useLanguage(Language::English); }

    void noWorkspaceShowsEnglish() {
        useLanguage(Language::Chinese);
        EditorFixture editor;
        QCOMPARE(editor.window.menuBar()->actions().front()->text(), "文件(&F)");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        QCOMPARE(editor.find<QAction>("save").toolTip(), "保存 (Ctrl+S)");
        QCOMPARE(editor.find<QAction>("save").iconText(), "保存");
        editor.screenshot("zh_start");
        editor.openSample();
        const QSet<QString> english = translatedEnglish();
        QVERIFY(english.contains("&File"));
        for (const QString& workspace : QStringList{"author", "debug", "logs"}) {
            if (workspace == "debug") {
                editor.debug("a_tour_of_the_island");
            } else if (workspace == "logs") {
                editor.open({fromPath(sourcePath("samples/logs/party"))});
            }
            editor.window.showWorkspace(workspace);
            for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
                if (dock->isVisible()) {
                    dock->raise();
                    editor.settle();
                    editor.screenshot(QString("zh_%1_%2").arg(workspace, dock->objectName()));
                }
            }
            QCOMPARE((wordsIn(editor.window) & english).values().join(" | "), "");
            QCOMPARE(editor.window.size(), QSize(1366, 768));
        }
    }

    void aChoiceIsRememberedAndCanWait() {
        EditorFixture editor;
        editor.answerNextDialog("Later");
        editor.trigger("chineseLanguage");
        QVERIFY(editor.window.isVisible());
        QVERIFY(!editor.find<LanguageMenu>().wantsReopening());
        QCOMPARE(LanguageMenu::chosenLanguage(), Language::Chinese);

        editor.trigger("englishLanguage"); // which the window speaks already, so it asks nothing
        QCOMPARE(LanguageMenu::chosenLanguage(), Language::English);

        editor.answerNextDialog("Reopen Now");
        editor.trigger("chineseLanguage");
        QVERIFY(!editor.window.isVisible());
        QVERIFY(editor.find<LanguageMenu>().wantsReopening());
    }
};

WAYGATE_TEST(ChineseWindowTest)
#include "chinese_window_test.moc"
