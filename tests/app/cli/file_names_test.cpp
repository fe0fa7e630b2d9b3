#include "runtime/base/paths.h"
#include "tests/app/cli/waygate_program.h"
#include "tests/support/held_file.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

/// What differs between Linux and Windows in naming and opening a file.
class FileNamesTest : public QObject {
    Q_OBJECT

    static qsizetype episodesIn(const ProgramResult& result) {
        return result.json().value("episodes").toArray().size();
    }

private slots:
    void aProjectWorksInAnyFolder_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("Chinese") << "传送 工程/𠮷";
        QTest::newRow("over 260 characters") << QString("/a_folder_with_a_rather_long_name").repeated(10).mid(1);
    }

    void aProjectWorksInAnyFolder() {
        QFETCH(const QString, folder);
        const ScratchFolder scratch;
        const std::filesystem::path project = scratch.path() / pathFromUtf8(folder.toStdString());
        const std::filesystem::path logs = project / pathFromUtf8("日志");
        QCOMPARE(runWaygate({"new", project, "--name", "海岛"}).errors, "");
        QCOMPARE(runWaygate({"set", project, "constants.load_done.window_ms", "7777"}).errors, "");
        QVERIFY(readBytes(project / "constants.yaml").find("7777") != std::string::npos);
        const ProgramResult checked = runWaygate({"explore", project, "--runs", "2", "--json"});
        QVERIFY2(checked.exitCode == 0, qUtf8Printable(checked.errors));

        const ProgramResult ran =
            runWaygate({"run", sourcePath("samples/project"), "flow_fade", "--log", logs / pathFromUtf8("客户端.log")});
        QVERIFY2(ran.exitCode == 0, qUtf8Printable(ran.errors));
        const ProgramResult read = runWaygate({"diagnose", logs, "--json"});
        QCOMPARE(episodesIn(read), 1);
        QVERIFY(read.output.contains("客户端.log"));
        QCOMPARE(runWaygate({"triage", logs, "--save", logs / pathFromUtf8("测试.db")}).exitCode, 0);
    }

    void aDashReadsStandardInputByteForByte() {
        // Ctrl+Z would end a text stream on Windows.
        const std::string log = "LogInit: \x1a\r\n" + blackTeleport(0);
        for (const std::string& bytes : {log, gzipOf(log)}) {
            const ProgramResult read = runWaygate({"diagnose", "-", "--json"}, {}, QByteArray::fromStdString(bytes));
            QCOMPARE(episodesIn(read), 1);
            QVERIFY(read.output.contains("\"stdin\"") && !read.output.contains('\r'));
        }
    }

#ifdef Q_OS_WIN
    void backslashesAndCaseNameTheSameFile() {
        ScratchFolder scratch;
        const std::string log = toUtf8(scratch.write("Saved/Client.log", blackTeleport(0)));
        const std::string shouted = QString::fromStdString(log).toUpper().replace('/', '\\').toStdString();
        QCOMPARE(episodesIn(runWaygate({"diagnose", log, shouted, "--json"})), 1);
        QVERIFY(runWaygate({"diagnose", log, "--html", shouted, "--force"}).errors.contains("is an input"));
        QVERIFY(runWaygate({"diagnose", log, "--html", scratch.path() / "out", "--csv", scratch.path() / "OUT"})
                    .errors.contains("Two outputs"));
    }

    void wildcardsAreExpandedWithoutAShell() {
        ScratchFolder scratch;
        scratch.write("甲.log", blackTeleport(0));
        scratch.write("b.log", blackTeleport(0));
        QCOMPARE(episodesIn(runWaygate({"diagnose", scratch.path() / "*.log", "--json"})), 2);
    }

    void aFileThatAnotherProgramHoldsStopsTheWholeSave() {
        ScratchFolder project;
        project.copyFrom(sourcePath("samples/project"));
        const std::vector<ProgramArgument> renaming{"set", project.path(), "levels.crypt.id", "vault"};
        {
            const HeldFile held(project.path() / "levels/harbour.yaml");
            const ProgramResult refused = runWaygate(renaming);
            QCOMPARE(refused.exitCode, 2);
            QVERIFY2(refused.errors.contains("harbour.yaml: Another program has the file open"),
                     qPrintable(refused.errors));
            QVERIFY(exists(project.path() / "levels/crypt.yaml") && !exists(project.path() / "levels/vault.yaml"));
        }
        QCOMPARE(runWaygate(renaming).exitCode, 0);
    }
#endif
};

WAYGATE_TEST(FileNamesTest)

} // namespace waygate::test

#include "file_names_test.moc"
