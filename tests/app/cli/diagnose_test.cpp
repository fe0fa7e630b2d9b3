#include "tests/app/cli/waygate_program.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate {

class DiagnoseTest : public QObject {
    Q_OBJECT
    const std::filesystem::path party_ = test::sourcePath("samples/logs/party");
    const std::filesystem::path studio_ = test::sourcePath("samples/logs/studio");

private slots:
    void aPartysLogsSayWhoHeldItUp() {
        const test::ProgramResult result = test::runWaygate({"diagnose", party_});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.output.contains("healer held the party up"));
        QVERIFY(result.output.contains("black screen of \"story\""));
    }

    void theSuggestedRulesFindTheLeak() {
        test::ScratchFolder folder;
        const test::ProgramResult first = test::runWaygate({"diagnose", studio_, "--suggest", "--json"});
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(first.json().value("suggestions")[0]["likely_event"].toString(), "teleport_started");
        const auto rules = folder.write("rules.yaml", first.json().value("suggested_rules").toString().toStdString());
        const test::ProgramResult second = test::runWaygate({"diagnose", studio_, "--rules", rules, "--json"});
        QCOMPARE(second.exitCode, 1);
        QVERIFY(second.findingCodes().contains("mask_leak"));
    }

    void eachUnmatchedLineGetsItsTemplate() {
        test::ScratchFolder folder;
        const auto log =
            folder.write("Client.log", test::scriptLine(0, "ready, v30") + test::scriptLine(1, "[Teleport] started") +
                                           test::scriptLine(2, "ready, v31") + test::scriptLine(3, "ready, v31", "UI"));
        const auto table = folder.path() / "templates.csv";
        for (int time = 0; time < 2; ++time) {
            QVERIFY(test::runWaygate({"diagnose", log, "--templates", table}).exitCode != 2);
        }
        QCOMPARE(test::readBytes(table),
                 std::string("file,line,template\nClient.log,1,\"ready, v{version}\"\n"
                             "Client.log,3,\"ready, v{version}\"\nClient.log,4,\"ready, v{version} #2\"\n"));
        QCOMPARE(test::runWaygate({"diagnose", log, "--templates", log}).exitCode, 2);
    }

    void aNarrowRuleIsDoubtedBeforeTheGameIsBlamed() {
        test::ScratchFolder folder;
        std::string text;
        for (Millis number = 0; number < 4; ++number) {
            text += test::blackTeleport(number * 200'000) +
                    test::scriptLine(number * 200'000 + 1000,
                                     number < 3 ? "ready, v" + std::to_string(30 + number) : "idle");
        }
        const auto log = folder.write("Client.log", text + test::scriptLine(2'000'000, "idle"));
        const auto codesWith = [&](const std::string& prefix) {
            const auto rules =
                folder.write("rules.yaml", "rules: [{event: load_done_sent, prefixes: ['" + prefix + "']}]");
            return test::runWaygate({"diagnose", log, "--rules", rules, "--json"}).findingCodes();
        };
        QVERIFY(codesWith("ready, v30").contains("rule_too_narrow") &&
                !codesWith("ready, v30").contains("load_done_missing"));
        QVERIFY(!codesWith("ready, v{version}").contains("rule_too_narrow") &&
                codesWith("ready, v{version}").contains("load_done_missing"));
    }

    void anOffsetIsGivenByPlayer() {
        const test::ProgramResult result = test::runWaygate({"diagnose", "--offset", "tank=-500", party_, "--json"});
        QCOMPARE(result.json().value("episodes")[0]["player"].toString(), "tank");
        const test::ProgramResult wrong = test::runWaygate({"diagnose", party_, "--offset", "tnak=5"});
        QCOMPARE(wrong.exitCode, 2);
        QVERIFY(wrong.errors.contains("tank, archer"));
    }

    void exportsHideSecretsUnlessToldNotTo() {
        test::ScratchFolder folder;
        const auto page = folder.path() / "bug.html";
        test::runWaygate({"diagnose", studio_, "--html", page, "--csv", folder.path() / "bug.csv"});
        QVERIFY(test::readBytes(page).find("LogLoad: LoadMap:") != std::string::npos);
        QVERIFY(test::readBytes(page).find("made-up-for-this-sample") == std::string::npos);
        QCOMPARE(std::ranges::count(test::readBytes(folder.path() / "bug.csv"), '\n'), 11);
        test::runWaygate({"diagnose", studio_, "--html", page, "--no-redact"});
        QVERIFY(test::readBytes(page).find("made-up-for-this-sample") != std::string::npos);
    }

    void aLogIsNeverOverwrittenByItsReport() {
        test::ScratchFolder folder;
        const auto log = folder.write("Client.log", "one line\n");
        QCOMPARE(test::runWaygate({"diagnose", log, "--html", log}).exitCode, 2);
        QCOMPARE(test::readBytes(log), "one line\n");
    }
};

WAYGATE_TEST(DiagnoseTest)

} // namespace waygate

#include "diagnose_test.moc"
