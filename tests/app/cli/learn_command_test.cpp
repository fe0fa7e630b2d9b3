#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

namespace waygate::test {

class LearnCommandTest : public QObject {
    Q_OBJECT

private slots:
    void driftFailsUntilItIsWritten() {
        ScratchFolder project;
        project.copyFrom(sourcePath("samples/project"));
        const std::filesystem::path client = sourcePath("tests/editor/learn/clients/chinese");
        const ProgramResult before = runWaygate({"learn", client, "--project", project.path(), "--json"});
        QCOMPARE(before.exitCode, 1);
        QVERIFY(before.findingCodes().contains("constant_drift"));
        const QJsonObject constant = before.json()["learned"].toObject()["constants"].toArray().first().toObject();
        QCOMPARE(constant["value"].toInt(), 140);
        QCOMPARE(constant["project_value"].toInt(), 132);

        const ProgramResult written = runWaygate({"learn", client, "--project", project.path(), "--write"});
        QCOMPARE(written.exitCode, 0);
        QVERIFY(written.output.contains("BlackScreen/BlackScreenController.ts:11"));
    }

    void aDoubtfulProposalIsConfirmedByItsPlace() {
        ScratchFolder project;
        project.copyFrom(sourcePath("samples/project"));
        const std::filesystem::path client = sourcePath("tests/editor/learn/clients/terse");
        const auto confirm = [&](const char* place) {
            return runWaygate({"learn", client, "--project", project.path(), "--write", "--json", "--confirm", place});
        };
        QCOMPARE(confirm("Mover.ts:1").exitCode, 2);
        const ProgramResult confirmed = confirm("Mover.ts:15");
        QCOMPARE(confirmed.exitCode, 0);
        QVERIFY(!confirmed.json()["learned"].toObject()["silent"].toArray().contains("ground_confirmed"));
        QVERIFY(readBytes(project.path() / "log_rules.yaml").find("Mover.ts:15") != std::string::npos);
    }
};

WAYGATE_TEST(LearnCommandTest)

} // namespace waygate::test

#include "learn_command_test.moc"
