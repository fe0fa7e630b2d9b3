#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class EditingCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void aNewProjectChecksAndRunsClean() {
        const ScratchFolder scratch;
        const std::filesystem::path project = scratch.path() / u8"新 项目";
        QCOMPARE(runWaygate({"new", project, "--json"}).exitCode, 0);
        QCOMPARE(runWaygate({"check", project, "--json"}).findingCodes(), QStringList());
        const ProgramResult run = runWaygate({"run", project, "tour", "--json"});
        QCOMPARE(run.findingCodes(), QStringList());
        QCOMPARE(run.json()["episodes"].toArray().size(), 4);
        QCOMPARE(runWaygate({"new", project}).exitCode, 2);
    }

    void setTakesNegativeNumbersAndNamesMistakes() {
        const ScratchFolder scratch;
        runWaygate({"new", scratch.path()});
        QCOMPARE(runWaygate({"set", scratch.path(), "levels.cave.min_z", "-500"}).exitCode, 0);
        QCOMPARE(runWaygate({"set", scratch.path(), "levels.cave.born", "[-1, 2, 0]"}).exitCode, 0);
        const std::string saved = readBytes(scratch.path() / "levels/cave.yaml");
        QVERIFY(saved.starts_with("born: [-1, 2, 0]\nmin_z: -500\n"));
        const ProgramResult misspelt = runWaygate({"set", scratch.path(), "levels.cave.nodes.wayout.flow", "v2"});
        QVERIFY(misspelt.exitCode == 2 && misspelt.errors.contains("\"way_out\""));
        QCOMPARE(readBytes(scratch.path() / "levels/cave.yaml"), saved);
    }

    void importUndoesWhatWasSetAfterAnExport() {
        ScratchFolder scratch;
        const std::filesystem::path project = scratch.path() / "p";
        runWaygate({"new", project});
        QCOMPARE(runWaygate({"export", project, "--format", "json", "--out", scratch.path()}).exitCode, 0);
        runWaygate({"set", project, "constants.masks.fade_ms", "7"});
        const std::filesystem::path table = scratch.path() / "constants.json";
        QVERIFY(runWaygate({"import", project, table, "--dry-run"}).output.contains("masks.fade_ms: \"7\" → \"500\""));
        QCOMPARE(runWaygate({"import", project, table, scratch.write("bad.csv", "Name,Value\nx,1\n")}).exitCode, 2);
        QVERIFY(std::filesystem::exists(project / "constants.yaml"));
        QCOMPARE(runWaygate({"import", project, table}).exitCode, 0);
        QVERIFY(!std::filesystem::exists(project / "constants.yaml"));
    }
};

WAYGATE_TEST(EditingCommandsTest)

} // namespace waygate::test

#include "editing_test.moc"
