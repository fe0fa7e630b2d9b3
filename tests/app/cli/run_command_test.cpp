#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>

namespace waygate::test {

class RunCommandTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    ProgramResult runWith(const std::string& scenario, std::vector<ProgramArgument> more = {"--json"}) {
        folder_.write("scenarios/trip.yaml", "level: plain\nduration_ms: 8000\n" + scenario);
        more.insert(more.begin(), {"run", folder_.path(), "trip"});
        return runWaygate(more);
    }

    static constexpr const char* farTrip =
        "steps: [{at_ms: 1000, teleport: {reason: quest, position: [30000, 0, 88]}}]\n";
    static constexpr const char* oldClient =
        "cell_load_ms: 5000\nconstants: {ground_probe: {release_after_tries: 20}}\n";

private slots:
    void initTestCase() {
        folder_.write("waygate.yaml", "format: 1\nname: Plain\n");
        folder_.write("levels/plain.yaml",
                      "born: [0, 0, 0]\n"
                      "streaming: {cell_size_cm: 2000, loading_range_cm: 3000}\n"
                      "geometry: [{id: ground, box: {center: [0, 0, -50], size: [90000, 9000, 100]}}]\n");
    }

    void aCleanRunPassesAndReportsItsEpisode() {
        const ProgramResult result = runWith(farTrip);
        QCOMPARE(result.errors, "");
        QCOMPARE(result.exitCode, 0);
        const QJsonObject episode = result.json().value("episodes").toArray().first().toObject();
        QCOMPARE(episode.value("mask_path").toString(), "promoted_loading");
        QCOMPARE(episode.value("position").toArray(), (QJsonArray{30000, 0, 88}));
        QVERIFY(episode.value("load_done").toObject().value("gave_up_ms").isNull());
        QCOMPARE(result.json().value("players").toArray().first().toObject().value("locked"), QJsonValue(false));
    }

    void aPersonGetsSentences() {
        const ProgramResult result = runWith(std::string(oldClient).append(farTrip), {});
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.output.contains("error released_without_ground"), qPrintable(result.output));
        QVERIFY(result.output.contains("What to do: Set ground_probe.release_after_tries to 0"));
        QVERIFY(!result.output.contains('\x1b'));
    }

    void expectedFindingsDecideTheExitCode() {
        const std::string faulty = std::string(oldClient) + farTrip;
        const std::string codes = runWith(faulty).findingCodes().join(", ").toStdString();
        QCOMPARE(runWith(faulty + "expect_findings: [" + codes + "]\n").exitCode, 0);

        const ProgramResult missing = runWith(std::string(farTrip) + "expect_findings: [stuck]\n");
        QCOMPARE(missing.exitCode, 1);
        QVERIFY2(missing.errors.contains("[stuck]"), qPrintable(missing.errors));
        QVERIFY(missing.json().contains("episodes"));
    }

    void everyPlayerGetsALogAndTheRunATrace() {
        const std::filesystem::path out = folder_.path() / u8"输出";
        const ProgramResult result =
            runWith(std::string("players: [{id: a}, {id: b, position: [300, 0, 88]}]\n") + farTrip,
                    {"--log", out / "Client.log", "--trace", out / "run.wgtrace", "--chrome-trace", out / "run.json"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(readBytes(out / "Client.log").find("[player: a]") != std::string::npos);
        QVERIFY(readBytes(out / "Client_b.log").find("[player: b]") != std::string::npos);
        QVERIFY(readBytes(out / "run.wgtrace").starts_with("{\"waygate_trace\":1"));
        const QJsonDocument chrome = QJsonDocument::fromJson(QByteArray::fromStdString(readBytes(out / "run.json")));
        QVERIFY(chrome.object().value("traceEvents").toArray().size() > 10);
    }

    void badInputNamesItsFileAndLine() {
        const ProgramResult result = runWith("stepz: []\n");
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains("trip.yaml:3: ") && result.errors.contains("steps"), qPrintable(result.errors));
    }

    void aFileThatCannotBeWrittenIsAnError() {
        const ProgramResult result = runWith(farTrip, {"--log", folder_.path() / "waygate.yaml" / "x.log"});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains("x.log: The file cannot be written"), qPrintable(result.errors));
    }

    void aWrongCallExitsWithTwo() {
        for (const std::vector<ProgramArgument>& call :
             std::vector<std::vector<ProgramArgument>>{{}, {"fly"}, {"run"}, {"run", "a", "b", "--fast"}}) {
            const ProgramResult result = runWaygate(call);
            QCOMPARE(result.exitCode, 2);
            QCOMPARE(result.output, "");
            QVERIFY(result.errors.contains("run"));
        }
    }

    void helpAndVersionSucceed() {
        QVERIFY(runWaygate({"--version"}).output.startsWith("waygate 0."));
        const ProgramResult help = runWaygate({"run", "--help"});
        QCOMPARE(help.exitCode, 0);
        QVERIFY(help.output.contains("--log FILE"));
    }

    void theProgramNeedsNoGuiLibrary() {
        const std::string program = readBytes(programPath("waygate"));
        QVERIFY(program.find("Qt6Core") != std::string::npos);
        QVERIFY(program.find("Qt6Gui") == std::string::npos && program.find("Qt6Widgets") == std::string::npos);
    }
};

WAYGATE_TEST(RunCommandTest)

} // namespace waygate::test

#include "run_command_test.moc"
