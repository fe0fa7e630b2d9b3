#include "tests/app/cli/waygate_program.h"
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
        QCOMPARE(first.json().value("suggestions")[0]["likely_event"].toString(), "loading_closed");
        const auto rules = folder.write("rules.yaml", first.json().value("suggested_rules").toString().toStdString());
        const test::ProgramResult second = test::runWaygate({"diagnose", studio_, "--rules", rules, "--json"});
        QCOMPARE(second.exitCode, 1);
        QVERIFY(second.findingCodes().contains("mask_leak"));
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
