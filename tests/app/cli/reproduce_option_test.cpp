#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class ReproduceOptionTest : public QObject {
    Q_OBJECT
private slots:
    void aLogBecomesAScenarioWithItsFindings() {
        const ScratchFolder folder;
        const std::filesystem::path project = sourcePath("samples/project");
        const std::filesystem::path log = folder.path() / "client.log";
        const std::filesystem::path scenario = folder.path() / "again.yaml";
        runWaygate({"run", project, "incident_twenty_try_release", "--log", log});

        const ProgramResult read =
            runWaygate({"diagnose", log, "--project", project, "--reproduce", scenario, "--json"});
        QVERIFY2(read.errors.contains("gives up after 20 tries"), qPrintable(read.errors));
        QVERIFY(runWaygate({"run", project, scenario, "--json"}).findingCodes().contains("released_without_ground"));

        QVERIFY(runWaygate({"diagnose", log, "--reproduce", scenario}).errors.contains("--project"));
        QCOMPARE(
            runWaygate({"diagnose", log, "--project", project, "--reproduce", scenario, "--episode", "99"}).exitCode,
            2);
        QCOMPARE(runWaygate({"diagnose", log, "--project", project, "--reproduce", log}).exitCode, 2);
    }
};

WAYGATE_TEST(ReproduceOptionTest)

} // namespace waygate::test

#include "reproduce_option_test.moc"
