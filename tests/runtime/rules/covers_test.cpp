#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class CoversTest : public QObject {
    Q_OBJECT
private slots:
    void eachOwnerHoldsOneCountOfBlack() {
        const auto coversAfter = [](const char* remover) {
            return Playground()
                .at(0, steps::AddBlack{"story"})
                .at(10, steps::AddBlack{"story"})
                .at(20, steps::RemoveBlack{remover})
                .play()
                .simulation.players[0]
                .covers;
        };
        QVERIFY(coversAfter("story").empty());
        QCOMPARE(coversAfter("results"), std::vector{Cover::Black});
    }

    void blackStaysWhileAnyOwnerHoldsIt() {
        const Played run = Playground()
                               .at(0, portal(farAway, {ShowType::Fade, ShowType::Fade}))
                               .at(600, steps::AddBlack{"story"})
                               .play();
        QCOMPARE(run.words(K::BlackClosed, Field::Owner), Words{"teleport"});
        QCOMPARE(run.simulation.players[0].covers, std::vector{Cover::Black});
    }

    void nobodyElseCanLiftTheTeleportsBlack() {
        const Played run = Playground()
                               .at(0, portal(overNothing, {ShowType::Fade, ShowType::Fade}))
                               .at(2000, steps::RemoveBlack{"teleport"})
                               .play();
        QCOMPARE(run.simulation.players[0].covers, std::vector{Cover::Black});
    }

    void theGuardLooksAtTheViewNotTheState() {
        const Played showing = Playground().at(0, quest(farAway)).at(100, steps::AddBlack{"story"}).play();
        QCOMPARE(showing.at(K::BlackSkipped), 100);
        const Played opening = Playground()
                                   .at(0, steps::Hang{HostTask::LoadingOpen, 500})
                                   .at(0, quest(farAway))
                                   .at(100, steps::AddBlack{"story"})
                                   .play();
        QCOMPARE(opening.at(K::BlackOpened), 100);
    }

    void blackGoesUpBeforeAnythingMovesIfLoadingWillNotOpen() {
        const Played run = Playground().at(0, steps::Hang{HostTask::LoadingOpen, 11000}).at(0, quest(farAway)).play();
        QCOMPARE(run.at(K::BlackOpened), 10000);
        QVERIFY(run.inOrder({K::LoadingTimedOut, K::BlackOpened, K::PlayerMoved}));
        QVERIFY(!run.has(K::LoadingPromoted) && run.endsFree());
    }

    void aHungCloseIsForcedBeforeTheTeleportEnds() {
        const Played run = Playground().at(0, steps::Hang{HostTask::LoadingClose}).at(0, quest(farAway)).play();
        QCOMPARE(run.at(K::LoadingClosed), 10300);
        QCOMPARE(run.at(K::TeleportFinished), 10300);
        QVERIFY(run.endsFree());
    }

    void aHungCloseDoesNotBlockTheNextOpen() {
        const Played run = Playground()
                               .at(0, steps::Hang{HostTask::LoadingClose, 12000})
                               .at(0, quest(farAway))
                               .at(2000, portal({0, 0, standingZ}))
                               .play();
        QCOMPARE(run.times(K::LoadingClosed).front(), 10300);
        QCOMPARE(run.at(K::LoadingOpened), 10300);
        QVERIFY(run.endsFree());
    }

    void blackBridgesFromAnInheritedCloseToASlowOpen() {
        const Played run = Playground()
                               .at(0, steps::Hang{HostTask::LoadingClose, 800})
                               .at(0, quest(farAway))
                               .at(500, steps::Hang{HostTask::LoadingOpen, 500})
                               .at(500, portal({0, 0, standingZ}))
                               .play();
        QCOMPARE(run.times(K::LoadingClosed).front(), 800);
        QCOMPARE(run.at(K::BlackOpened), 800);
        QCOMPARE(run.at(K::BlackClosed), 1000);
    }

    void coversAndLockPassToTheNewerTeleport() {
        const Played run = Playground().at(0, quest(overNothing)).at(2000, quest({0, 0, standingZ})).play();
        QCOMPARE(run.at(K::LoadingPromoted), 0);
        QCOMPARE(run.at(K::PlayerLocked), 0);
        QCOMPARE(run.at(K::LoadingClosed), 2300);
        QCOMPARE(run.at(K::PlayerUnlocked), 2300);
    }

    void aFadeInIsTurnedBackByANewerNotice() {
        const Played run = Playground()
                               .at(0, portal(farAway, {ShowType::Fade, ShowType::Fade}))
                               .at(1000, quest({9000, 0, standingZ}))
                               .play();
        QCOMPARE(run.at(K::BlackFadingIn), 800);
        QCOMPARE(run.times(K::BlackOpened), (Times{0, 1000}));
        QCOMPARE(run.at(K::BlackClosed), 1300);
    }

    void aNewerNoticeWaitsForAnInheritedFadeOut() {
        const Played run = Playground()
                               .at(0, portal(farAway, {ShowType::Fade, ShowType::Fade}))
                               .at(100, quest({300, 0, standingZ}))
                               .play();
        QCOMPARE(run.at(K::PlayerMoved), 500);
    }

    void aFadeOutRunsItsTimeWhateverOtherOwnersDo() {
        const Played run = Playground()
                               .at(0, portal(farAway, {ShowType::Fade, ShowType::Fade}))
                               .at(50, steps::AddBlack{"story"})
                               .at(60, steps::RemoveBlack{"story"})
                               .at(100, quest({0, 0, standingZ}))
                               .play();
        QCOMPARE(run.at(K::PlayerMoved), 500);
    }

    void aFadeKeepsAnInheritedLoadingScreen() {
        const Played run =
            Playground().at(0, quest(overNothing)).at(1000, portal(farAway, {ShowType::Fade, ShowType::Fade})).play();
        QVERIFY(run.has(K::BlackSkipped) && !run.has(K::BlackOpened));
        QVERIFY(run.inOrder({K::GroundConfirmed, K::LoadingClosed}) && run.endsFree());
    }
};

WAYGATE_TEST(CoversTest)

} // namespace waygate::test

#include "covers_test.moc"
