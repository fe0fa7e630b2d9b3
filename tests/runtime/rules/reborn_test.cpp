#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class RebornTest : public QObject {
    Q_OBJECT
private slots:
    void theHeightCheckStartsARebornBehindBlack() {
        const Played run = yard().at(1000, fall()).play();
        QCOMPARE(run.at(K::RebornBelowMinZ), 3500); // 2.06 s of falling, then the next check
        QCOMPARE(run.pose(), (Pose{start, 30}));
        QCOMPARE(run.at(K::BlackClosed) - run.at(K::CameraReset), 500);
        QCOMPARE(run.at(K::PlayerUnlocked), run.at(K::CameraReset));
        QVERIFY(run.has(K::GroundTouched) && run.endsFree());
    }

    void theHeightMustBeStrictlyBelow() {
        Playground ground = yard();
        ground.project.levels[1].minZCm = standingZ;
        QVERIFY(!ground.play().has(K::RebornStarted));
        ground.project.levels[1].minZCm = standingZ + 0.5;
        QVERIFY(ground.play().has(K::RebornStarted));
    }

    void outsideAreasItRecordsSlowly() {
        QCOMPARE(yard().at(1000, stand(-500)).at(29000, fall()).play().pose().position, start);
        QCOMPARE(yard().at(1000, stand(-500)).at(31000, fall()).play().pose().position.x, -500);
    }

    void anAreaRecordsAtOnceAndThenAtItsOwnInterval() {
        const Played run = yard().at(1000, stand(500)).at(1050, stand(1000)).play();
        QCOMPARE(run.times(K::SafePointRecorded), (Times{0, 1000, 1200}));
    }

    void aFailedAttemptIsRepeatedQuickly() {
        const Played run = yard().at(1000, stand(-500, 1400)).at(30500, stand(-500)).play();
        QCOMPARE(run.times(K::SafePointRecorded), (Times{0, 31000}));
    }

    void theTopAreaDecidesTheFacing() {
        QCOMPARE(yard().at(1000, stand(1000)).at(2000, fall()).play().pose().yawDeg, 90);
        QCOMPARE(yard().at(1000, stand(2000)).at(2000, fall()).play().pose().yawDeg, 180);
        QCOMPARE(yard().at(1000, stand(2000)).at(1500, stand(1000)).at(2000, fall()).play().pose().yawDeg, 90);
    }

    void aSmallAreaIsEnteredFromAnyDistance() {
        for (const double fromXCm : {1900, 1100, 900, 0, -900}) {
            Playground ground = yard();
            ground.project.levels[1].rebornAreas = {{"dot", {{2900, 0, standingZ}, {20, 20, 400}}}};
            const Played run = ground.at(1000, stand(fromXCm)).at(1100, stand(2900)).play();
            QCOMPARE(run.times(K::AreaEntered), (Times{1100}));
        }
    }

    void leavingRemovesThatAreaWhereverItIs() {
        Playground ground = yard();
        ground.project.levels[1].rebornAreas[0].box.center.x = 0; // now it sticks out of the large one
        const Played run =
            ground.at(1000, stand(1000)).at(1500, stand(300)).at(2000, stand(-300)).at(3000, fall()).play();
        QCOMPARE(run.words(K::AreaLeft, Field::Area).front(), "large");
        QCOMPARE(run.pose().yawDeg, 180);
    }

    void aSmallStepChangesNothingNotEvenTheLookAt() {
        const Played run = yard().at(1000, stand(1400)).at(1500, stand(1751)).at(3000, fall()).play();
        QCOMPARE(run.pose().position.x, 1400);
        QVERIFY(run.pose().yawDeg < 100);
        QCOMPARE(yard().at(1000, stand(1400)).at(1500, stand(1752)).at(3000, fall()).play().pose().position.x, 1752);
    }

    void edgesAndLiftsAreNotSafe() {
        for (const steps::Move& unsafe : {stand(1000, 1400), stand(2000, -1000)}) {
            QCOMPARE(yard().at(1000, stand(1000)).at(1500, unsafe).at(4000, fall()).play().pose().position,
                     (Vec3{1000, 0, standingZ}));
        }
    }

    void aTeleportRecordsItsArrivalWithNoLookAt() {
        const Played run = yard().at(1000, quest({2000, 0, standingZ})).at(4000, fall()).play();
        QCOMPARE(run.pose(), (Pose{{2000, 0, standingZ}, 0}));
    }

    void aThinKillVolumeCatchesAFastFallAndItsRuleTakesTheServersPoint() {
        Playground ground = yard();
        ground.scenario.tickMs = 50;
        ground.at(0, steps::ServerPoint{{500, 500, standingZ}});
        QCOMPARE(Playground(ground).at(1000, stand(0, -5000)).play().pose(), (Pose{{500, 500, standingZ}, 0}));
        QCOMPARE(ground.at(1000, fall()).play().pose().position, start);
    }

    void anAllZeroPointMeansNone() {
        const Played run = yard().at(1000, stand(0, -5000)).play();
        QVERIFY(run.has(K::RebornZeroPoint));
        QCOMPARE(run.pose().position, start);
    }

    void aPointOverAVoidFallsBackToBorn() {
        const Played run = yard().at(0, steps::ServerPoint{{0, 0, 2001}}).at(1000, stand(0, -5000)).play();
        QCOMPARE(run.words(K::RebornFinished, Field::Source), Words{"born"});
        QCOMPARE(run.pose().position, (Vec3{-2500, 500, standingZ}));
    }

    void streamedOutGroundCountsAsNothingAndBornIsWaitedFor() {
        Playground ground;
        ground.scenario.cellLoadMs = 4000;
        const Played run = ground.at(1000, steps::Move{overNothing}).play();
        QCOMPARE(run.words(K::RebornFinished, Field::Source), Words{"born"});
        QCOMPARE(run.pose().position, (Vec3{-700, 0, standingZ}));
    }

    void aLostAnswerHoldsTheLockOnlyUntilTheTimeOut() {
        const Played run = yard().at(0, steps::Drop{LinkMessage::RebornRequest}).at(1000, fall()).play();
        QCOMPARE(run.at(K::RebornStarted), 3500); // and no second trigger meanwhile
        QCOMPARE(run.at(K::PlayerUnlocked), 8500);
    }

    void anUnfrozenCharacterFallsOnAndIsStillRebornOnce() {
        Playground ground = yard().at(0, steps::Drop{LinkMessage::RebornRequest}).at(1000, fall()).lasting(5000);
        const double frozenAtCm = ground.play().pose().position.z;
        ground.project.constants.reborn.freezesCharacter = false;
        QVERIFY(ground.play().pose().position.z < frozenAtCm - 3000);
        const Played run = ground.lasting(20000).play();
        QCOMPARE(run.at(K::RebornStarted), 3500);
        QVERIFY(!run.has(K::PlayerLocked) && run.endsFree());
        QCOMPARE(run.pose(), (Pose{start, 30}));
    }

    void aNoticeCancelsARebornAndInheritsItsBlack() {
        const Played run = yard()
                               .at(0, steps::Drop{LinkMessage::RebornRequest})
                               .at(1000, fall())
                               .at(4000, portal({0, 0, standingZ}, {ShowType::Fly, ShowType::Fade}))
                               .play();
        QCOMPARE(run.words(K::RebornFinished, Field::Outcome), Words{"aborted"});
        QCOMPARE(run.times(K::BlackOpened), (Times{3500, 4000}));
        QCOMPARE(run.words(K::BlackClosed, Field::Owner), (Words{"reborn", "teleport"}));
        QVERIFY(run.pose().position.x == 0 && run.endsFree());
    }

    void noTriggerFiresDuringATeleport() {
        QVERIFY(!yard().at(0, quest({0, -5000, -1000})).play().has(K::RebornStarted));
        QVERIFY(!yard().at(0, quest({0, 0, -5000})).play().has(K::RebornStarted));
    }

private:
    static constexpr Vec3 start{-2000, 0, standingZ};
    static Playground yard() { return Playground().on("yard", start).lasting(40000); }
    static steps::Move stand(double xCm, double yCm = 0) { return {{xCm, yCm, standingZ}}; }
    static steps::Move fall() { return stand(0, 8000); }
};

WAYGATE_TEST(RebornTest)

} // namespace waygate::test

#include "reborn_test.moc"
