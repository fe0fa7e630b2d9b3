#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate {

class CheckAndExploreTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

private slots:
    void initTestCase() {
        folder_.write("waygate.yaml", "format: 1\nname: Ledge\n");
        folder_.write(
            "levels/ledge.yaml",
            "born: [0, 0, 0]\ngeometry:\n  - {id: floor, box: {center: [0, 0, -50], size: [900, 900, 100]}}\n"
            "nodes:\n  - {id: gate, kind: teleport_level, position: [0, 0, 88], target: {position: [400, 0, 88]}}\n");
    }

    void checkNamesTheLineAndTheFix() {
        const auto xml = folder_.path() / "out/check.xml";
        const test::ProgramResult result = test::runWaygate({"check", folder_.path(), "--json", "--junit", xml});
        QCOMPARE(result.exitCode, 1);
        const QJsonObject finding = result.json()["findings"].toArray()[0].toObject();
        QCOMPARE(finding["code"].toString(), "no_ground");
        QCOMPARE(finding["object"].toString(), "gate");
        QCOMPARE(finding["line"].toInt(), 5);
        QCOMPARE(finding["fix"]["position"].toArray(), (QJsonArray{316, 0, 88}));
        QVERIFY(test::readBytes(xml).find("levels/ledge.yaml:5") != std::string::npos);
        QCOMPARE(test::runWaygate({"check", folder_.path() / "nowhere"}).exitCode, 2);
    }

    void exploreWritesAScenarioThatRunRepeats() {
        const auto xml = folder_.path() / "out/explore.xml";
        const test::ProgramResult result =
            test::runWaygate({"explore", folder_.path(), "--runs", "40", "--shard", "2/2", "--json", "--junit", xml});
        QCOMPARE(result.exitCode, 1);
        const std::string scenario =
            result.json()["findings"].toArray()[0].toObject()["scenario"].toString().toStdString();
        QVERIFY(scenario.find("/found/stuck_seed1_run") != std::string::npos);
        QVERIFY(test::runWaygate({"run", folder_.path(), scenario, "--json"}).findingCodes().contains("stuck"));
        QVERIFY(test::readBytes(xml).find("<failure") != std::string::npos);
    }

    void exploreRefusesBadNumbers() {
        for (const auto& [option, value] : {std::pair("--runs", "0"), {"--shard", "3/2"}, {"--threads", "99999"}}) {
            const test::ProgramResult result = test::runWaygate({"explore", folder_.path(), option, value});
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(result.errors.contains(value), qPrintable(result.errors));
        }
    }
};

WAYGATE_TEST(CheckAndExploreTest)

} // namespace waygate

#include "check_and_explore_test.moc"
