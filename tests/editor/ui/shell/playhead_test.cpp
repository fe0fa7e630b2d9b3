#include "editor/ui/context/playhead.h"
#include "tests/support/test_registry.h"

namespace waygate {
namespace {

/// Three told events in one tick, with a detail among them; then a stall alarm, which is the finding `stuck`.
Session stalledSession() {
    return {"stalled", Trace{{{{"a"}},
                              {{0, EventKind::SessionStarted},
                               {100, EventKind::TeleportStarted},
                               {100, EventKind::PlayerLocked},
                               {100, EventKind::TimerSet},
                               {100, EventKind::LoadingOpened},
                               {300, EventKind::StallAlarm},
                               {500, EventKind::RecordEnded}}}}};
}

} // namespace

class PlayheadTest : public QObject {
    Q_OBJECT
private slots:
    void eventsOfOneTickAreSteppedThroughBothWays() {
        const Session session = stalledSession();
        Playhead playhead;
        playhead.attach(&session);
        playhead.stepEvent(Direction::Forward);
        playhead.stepEvent(Direction::Forward);
        QCOMPARE(playhead.timeMs(), 100);
        QVERIFY(playhead.stateOf(0).locked() && !playhead.stateOf(0).loading);
        playhead.stepEvent(Direction::Forward);
        QCOMPARE(playhead.event(), 4U);
        QVERIFY(playhead.stateOf(0).loading);
        playhead.stepEvent(Direction::Back);
        QCOMPARE(playhead.event(), 2U);
        QVERIFY(!playhead.stateOf(0).loading);
    }

    void ticksStayOnTheirGridAndInsideTheSession() {
        const Session session = stalledSession();
        Playhead playhead;
        playhead.attach(&session);
        for (const auto& [fromMs, direction, toMs] :
             {std::tuple(0, Direction::Back, 0), std::tuple(104, Direction::Forward, 110),
              std::tuple(104, Direction::Back, 100), std::tuple(100, Direction::Back, 90),
              std::tuple(500, Direction::Forward, 500)}) {
            playhead.seek(fromMs);
            playhead.stepTick(direction);
            QCOMPARE(playhead.timeMs(), toMs);
        }
    }

    void breakpointsStopItBothWays() {
        const Session session = stalledSession();
        Playhead playhead;
        playhead.attach(&session);
        playhead.setBreakpoints({{EventKind::PlayerLocked}, {"stuck"}});
        QList<Millis> stops;
        for (const Direction direction : {Direction::Forward, Direction::Back}) {
            for (int run = 0; run < 3; ++run) {
                playhead.runToBreakpoint(direction);
                stops << playhead.timeMs();
            }
        }
        QCOMPARE(stops, (QList<Millis>{100, 300, 500, 300, 100, 0}));

        playhead.setSpeed(60);
        for (const Millis stopMs : {100, 300, 500}) {
            playhead.setPlaying(true);
            QTRY_VERIFY(!playhead.isPlaying());
            QCOMPARE(playhead.timeMs(), stopMs);
        }
    }
};

WAYGATE_TEST(PlayheadTest)

} // namespace waygate

#include "playhead_test.moc"
