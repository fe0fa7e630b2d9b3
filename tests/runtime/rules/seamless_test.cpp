#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class SeamlessTest : public QObject {
    Q_OBJECT
private slots:
    void aShortHopIsLightAndEndsInItsTick() {
        const Played run = Playground().at(1000, quest({400, 0, standingZ})).play();
        QCOMPARE(run.words(K::TeleportFinished, Field::Flow), Words{"light"});
        QCOMPARE(run.at(K::TeleportFinished), 1000);
        QCOMPARE(run.at(K::LoadDoneSent), 1000);
    }

    void promotionNeedsMoreThanItsDistance() {
        const Played atLimit = Playground().at(1000, quest({10000, 0, standingZ})).play();
        QVERIFY(!atLimit.has(K::LoadingPromoted) && !atLimit.has(K::SeamlessMaskOpened));
        QCOMPARE(atLimit.words(K::TeleportFinished, Field::Flow), Words{"seamless"});
        const Played beyond = Playground().at(1000, quest({10001, 0, standingZ})).play();
        QVERIFY(beyond.inOrder({K::PlayerLocked, K::LoadingPromoted, K::PlayerMoved, K::GroundConfirmed,
                                K::LoadDoneSent, K::PlayerUnlocked, K::LoadingClosed, K::TeleportFinished}));
        QCOMPARE(beyond.at(K::TeleportFinished), 1300);
    }

    void promotionTakesTheSeamlessMaskDown() {
        Playground ground;
        ground.project.constants.masks.disableUiLoadingForTransition = true;
        const Played run = ground.at(1000, quest({5000, 0, standingZ})).at(3000, quest({-15000, 0, standingZ})).play();
        QCOMPARE(run.times(K::SeamlessMaskOpened), (Times{1000, 3000}));
        QCOMPARE(run.times(K::SeamlessMaskClosed), (Times{1300, 3000}));
        QCOMPARE(run.at(K::LoadingPromoted), 3000);
    }

    void nothingIsPromotedWhileAnEarlierTeleportStreams() {
        const Played run =
            Playground().at(1000, quest({6000, 0, standingZ})).at(1100, quest({-15000, 0, standingZ})).play();
        QVERIFY(!run.has(K::LoadingPromoted));
        QCOMPARE(run.words(K::TeleportFinished, Field::Outcome), (Words{"superseded", "completed"}));
    }

    void allNineRaysMustHit() {
        QVERIFY(Playground().at(0, quest({15000, 1367, standingZ})).play().has(K::GroundConfirmed));
        QVERIFY(!Playground().at(0, quest({15000, 1369, standingZ})).play().has(K::GroundConfirmed));
        QVERIFY(!Playground().at(0, quest({-15000, 0, 201})).play().has(K::GroundConfirmed));
    }

    void aWaitForGroundIsLoudAndEndless() {
        const Played run = Playground().at(1000, quest(overNothing)).lasting(350000).play();
        QCOMPARE(run.times(K::StallAlarm), (Times{101000, 201000, 301000}));
        QVERIFY(!run.has(K::LoadDoneSent) && !run.has(K::RebornStarted));
        QVERIFY(run.simulation.players[0].locked);
        QCOMPARE(run.pose().position, overNothing);
    }

    void aHungLevelLoadIsLoudToo() {
        const Played run = Playground()
                               .at(0, steps::Hang{HostTask::Streaming})
                               .at(0, quest({0, 0, standingZ}, "yard"))
                               .lasting(110000)
                               .play();
        QCOMPARE(run.words(K::StallAlarm, Field::Phase), Words{"switching"});
    }

    void theOldReleaseDropsThePlayerThroughTheFloor() {
        Playground ground;
        ground.project.constants.groundProbe.releaseAfterTries = 20;
        ground.scenario.cellLoadMs = 5000;
        const Played run = ground.at(1000, quest(farAway)).play();
        QCOMPARE(run.at(K::ProbeGaveUp), 1950);
        QVERIFY(!run.has(K::GroundConfirmed) && run.has(K::RebornBelowMinZ));
    }

    void anUnknownReasonIsCarriedOutAsGm() {
        const Played run = Playground().at(0, steps::Teleport{"cheat", farAway}).play();
        QCOMPARE(run.words(K::ReasonUnknown, Field::Reason), Words{"cheat"});
        QCOMPARE(run.words(K::TeleportStarted, Field::Reason), Words{"gm"});
    }

    void copiesAndOvertakenNoticesAreIgnored() {
        const Played run = Playground()
                               .at(0, steps::Delay{LinkMessage::Notice, 1, 2000})
                               .at(0, quest(overNothing))
                               .at(100, steps::Duplicate{LinkMessage::Notice})
                               .at(100, quest(farAway))
                               .play();
        QCOMPARE(run.times(K::NoticeIgnored), (Times{100, 2000}));
        QCOMPARE(run.pose().position, farAway);
    }
};

WAYGATE_TEST(SeamlessTest)

} // namespace waygate::test

#include "seamless_test.moc"
