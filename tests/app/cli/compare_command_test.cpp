#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class CompareCommandTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    [[nodiscard]] std::filesystem::path fileOf(const std::string& name) const { return folder_.path() / name; }

private slots:
    void initTestCase() {
        for (const std::string id : {"flow_fly", "flow_fade"}) {
            runWaygate({"run", sourcePath("samples/project"), id, "--trace", fileOf(id + ".wgtrace"), "--log",
                        fileOf(id + ".log")});
        }
    }

    void aLogMatchesItsOwnRunAndNoOther() {
        QCOMPARE(runWaygate({"compare", fileOf("flow_fly.log"), fileOf("flow_fly.wgtrace")}).exitCode, 0);
        const ProgramResult other =
            runWaygate({"compare", fileOf("flow_fly.wgtrace"), fileOf("flow_fade.wgtrace"), "--json"});
        QCOMPARE(other.exitCode, 1);
        QCOMPARE(other.findingCodes(), QStringList{"runs_differ"});
        QCOMPARE(runWaygate({"compare", fileOf("flow_fly.log"), fileOf("missing")}).exitCode, 2);
    }

    void aTraceIsDiagnosedWithoutItsProject() {
        const ProgramResult read =
            runWaygate({"diagnose", fileOf("flow_fade.wgtrace"), "--html", fileOf("page.html"), "--json"});
        QCOMPARE(read.json().value("episodes"),
                 runWaygate({"run", sourcePath("samples/project"), "flow_fade", "--json"}).json().value("episodes"));
        QVERIFY(readBytes(fileOf("page.html")).find("black_opened owner=teleport") != std::string::npos);
    }
};

WAYGATE_TEST(CompareCommandTest)

} // namespace waygate::test

#include "compare_command_test.moc"
