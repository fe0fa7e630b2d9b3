#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class HeavyFlowsTest : public QObject {
    Q_OBJECT
private slots:
    void flyRunsInItsOrder() {
        const Played run = Playground().at(0, steps::UseNode{"east"}).play();
        QVERIFY(run.inOrder({K::PlayerLocked, K::SkillStarted, K::LoadingOpened, K::TransitionEntered,
                             K::SequenceStarted, K::PlayerMoved, K::GroundConfirmed, K::LoadDoneSent, K::PlayerUnlocked,
                             K::TeleportFinished, K::TransitionLeft}));
        QCOMPARE(run.at(K::LoadingOpened), 1500);
        QCOMPARE(run.words(K::SequenceStarted, Field::Sequence), (Words{"seq1", "seq2", "seq3"}));
        QCOMPARE(run.times(K::SequenceStarted), (Times{1510, 2520, 2830}));
        QCOMPARE(run.at(K::LoadingClosed), 2820);
        QCOMPARE(run.at(K::PlayerUnlocked), 2830);
        QVERIFY(run.endsFree());
    }

    void fadeGoesOutBeforeTheSwitchAndUnlocksAfterComingIn() {
        const Played run =
            Playground().at(0, portal({0, 0, standingZ}, {ShowType::Fade, ShowType::Fade}, "yard")).play();
        QCOMPARE(run.at(K::WorldSwitchStarted), 500);
        QCOMPARE(run.at(K::BlackFadingIn), 2500);
        QCOMPARE(run.at(K::PlayerUnlocked), 3000);
        QVERIFY(!run.has(K::SequenceStarted) && !run.has(K::LoadingOpened) && !run.has(K::SkillStarted));
    }

    void leavingByFadeHandsOverToLoadingInOneTick() {
        const Played run = Playground().at(0, portal(farAway, {ShowType::Fade, ShowType::Fly})).play();
        QCOMPARE(run.at(K::BlackClosed), 500);
        QCOMPARE(run.at(K::LoadingOpened), 500);
        QVERIFY(run.inOrder({K::LoadingOpened, K::BlackClosed}) && !run.has(K::SkillStarted));
    }

    void leavingByFlightStillFadesOutForAFadeIn() {
        const Played run = Playground().at(0, portal(farAway, {ShowType::Fly, ShowType::Fade})).play();
        QCOMPARE(run.at(K::BlackOpened), 1500);
        QCOMPARE(run.at(K::PlayerMoved), 2000);
    }

    void eitherSwitchTurnsLoadingIntoBlack() {
        for (bool MaskConstants::* flag :
             {&MaskConstants::useSystemLoadingForTransition, &MaskConstants::disableUiLoadingForTransition}) {
            Playground ground;
            ground.project.constants.masks.*flag = true;
            const Played run = ground.at(0, portal(farAway)).play();
            QVERIFY(run.at(K::BlackOpened) == 1500 && !run.has(K::LoadingOpened) && run.endsFree());
        }
    }

    void theReasonDecidesTheFlowAndAllSendLoadDone() {
        for (const Reason& reason : defaultReasons()) {
            const Played run = Playground().at(0, steps::Teleport{reason.name, farAway}).play();
            QCOMPARE(run.words(K::TeleportFinished, Field::Flow),
                     Words{reason.type == TeleportType::SeamlessLevel ? "seamless" : "fly"});
            QVERIFY(run.has(K::LoadDoneAnswered));
        }
    }

    void aNoticeIsHeavyBetweenWorlds() {
        const Played run =
            Playground().at(0, quest({0, 0, standingZ}, "yard")).at(3000, quest({100, 0, standingZ}, "road")).play();
        QCOMPARE(run.words(K::TeleportStarted, Field::Flow), (Words{"fly", "fly"}));
        QCOMPARE(run.words(K::LevelEntered, Field::Level), Words{"road"});
        QVERIFY(run.at(K::LoadingOpened) == 1500 && run.endsFree());
    }

    void v2ForcesBlackPastTheGuard() {
        steps::Teleport forced = portal(farAway);
        forced.flow = FlowChoice::V2;
        const Played run = Playground().at(0, quest(overNothing)).at(1000, forced).play();
        QCOMPARE(run.at(K::BlackOpened), 1000);
        QVERIFY(!run.all(K::BlackOpened)[0].find(Field::FadeMs) && run.endsFree());
    }

    void v2AbortsIfBlackCannotBeForcedUnlessThatWouldDropThePlayer() {
        steps::Teleport forced = portal(farAway);
        forced.flow = FlowChoice::V2;
        const Played alone = Playground().at(0, steps::Hang{HostTask::Black}).at(1000, forced).play();
        QCOMPARE(alone.words(K::TeleportFinished, Field::Outcome), Words{"aborted"});
        QVERIFY(!alone.has(K::PlayerMoved) && !alone.has(K::PlayerLocked));
        const Played inMidAir =
            Playground().at(0, steps::Hang{HostTask::Black}).at(0, quest(overNothing)).at(1000, forced).play();
        QCOMPARE(inMidAir.pose().position, farAway);
    }

    void theGateAndTheBackstopCountFromTheGround() {
        Playground ground;
        ground.at(0, steps::Hang{HostTask::Seq3}).at(0, portal(farAway)).lasting(60000);
        const Played gate = ground.play();
        QCOMPARE(gate.at(K::PlayerUnlocked) - gate.at(K::GroundConfirmed), 20000);
        const Played backstop = ground.at(0, steps::Hang{HostTask::SequenceStop}).play();
        QCOMPARE(backstop.at(K::PlayerUnlocked) - backstop.at(K::GroundConfirmed), 40000);
        QCOMPARE(backstop.words(K::SequenceTimedOut, Field::Name), (Words{"gate", "backstop"}));
        QVERIFY(gate.endsFree() && backstop.endsFree());
        QVERIFY(!Playground().at(0, portal(overNothing)).lasting(60000).play().has(K::PlayerUnlocked));
    }

    void theAvatarIsReadAgainForEachSequence() {
        const Played run = Playground().at(0, portal(farAway)).at(2000, steps::TrialCharacter{"guest"}).play();
        QCOMPARE(run.words(K::SequenceStarted, Field::Avatar), (Words{"own", "guest", "guest"}));
    }

    void onlyPropsInTheWayAreHiddenAndOnlyForTheArrival() {
        const Played run = Playground().at(0, portal(farAway)).play();
        QCOMPARE(run.words(K::PropsHidden, Field::Names), Words{"awning"});
        QCOMPARE(run.at(K::PropsHidden), 2820);
        QCOMPARE(run.at(K::PropsShown), 3830);
    }

    void everyWayOutClearsTheStage() {
        const StepAction mapTravel = steps::Travel{TravelCall::OpenLevel, "yard"};
        for (const StepAction& wayOut :
             {StepAction(quest({0, 0, standingZ})), mapTravel, StepAction(steps::Disconnect{})}) {
            for (const Millis timeMs : {700, 1500, 1510, 2000, 2520, 2700, 2820, 2830, 3300}) {
                QVERIFY2(Playground().at(0, portal(farAway)).at(timeMs, wayOut).play().endsFree(),
                         qPrintable(QString::number(timeMs)));
            }
        }
    }
};

WAYGATE_TEST(HeavyFlowsTest)

} // namespace waygate::test

#include "heavy_flows_test.moc"
