#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace waygate::test {
namespace {

/// What `waygate new` makes, with a log and a trace of its tour beside it.
struct Toured : ScratchFolder {
    Toured() {
        runWaygate({"new", path()});
        runWaygate({"run", path(), "tour", "--log", at("a.log"), "--trace", at("a.wgtrace")});
    }

    [[nodiscard]] std::filesystem::path at(const char* name) const { return path() / name; }
};

} // namespace

/// Slips in a call or a project that would otherwise cost a file, or pass unseen.
class GuardsTest : public QObject {
    Q_OBJECT
private slots:
    void theManualNamesEveryCommand() {
        const QString manual = QString::fromStdString(readBytes(sourcePath("docs/commands.md")));
        const QStringList commands =
            runWaygate({"--manual-page"}).output.split('\n').filter(QRegularExpression("^\\.SS "));
        QVERIFY(commands.contains(".SS compare"));
        for (const QString& command : commands) {
            QVERIFY2(manual.contains("`waygate " + command.mid(4)), qPrintable(command));
        }
    }

    void noOutputOverwritesAnInput() {
        Toured project;
        project.write("rules.yaml", "rules: []\n");
        const auto isSpared = [&](std::vector<ProgramArgument> call, const char* name) {
            const std::string before = readBytes(project.at(name));
            call.emplace_back(project.path() / "levels" / ".." / name);
            const ProgramResult result = runWaygate(call);
            return result.exitCode == 2 && result.errors.contains("Choose another") &&
                   readBytes(project.at(name)) == before;
        };
        QVERIFY(isSpared({"diagnose", project.at("a.wgtrace"), "--html"}, "a.wgtrace"));
        QVERIFY(
            isSpared({"diagnose", project.at("a.log"), "--rules", project.at("rules.yaml"), "--csv"}, "rules.yaml"));
        QVERIFY(isSpared({"run", project.path(), "tour", "--log"}, "scenarios/tour.yaml"));
        QVERIFY(isSpared({"check", project.at("waygate.yaml"), "--junit"}, "levels/field.yaml"));
        QCOMPARE(
            runWaygate({"run", project.path(), "tour", "--log", project.at("b"), "--trace", project.at("b")}).exitCode,
            2);
        QCOMPARE(runWaygate({"run", project.path(), "tour", "--log", project.at("a.log")}).exitCode, 0);
        QVERIFY(runWaygate({"export", project.path(), "--out", ""}).errors.contains("the path is empty"));
    }

    void eachPlayerGetsALog() {
        Toured project;
        project.write("scenarios/twins.yaml", "level: field\nplayers: [{id: a}, {id: 'b:1'}, {id: 'B/1'}]\n");
        runWaygate({"run", project.path(), "twins", "--log", project.at("logs/C.log")});
        QCOMPARE(runWaygate({"diagnose", project.at("logs"), "--json"}).json().value("logs").toArray().size(), 3);
    }

    void anEmptyLogIsLikeNoRun() {
        Toured project;
        project.write("empty.log", "");
        project.write("hello.log", "hello\n");
        QCOMPARE(runWaygate({"compare", project.at("a.log"), project.at("empty.log")}).exitCode, 1);
        QCOMPARE(runWaygate({"compare", project.at("hello.log"), project.at("a.wgtrace")}).exitCode, 1);
        QCOMPARE(runWaygate({"compare", project.at("hello.log"), project.at("empty.log")}).exitCode, 2);
    }

    void checkNamesWhatWouldBeIgnored() {
        Toured project;
        const QStringList before = runWaygate({"check", project.path(), "--json"}).findingCodes();
        project.write("scenarios/slips.yaml",
                      "level: field\nsteps: [{at_ms: 40000, teleport: {reason: qeust, position: [0, 0, 88]}}]");
        project.write("reasons.yaml", "- {id: 1, name: ferry}\n");
        project.write("Constant.yaml", "masks: {fade_ms: 1}\n");
        project.write("levels/act1/cave.yaml", "born: [0, 0, 0]\n");
        const ProgramResult checked = runWaygate({"check", project.path(), "--json"});
        QStringList expected =
            before + QStringList{"duplicate_reason_id", "step_after_end", "unknown_reason", "unread_file"};
        expected.sort();
        QCOMPARE(checked.findingCodes(), expected);
        QVERIFY(checked.output.contains("Constant.yaml") && checked.output.contains("cave.yaml"));
    }

    void whatCannotBeSimulatedIsRefusedAtOnce() {
        Toured project;
        QCOMPARE(runWaygate({"set", project.path(), "constants.load_done.window_ms", "1000000000"}).exitCode, 0);
        QVERIFY(runWaygate({"explore", project.path()}).errors.contains("The limit is 60 min"));
        project.write("levels/wide.yaml", "streaming: {cell_size_cm: 100, loading_range_cm: 6400}\n");
        QVERIFY(runWaygate({"set", project.path(), "levels.wide.streaming.loading_range_cm", "6401"})
                    .errors.contains("64 times"));
        project.write("levels/wide.yaml", "streaming: {cell_size_cm: 100, loading_range_cm: 6401}\n");
        QVERIFY(
            runWaygate({"check", project.path()}).errors.contains("wide.yaml:1: loading_range_cm may be at most 64"));
    }
};

WAYGATE_TEST(GuardsTest)

} // namespace waygate::test

#include "guards_test.moc"
