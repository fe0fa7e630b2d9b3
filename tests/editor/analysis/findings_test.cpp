#include "editor/session/judge/analyser.h"
#include "editor/session/model/finding_table.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

namespace waygate::test {
namespace {

constexpr const char* soundTeleport = R"(
    0 session_started
    900 teleport_requested teleportId=5 caller=1
    980 teleport_answered teleportId=5 retcode=0 caller=1
    1000 teleport_started serverMoveVersion=1 reason=revive flow=seamless caller=1
    1000 player_locked owner=teleport
    1000 loading_promoted
    1000 world_switch_started level=crypt
    1100 level_entered level=crypt
    1100 player_moved owner=teleport position=1,2,3
    1200 entity_held entity=crab serverMoveVersion=1
    1400 ground_confirmed
    1400 load_done_sent serverMoveVersion=1 attempt=1
    1400 player_unlocked owner=teleport
    1400 loading_closed
    1400 teleport_finished serverMoveVersion=1 outcome=completed
    1400 entity_applied entity=crab serverMoveVersion=1
    1400 caller_notified caller=1
    1480 load_done_answered serverMoveVersion=1
    200000 record_ended
)";

/// The sound teleport without the lines of those events, and with more lines.
Report changedTeleport(const QString& without, const QString& with) {
    QStringList lines = QString(soundTeleport).split('\n');
    lines.removeIf([&](const QString& line) { return without.split(' ').contains(line.trimmed().section(' ', 1, 1)); });
    return analyse(story((lines + with.split(';')).join('\n').toStdString()));
}

std::string rebornAt(int ms, const std::string& place = "5,5,88", const std::string& more = "") {
    const std::string at = "\n" + std::to_string(ms);
    return at + " reborn_started rule=0" + (more.empty() ? "" : at + " " + more) + at +
           " player_moved owner=reborn position=" + place + at + " reborn_finished outcome=completed";
}

std::string partyMember(const std::string& name, int readyMs, int wentOnMs, const std::string& more = "") {
    const std::string ready = "\n" + std::to_string(readyMs);
    const std::string wentOn = "\n" + std::to_string(wentOnMs);
    return (name == "a" ? "" : "\n" + name) +
           "\n0 session_started\n1000 teleport_started serverMoveVersion=1 party=1 members=a,b" +
           "\n1000 loading_opened\n1000 player_moved owner=teleport" + ready + " ground_confirmed" + ready +
           " load_done_sent\n" + more + wentOn + " player_unlocked" + wentOn + " loading_closed" + wentOn +
           " teleport_finished outcome=completed\n200000 record_ended";
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void oneChangeToASoundTeleport_data() {
        QTest::addColumn<QString>("without");
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const char* without, const char* with, const char* codes) {
            QTest::newRow(name) << without << with << codes;
        };
        row("nothing", "", "", "");
        row("two alarms are one finding", "", "1200 stall_alarm;1300 stall_alarm", "stuck");
        row("unlocked early", "player_unlocked", "1399 player_unlocked owner=teleport", "released_without_ground");
        row("LoadDone early", "load_done_sent", "1399 load_done_sent serverMoveVersion=1", "released_without_ground");
        row("uncovered early", "loading_closed", "1399 loading_closed", "released_without_ground unmasked_streaming");
        row("a cover handed over", "",
            "1300 loading_closed;1300 black_opened owner=teleport;1400 black_closed owner=teleport", "");
        row("another's unlock", "", "1200 player_unlocked owner=cutscene", "");
        row("covered late", "loading_promoted", "1050 loading_opened", "exposed_switch");
        row("switch during the fade", "loading_promoted loading_closed",
            "1000 black_opened owner=teleport fadeMs=50;1400 black_closed owner=teleport", "exposed_switch");
        row("never covered", "loading_promoted", "", "exposed_switch unmasked_streaming");
        row("closed 2 s late", "loading_closed", "3400 loading_closed", "");
        row("closed later", "loading_closed", "3401 loading_closed", "mask_leak");
        row("never closed", "loading_closed", "", "mask_leak");
        row("another's black stays", "", "1400 black_opened owner=story", "black_never_lifted");
        row("another's black hides Loading", "", "500 black_opened owner=story",
            "black_never_lifted black_over_loading");
        row("no LoadDone", "load_done_sent load_done_answered", "", "load_done_missing");
        row("offline", "load_done_sent load_done_answered", "1400 load_done_cancelled serverMoveVersion=1", "");
        row("resent", "load_done_answered", "6400 load_done_sent attempt=2;6480 load_done_answered",
            "load_done_retried");
        row("given up", "load_done_answered", "81400 load_done_gave_up", "load_done_exhausted");
        row("entity early", "entity_applied", "1300 entity_applied entity=crab serverMoveVersion=1",
            "entity_applied_early");
        row("entity never held", "", "1300 entity_applied entity=gull", "");
        row("caller not told", "caller_notified", "", "completion_not_once");
        row("caller told twice", "", "1500 caller_notified caller=1", "completion_not_once");
        row("both Seq3 clocks", "", "1300 sequence_timed_out;1350 sequence_timed_out", "sequence_timeout");
        row("breach", "", "1300 engine_breach cause=play_in_tick", "engine_breach");
        row("no end", "teleport_finished caller_notified entity_applied", "", "unfinished");
    }
    void oneChangeToASoundTeleport() {
        QFETCH(QString, without);
        QFETCH(QString, with);
        QFETCH(QString, codes);
        const Report report = changedTeleport(without, with);
        QCOMPARE(QString::fromStdString(codesOf(report)), codes);
        for (const Finding& finding : report.findings) {
            QVERIFY(!finding.evidence.empty() && !finding.cause.empty() && !finding.advice.empty());
            QVERIFY2(finding.message.words().find('{') == std::string::npos, finding.message.words().c_str());
            QVERIFY(finding.episode == 0U || finding.code == "black_never_lifted");
        }
    }

    void rebornsWithNoPauseAreNotPassedOverInSilence() {
        const auto reportWith = [](int apartMs) {
            std::string lines = "0 session_started";
            for (int count = 1; count <= 3; ++count) {
                lines += rebornAt(count * apartMs, "5,5,88", "ground_touched");
            }
            return analyse(story(lines));
        };
        QCOMPARE(codesOf(reportWith(500)), "");
        QCOMPARE(reportWith(500).blindSpots.at(0).message.id(), "blind.unbroken_reborns");
        QVERIFY(reportWith(5000).blindSpots.empty());
    }

    void aBlackThatIsFadingInIsBeingLifted() {
        const std::string lines = "0 session_started\n0 black_opened owner=story\n20000 black_fading_in owner=story\n";
        QCOMPARE(codesOf(analyse(story(lines + "20400 record_ended"))), "");
        QCOMPARE(codesOf(analyse(story(lines + "30000 record_ended"))), "black_never_lifted");
    }

    void aScenariosBlackThatStaysIsOneFinding() {
        const auto codesWith = [](std::vector<Step> played) {
            const Scenario scenario{
                .level = "harbour", .durationMs = 20000, .players = {{"a"}}, .steps = std::move(played)};
            return codesOf(analyseSimulation(simulateInSample(scenario).recording));
        };
        const Step black{500, steps::AddBlack{"story"}};
        QCOMPARE(codesWith({black}), "black_never_lifted");
        QCOMPARE(codesWith({black, {19000, steps::RemoveBlack{"story"}}}), "");
        QCOMPARE(codesWith({black, {1000, steps::UseNode{"to_lighthouse"}}}), "black_over_loading");
    }

    void findingsNameWhatMatters() {
        const auto says = [](const Report& report, const char* words) {
            return (report.findings.at(0).message.words() + report.findings.at(0).cause.words()).find(words) !=
                   std::string::npos;
        };
        QVERIFY(says(changedTeleport("", "500 black_opened owner=story"), "\"story\""));
        QVERIFY(says(changedTeleport("load_done_sent load_done_answered", ""), "revive"));
        QVERIFY(says(changedTeleport("loading_closed", "14400 loading_closed"), "the Loading screen for 13 s"));
    }

    void aTravelMayUnlockWithoutGround() {
        const Report report = analyse(story(R"(
            0 session_started
            1000 teleport_started
            1000 loading_opened
            1000 player_moved owner=teleport
            1200 map_load_started url=/Game/Maps/crypt
            1200 player_unlocked owner=teleport
            1200 loading_closed
            1200 teleport_finished outcome=aborted
            3200 map_load_finished)"));
        QCOMPARE(codesOf(report), "");
    }

    void v2MayShowBlackOverLoading() {
        const std::string rest = "\n0 loading_opened\n0 black_opened owner=teleport\n9 record_ended";
        QCOMPARE(codesOf(analyse(story("0 session_started\n0 teleport_started flow=v2" + rest))), "unfinished");
        QCOMPARE(codesOf(analyse(story("0 session_started\n0 teleport_started flow=fly" + rest))),
                 "black_over_loading unfinished");
    }

    void reborns() {
        const auto codes = [](const std::string& lines) {
            return codesOf(analyse(story("0 session_started" + lines)));
        };
        QCOMPARE(codes(rebornAt(1000) + rebornAt(2000) + rebornAt(61000) + rebornAt(61500)), "reborn_loop");
        QCOMPARE(codes(rebornAt(1000) + rebornAt(2000) + rebornAt(61001)), "");
        QCOMPARE(codes(rebornAt(1000) + rebornAt(2000) + "\n2500 ground_touched" + rebornAt(3000)), "");
        QCOMPARE(codes(rebornAt(1000, "0,0,0")), "reborn_at_origin");
        QCOMPARE(codes(rebornAt(1000, "0,0,88", "reborn_zero_point")), "zero_server_point");
        QCOMPARE(codes(rebornAt(1000, "0,0,88", "reborn_over_void")), "reborn_at_born");
        QCOMPARE(codes(rebornAt(1000, "0,0,88", "black_opened owner=reborn") + "\n3000 record_ended"), "mask_leak");
    }

    void aPartyKeepsInStep() {
        const auto codes = [](const std::string& lines) { return codesOf(analyse(story(lines))); };
        const Report together = analyse(story(partyMember("a", 1300, 4080) + partyMember("b", 4000, 4080)));
        QCOMPARE(codesOf(together), "");
        const PartyRecord& party = *together.episodes[0].party;
        QVERIFY(party.members.size() == 2 && party.heldUpBy == "b" && party.waitedMs == 2700);
        QCOMPARE(party.why.words(), "b waited 3 s for ground under the target.");

        const Report apart = analyse(story(partyMember("a", 1300, 1300) + partyMember("b", 4000, 4000)));
        QCOMPARE(codesOf(apart), "out_of_step");
        QCOMPARE(apart.findings[0].message.words(), "a went on 2.7 s before b was ready.");
        QCOMPARE(apart.findings[0].evidence.back().source, 1);

        QCOMPARE(codes(partyMember("a", 1300, 2100) + partyMember("b", 4000, 4000, "2000 network_failure")),
                 "connection_lost");
        QCOMPARE(codes(partyMember("a", 1300, 81300, "81300 load_done_gave_up") + partyMember("b", 90000, 90000)),
                 "load_done_exhausted long_wait");
    }

    void aWaitForThePartyEndsWhenTheSlowMemberDropsOut() {
        const Report report =
            analyse(story(partyMember("a", 1300, 2100) + partyMember("b", 9000, 9000, "2000 network_failure")));
        QCOMPARE(report.episodes[0].party->waitedMs, 700);
    }

    void oneMembersRecordProvesNothing() {
        const Report report = analyse(story(partyMember("a", 1300, 1300)));
        QCOMPARE(codesOf(report), "");
        QVERIFY(report.blindSpots.at(0).message.words().find("the record of b") != std::string::npos);
    }

    void aNoticeThatNeverArrivedExcusesTheParty() {
        const std::string answer = "1400 load_done_answered";
        const std::string slow = partyMember("b", 4000, 4080);
        QCOMPARE(codesOf(analyse(story(partyMember("a", 1300, 1400, answer) + slow))), "out_of_step");
        QCOMPARE(codesOf(analyse(story(partyMember("a", 1300, 1400, answer + "\n1400 mirror_moved player=b") + slow))),
                 "");
    }
};

WAYGATE_TEST(FindingsTest)

} // namespace waygate::test

#include "findings_test.moc"
