#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate {

class CheckAgainstTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    /// The targets of "gate" and "well" are sound at 0, and over the edge at 400.
    std::filesystem::path ledge(const std::string& name, int gateCm, int wellCm) {
        std::string level = "born: [0, 0, 0]\ngeometry:\n"
                            "  - {id: floor, box: {center: [0, 0, -50], size: [900, 900, 100]}}\nnodes:\n";
        for (const auto& [id, xCm] : {std::pair("gate", gateCm), std::pair("well", wellCm)}) {
            level += std::string("  - {id: ") + id +
                     ", kind: teleport_level, position: [0, 200, 88], target: {position: [" + std::to_string(xCm) +
                     ", 0, 88]}}\n";
        }
        folder_.write(name + "/levels/ledge.yaml", level);
        return folder_.write(name + "/waygate.yaml", "format: 1\nname: Ledge\n").parent_path();
    }

private slots:
    void everyOutputTellsTheChange() {
        const auto markdown = folder_.path() / "review.md";
        const test::ProgramResult result = test::runWaygate(
            {"check", ledge("now", 0, 400), "--against", ledge("old", 400, 0), "--json", "--markdown", markdown});
        QCOMPARE(result.exitCode, 1);
        const QJsonObject json = result.json();
        QCOMPARE(json["findings"][0]["object"].toString(), "well");
        QCOMPARE(json["findings"][0]["change"].toString(), "new");
        QCOMPARE(json["fixed"][0]["object"].toString(), "gate");
        QCOMPARE(json["changes"][1]["cause"].toString(), "levels.ledge.nodes.well.target.position");
        QCOMPARE(json["changes"][1]["after"]["outcome"].toString(), "unfinished");
        QVERIFY(test::readBytes(markdown).find("| error no_ground | ledge / well | levels/ledge.yaml:6 |") !=
                std::string::npos);
    }

    void anOldErrorPassesAndIsOnlyCounted() {
        const test::ProgramResult result =
            test::runWaygate({"check", ledge("now", 410, 0), "--against", ledge("old", 400, 0)});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.output.contains("As before: 1.") && !result.output.contains("no_ground"));
    }

    void aMissingOldStateNeverPasses() {
        QCOMPARE(test::runWaygate({"check", ledge("now", 0, 0), "--against", ""}).exitCode, 2);
        QCOMPARE(test::runWaygate({"check", ledge("now", 0, 0), "--against", folder_.path() / "none"}).exitCode, 2);
    }
};

WAYGATE_TEST(CheckAgainstTest)

} // namespace waygate

#include "check_against_test.moc"
