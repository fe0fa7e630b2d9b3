#include "tests/runtime/rules/playground.h"

#include <random>

namespace waygate::test {

class CharacterTest : public QObject {
    Q_OBJECT
private slots:
    void itWalksAtSixMetresASecond() {
        const Played run = Playground().at(10, steps::WalkTo{0, 1200}).lasting(1000).play();
        QCOMPARE(run.pose(), (Pose{{0, 600, standingZ}, 90}));
    }

    void aWallStopsItAndAKerbDoesNot() {
        QCOMPARE(
            Playground().on("yard", {-2000, -1000, standingZ}).at(0, steps::WalkTo{0, -1000}).play().pose().position.x,
            -1076);
        QCOMPARE(
            Playground().on("yard", {-2000, 1000, standingZ}).at(0, steps::WalkTo{-1000, 1000}).play().pose().position,
            (Vec3{-1000, 1000, standingZ + 30}));
    }

    void itSlidesAlongAWallAndRoundItsEnd() {
        Playground ground;
        ground.on("yard", {-2000, -1400, standingZ}).at(0, steps::WalkTo{0, -400});
        // The straight line meets the wall at y = -900, and the wall ends at y = -700.
        const Vec3 sliding = ground.lasting(2000).play().pose().position;
        QVERIFY(std::abs(sliding.x + 1076) < 0.01 && sliding.y > -930);
        QCOMPARE(ground.lasting(20000).play().pose().position, (Vec3{0, -400, standingZ}));
    }

    void aWalkThroughAStreetOfCrookedHousesArrives() {
        Playground ground;
        ground.on("road", {0, 0, standingZ}).at(0, steps::WalkTo{15000, 0}).lasting(60000);
        for (int house = 1; house <= 8; ++house) {
            const double side = house % 2 == 0 ? 1 : -1;
            ground.project.levels[0].geometry.push_back(
                {.id = "house" + std::to_string(house),
                 .box = Box{{house * 1500.0, side * 150, 200}, {600, 600, 400}, side * (20 + house * 5)}});
        }
        const Played run = ground.play();
        QCOMPARE(run.pose().position, (Vec3{15000, 0, standingZ}));
        QVERIFY(run.times(K::PlayerSampled).back() > 26000); // the straight line takes 25 s
    }

    void aSlideEndsOppositeAGoalBehindTheWall() {
        const Played run = Playground().on("yard", {-2000, -1400, standingZ}).at(0, steps::WalkTo{-800, -900}).play();
        QVERIFY(distanceCm(run.pose().position, {-1076, -900, standingZ}) < 15);
        QVERIFY(run.times(K::PlayerSampled).back() < 5000);
    }

    void noWalkLeavesAClosedRoomOrGoesOnForEver() {
        std::mt19937 random(1);
        const auto below = [&random](unsigned bound) { return static_cast<double>(random() % bound); };
        for (int round = 0; round < 200; ++round) {
            // Three to eight walls, each 600 cm from the middle, make sharp and blunt corners.
            const int walls = 3 + round % 6;
            const double turnDeg = below(360);
            Playground ground;
            ground.on("road", {0, 0, standingZ}).lasting(60000).scenario.tickMs = round % 2 == 0 ? 10 : 50;
            std::vector<Vec3> outwards;
            for (int wall = 0; wall < walls; ++wall) {
                const double yawDeg = turnDeg + wall * 360.0 / walls;
                outwards.push_back(rotatedByYaw({1, 0, 0}, yawDeg));
                ground.project.levels[0].geometry.push_back(
                    {.id = "wall" + std::to_string(wall), .box = Box{outwards.back() * 605, {10, 2400, 900}, yawDeg}});
            }
            const Vec3 goal = rotatedByYaw({3000, 0, 0}, below(360));
            const Played run = ground.at(0, steps::WalkTo{goal.x, goal.y}).play();
            for (const Vec3& outward : outwards) {
                QVERIFY2(dot(run.pose().position, outward) < 590, qPrintable(QString::number(round)));
            }
            QVERIFY2(run.times(K::PlayerSampled).back() < 30000, qPrintable(QString::number(round)));
        }
    }

    void itFallsOffAnEdgeUnlessItJumpsTheGap() {
        Playground ground;
        ground.on("yard", {-2400, 0, standingZ}).at(0, steps::WalkTo{-3700, 0});
        QVERIFY(ground.play().has(K::RebornStarted));
        QCOMPARE(ground.at(950, steps::Jump{}).play().pose().position, (Vec3{-3700, 0, standingZ}));
    }

    void aJumpRisesNinetyCentimetres() {
        QVERIFY(std::abs(Playground().at(0, steps::Jump{}).lasting(420).play().pose().position.z - standingZ - 90) <
                0.1);
    }

    void aFallHasATopSpeed() {
        Playground ground;
        ground.project.levels[0].minZCm = -1e6;
        ground.at(0, steps::Move{overNothing});
        const double afterFiveCm = ground.lasting(5000).play().pose().position.z;
        QVERIFY(std::abs(afterFiveCm - ground.lasting(6000).play().pose().position.z - 4000) < 0.01);
    }

    void aSunkenTargetThatPassesTheProbeIsStoodOn() {
        QCOMPARE(Playground().at(0, quest({300, 0, -60})).play().pose().position.z, standingZ);
    }

    void walkingStreamsCellsInAndOut() {
        const Played run = Playground().at(0, steps::WalkTo{9000, 0}).play();
        QCOMPARE(run.pose().position, (Vec3{9000, 0, standingZ}));
        QCOMPARE(run.times(K::CellLoaded).back(), run.times(K::CellRequested).back() + 300);
        QVERIFY(run.has(K::CellUnloaded));
    }

    void aBlinkVanishesMovesAndAppearsWithNoCover() {
        const Played run = Playground().at(1000, steps::Blink{{800, 0, standingZ}}).play();
        QCOMPARE(run.at(K::PlayerMoved), 1100);
        QCOMPARE(run.at(K::BlinkFinished), 1200);
        QVERIFY(!run.has(K::BlackOpened) && !run.has(K::LoadDoneSent));
    }

    void aBlinkIsRefusedOverAVoidAndAbortedByANotice() {
        QCOMPARE(Playground().at(0, steps::Blink{{0, 1600, standingZ}}).play().words(K::BlinkFinished, Field::Outcome),
                 Words{"refused"});
        const Played run =
            Playground().at(0, steps::Blink{{800, 0, standingZ}}).at(50, quest({-300, 0, standingZ})).play();
        QCOMPARE(run.words(K::BlinkFinished, Field::Outcome), Words{"aborted"});
        QCOMPARE(run.pose().position.x, -300);
    }

    void otherMovesAreIgnoredDuringATeleport() {
        const Played run = Playground().at(0, quest(farAway)).at(100, steps::Move{}).at(200, steps::Blink{}).play();
        QCOMPARE(run.words(K::MoveIgnored, Field::Owner), (Words{"move", "blink"}));
        QCOMPARE(run.pose().position, farAway);
    }
};

WAYGATE_TEST(CharacterTest)

} // namespace waygate::test

#include "character_test.moc"
