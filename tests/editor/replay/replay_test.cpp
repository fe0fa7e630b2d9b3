#include "editor/session/judge/analyser.h"
#include "editor/session/replay/replay.h"
#include "editor/session/replay/timeline.h"
#include "editor/session/session.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

namespace waygate::test {
namespace {

const Lane& laneOf(const Timeline& timeline, LaneKind kind, std::string_view owner = {}) {
    const std::vector<const Lane*> lanes = timeline.lanes();
    const auto found =
        std::ranges::find_if(lanes, [&](const Lane* lane) { return lane->kind == kind && lane->owner == owner; });
    WAYGATE_ASSERT(found != lanes.end());
    return **found;
}

QStringList itemsOf(const Timeline& timeline, const ItemRow& row) {
    QStringList items;
    for (const TimelineItem& item : row.items()) {
        items.append(QString("%1-%2 %3")
                         .arg(item.fromMs)
                         .arg(std::min(item.toMs, timeline.endMs()))
                         .arg(timeline.label(item).words().c_str()));
    }
    return items;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void theFoldEndsWhereTheSimulatorDoes() {
        for (const Scenario& scenario : sampleProject().scenarios) {
            const Simulation run = simulateInSample(scenario);
            const Session session({}, {run.recording});
            const Replay& replay = session.replay();
            for (std::size_t source = 0; source < run.players.size(); ++source) {
                const PlayerState state = replay.stateAt(static_cast<std::uint16_t>(source), replay.endMs());
                const PlayerEndState& truth = run.players[source];
                QVERIFY2(state.level == truth.level && state.locked() == truth.locked &&
                             state.covers() == truth.covers &&
                             distanceCm(state.pose->position, truth.pose.position) < 1,
                         scenario.id.c_str());
            }
        }
    }

    void keyframesChangeNoState() {
        const Recording recording = simulateInSample("a_tour_of_the_island").recording;
        Session live({}, {});
        live.prepareViews();
        for (const EventSource& source : recording.sources) {
            live.addSource(source);
        }
        constexpr Millis lapMs = 1'000'000;
        std::vector<PlayerState> straight;
        PlayerState state;
        for (Millis lap = 0; lap < 8; ++lap) {
            for (Event event : recording.events) {
                event.timeMs += lap * lapMs;
                if (event.source == 0) {
                    state.apply(event);
                }
                straight.push_back(state);
                live.append(std::move(event));
            }
        }
        QVERIFY(straight.size() > 2000);
        for (std::size_t index = straight.size(); index-- > 0;) {
            const PlayerState folded = live.replay().stateAfter(0, index);
            const PlayerState& expected = straight[index];
            QVERIFY(folded.level == expected.level && folded.phase == expected.phase &&
                    folded.timers == expected.timers && folded.cells.size() == expected.cells.size() &&
                    folded.areaStack == expected.areaStack);
        }
    }

    void posesAreInterpolatedButNeverAcrossAJump() {
        const Session session(
            {}, {story("0 session_started level=a position=0,0,0\n100 player_sampled position=0,0,0\n"
                       "200 player_sampled position=60,0,0\n400 level_entered level=b\n"
                       "400 player_moved level=b position=900,0,0\n500 player_sampled position=1000,0,0")});
        const Replay& replay = session.replay();
        QCOMPARE(replay.stateAt(0, 150).pose->position.x, 30);
        QCOMPARE(replay.stateAt(0, 399).pose->position.x, 60);
        QCOMPARE(replay.stateAfter(0, 3).pose->position.x, 60);
        QCOMPARE(replay.stateAfter(0, 4).pose->position.x, 900);
        QCOMPARE(replay.trail(0, 0, 399).size(), 3U);
        const std::vector<TrailPoint> trail = replay.trail(0, 0, 450);
        QVERIFY(trail.size() == 2 && trail[0].jumped && trail[1].position.x == 950);
        QCOMPARE(replay.firstEventAfter(200), 3U);
        QCOMPARE(replay.lastEventUpTo(400), 4U);
    }

    void blackFadesAndKeepsItsOwnersApart() {
        const Session session(
            {}, {story("0 black_opened owner=teleport fadeMs=500\n1000 black_fading_in owner=teleport fadeMs=500\n"
                       "1400 black_opened owner=story\n1500 black_closed owner=teleport")});
        const Replay& replay = session.replay();
        QCOMPARE(replay.stateAt(0, 125).blackOpacity(), 0.25);
        QCOMPARE(replay.stateAt(0, 1125).blackOpacity(), 0.75);
        QCOMPARE(replay.stateAt(0, 1450).blackOpacity(), 1.0);
        QCOMPARE(replay.stateAt(0, 1500).black.at(0).owner, "story");
    }

    void heldEntitiesAppearWithTheirBucket() {
        const Session session({}, {story("0 entity_held entity=crab op=create serverMoveVersion=4\n"
                                         "9 entity_applied entity=crab op=create serverMoveVersion=4 position=1,2,3")});
        const Replay& replay = session.replay();
        QVERIFY(replay.stateAt(0, 5).buckets.at(4).size() == 1 && replay.stateAt(0, 5).entities.empty());
        QVERIFY(replay.stateAt(0, 9).buckets.empty() && replay.stateAt(0, 9).entities.contains("crab"));
    }

    void lanesShowEverySendAndEachOwnersBlack() {
        const Recording recording = story(R"(
            0 session_started
            0 black_opened owner=story
            50 black_closed owner=story
            100 teleport_started reason=quest
            100 player_moved owner=teleport
            400 ground_confirmed
            400 load_done_sent attempt=1 windowMs=8000
            400 teleport_finished outcome=completed
            5400 load_done_sent attempt=2
            5480 load_done_answered
            9000 map_load_started url=/Game/Maps/crypt
            9900 record_ended)");
        const Timeline timeline(recording, analyse(recording));
        const Lane& loadDone = laneOf(timeline, LaneKind::LoadDone);
        QCOMPARE(itemsOf(timeline, loadDone.spans), (QStringList{"400-5400 no answer", "5400-5480 answered"}));
        QCOMPARE(itemsOf(timeline, loadDone.marks),
                 (QStringList{"400-400 send 1", "5400-5400 send 2", "5480-5480 answer"}));
        QCOMPARE(itemsOf(timeline, loadDone.backdrop), QStringList{"400-8400 window"});
        QCOMPARE(itemsOf(timeline, laneOf(timeline, LaneKind::Black, "story").spans), QStringList{"0-50 black"});
        QCOMPARE(itemsOf(timeline, laneOf(timeline, LaneKind::Findings).spans), QStringList{"100-400 uncovered wait"});
        QCOMPARE(itemsOf(timeline, laneOf(timeline, LaneKind::Travel).spans),
                 QStringList{"9000-9900 crypt · hard · unfinished"});
    }

    void crowdsAreFewAndHideNoError() {
        QRandomGenerator random(1);
        ItemRow row;
        Millis nowMs = -5000;
        for (std::uint32_t index = 0; index < 50000; ++index) {
            const Millis lengthMs = index % 5000 == 0 ? 40000 : random.bounded(4);
            row.add({nowMs, nowMs + lengthMs, index, 0, index == 31234 ? Tone::Error : Tone::Plain});
            nowMs += lengthMs + random.bounded(5);
        }
        const std::vector<TimelineBlock> blocks = row.blocks(-5000, nowMs, static_cast<double>(nowMs) / 500);
        std::size_t covered = 0;
        for (const TimelineBlock& block : blocks) {
            covered += block.count;
        }
        QCOMPARE(covered, 50000U);
        QVERIFY(blocks.size() < 600);
        QCOMPARE(std::ranges::count_if(blocks,
                                       [](const auto& block) { return block.item.toMs - block.item.fromMs == 40000; }),
                 10);
        QVERIFY(std::ranges::any_of(
            blocks, [](const auto& block) { return block.item.tone == Tone::Error && block.item.subject == 31234; }));
        QCOMPARE(row.blocks(10000, 10001, 0.01).at(0).item.subject, 0U);
    }
};

WAYGATE_TEST(ReplayTest)

} // namespace waygate::test

#include "replay_test.moc"
