#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace waygate::test;

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void followsTheSystem_data() {
        QTest::addColumn<QStringList>("locale");
        QTest::addColumn<bool>("chinese");
        QTest::newRow("LANG") << QStringList{"LANG=zh_CN.UTF-8"} << true;
        QTest::newRow("LC_ALL") << QStringList{"LC_MESSAGES=zh_CN.UTF-8", "LC_ALL=C"} << false;
        QTest::newRow("neither") << QStringList{"LANG=fr_FR.UTF-8"} << false;
#ifndef Q_OS_WIN
        // Windows has one language for its interface, which Wine takes from the locale.
        QTest::newRow("LC_MESSAGES") << QStringList{"LANG=en_US.UTF-8", "LC_MESSAGES=zh_CN.UTF-8"} << true;
        QTest::newRow("second choice") << QStringList{"LANG=de_DE.UTF-8", "LANGUAGE=de:zh_CN:en"} << true;
        QTest::newRow("English first") << QStringList{"LANG=zh_CN.UTF-8", "LANGUAGE=en:zh_CN"} << false;
#endif
    }

    void followsTheSystem() {
        QFETCH(const QStringList, locale);
        QFETCH(const bool, chinese);
        QVERIFY(runWaygate({"--help"}, locale).output.contains(chinese ? "用法" : "Usage"));
    }

    void theOptionOverridesTheSystemWhereverItStands() {
        QVERIFY(runWaygate({"--language", "zh", "run", "--help"}).output.contains("用法"));
        const QString help = runWaygate({"run", "--help", "--language=zh"}).output;
        QVERIFY(help.contains("用法") && !help.contains("Options"));
        QVERIFY(runWaygate({"--language", "en", "--help"}, {"LANG=zh_CN.UTF-8"}).output.contains("Usage"));
        const ProgramResult unknown = runWaygate({"--language", "fr", "check", "."});
        QCOMPARE(unknown.exitCode, 2);
        QVERIFY2(unknown.errors.contains("\"fr\" is not one of en, zh"), qPrintable(unknown.errors));
    }

    void wrongCallsAreExplainedInChinese() {
        QVERIFY(runWaygate({"--language", "zh", "check"}).errors.contains("缺少 PROJECT"));
        QVERIFY(runWaygate({"--language", "zh", "check", ".", "--odd"}).errors.contains("多余的参数：--odd"));
        QVERIFY(runWaygate({"--language", "zh", "odd"}).errors.contains("没有“odd”这个命令"));
    }

    void theTablesSpeakTheGamesWords() {
        const QString report =
            runWaygate({"run", sourcePath("samples/project"), "stranded_on_the_edge", "--language", "zh"}).output;
        QVERIFY2(report.contains("未结束") && report.contains("卡住（stuck）"), qUtf8Printable(report));
        QVERIFY2(!report.contains(QRegularExpression(" (teleport|ui_loading|black_screen) ")), qUtf8Printable(report));
    }

    void onlyTheSentencesOfJsonVary() {
        const auto reportIn = [](const char* language) {
            return runWaygate(
                {"run", sourcePath("samples/project"), "a_tour_of_the_island", "--json", "--language", language});
        };
        const ProgramResult english = reportIn("en");
        const ProgramResult chinese = reportIn("zh");
        QVERIFY(!english.json().isEmpty());
        QVERIFY(chinese.output != english.output);
        QCOMPARE(chinese.exitCode, english.exitCode);
        QCOMPARE(chinese.json().keys(), english.json().keys());
        const QRegularExpression sentences("\"(summary|verdict|message|cause|advice)\": ?\"([^\"\\\\]|\\\\.)*\"");
        QCOMPARE(QString(chinese.output).remove(sentences), QString(english.output).remove(sentences));
    }
};

WAYGATE_TEST(LanguageTest)
#include "language_test.moc"
