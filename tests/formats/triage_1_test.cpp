#include "editor/triage/reading/digests.h"
#include "editor/triage/store/play_test_file.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate {

/// A play-test that was saved in version 1 opens whole in every later version. The file never changes.
class Triage1Test : public QObject {
    Q_OBJECT
private slots:
    void thePlayTestOpensWholeAndCanBeAddedTo() {
        test::ScratchFolder scratch;
        scratch.copyFrom(test::sourcePath("tests/formats/triage_1"));
        const std::filesystem::path file = scratch.path() / "play_test.db";
        const Result<PlayTest> saved = loadPlayTest(file);
        QVERIFY2(saved, saved.error().words().c_str());
        QCOMPARE(saved->sessions.size(), 1U);
        const SessionRows& session = saved->sessions.begin()->second;
        // Another digest for the same text would count a log twice.
        QCOMPARE(session.digest, *digestOfLog({.text = scratch.path() / "pc1/Client.log"}));
        QCOMPARE(session.place, (LogPlace{"pc1/Client.log", "/tmp/play_test/pc1/Client.log"}));
        QCOMPARE(std::tuple(session.build, session.lines, session.lengthMs, session.conclusion),
                 std::tuple("CL-100", 9, 130'000, Conclusion::Fault));
        QCOMPARE(session.teleports,
                 (std::vector<TeleportRow>{
                     {2, 7, "harbour", Vec3{100, 200, 88}, Outcome::Completed, MaskPath::BlackScreen, 2000, false},
                     {8, 9, "", {}, Outcome::Unfinished, MaskPath::Unmasked, {}, true}}));
        QCOMPARE(session.falls, (std::vector<FallRow>{{6, "harbour", Vec3{150, 250, -900.5}, Vec3{0, 0, 88}, 7}}));
        const FindingRow& stuck = *std::ranges::find(session.findings, "stuck", &FindingRow::code);
        QCOMPARE(std::tuple(stuck.severity, *stuck.teleportId), std::tuple(Severity::Error, 9));
        QVERIFY(stuck.message.english.starts_with("The player was held") && stuck.message.chinese.starts_with("玩家"));
        QVERIFY(!session.blindSpots.empty());
        QCOMPARE(saved->unreadable.at(0).cause.english, "It is empty.");

        PlayTest more;
        more.add({.digest = "0123", .teleports = session.teleports, .blindSpots = session.blindSpots});
        QVERIFY(savePlayTest(more, file));
        QCOMPARE(loadPlayTest(file)->sessions.at("0123"), more.sessions.at("0123"));
        QCOMPARE(loadPlayTest(file)->sessions.at(session.digest), session);
    }
};

WAYGATE_TEST(Triage1Test)

} // namespace waygate

#include "triage_1_test.moc"
