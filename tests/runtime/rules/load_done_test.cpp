#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class LoadDoneTest : public QObject {
    Q_OBJECT
private slots:
    void everyMemberOfAPartySeesEachOtherMirrorMoveOnce() {
        Playground ground;
        ground.scenario.players = {{.id = "a"}, {.id = "b"}, {.id = "c"}, {.id = "bystander"}};
        const Played run = ground.at(0, quest(farAway), {"c", "b", "a"}).play();
        QCOMPARE(run.words(K::MirrorMoved, Field::Player, "a"), (Words{"c", "b"}));
        QCOMPARE(run.words(K::MirrorMoved, Field::Player, "b"), (Words{"c", "a"}));
        QCOMPARE(run.words(K::MirrorMoved, Field::Player, "bystander"), (Words{"c", "b", "a"}));
        QCOMPARE(run.words(K::TeleportStarted, Field::Members, "b"), Words{"c,b,a"});
    }

    void theLadderEndsWithItsWindow() {
        Playground ground;
        ground.at(0, steps::Drop{LinkMessage::LoadDone, 99}).at(0, quest({300, 0, standingZ})).lasting(100000);
        const Played run = ground.play();
        QCOMPARE(run.times(K::LoadDoneSent), (Times{0, 5000, 10000, 20000, 40000}));
        QCOMPARE(run.at(K::LoadDoneGaveUp), 80000);
        QCOMPARE(run.at(K::PlayerUnlocked), 0);

        ground.project.constants.loadDone = {9, {1000, 2000}, 7000};
        QCOMPARE(ground.play().times(K::LoadDoneSent), (Times{0, 1000, 3000, 5000}));
        ground.project.constants.loadDone.maxAttempts = 2;
        QCOMPARE(ground.play().times(K::LoadDoneSent), (Times{0, 1000}));
        QCOMPARE(ground.play().at(K::LoadDoneGaveUp), 7000);
    }

    void aDuplicateIsAnsweredAgain() {
        const Played run =
            Playground().at(0, steps::Drop{LinkMessage::LoadDoneAnswer}).at(0, quest({300, 0, standingZ})).play();
        QCOMPARE(run.at(K::LoadDoneAnswered), 5010);
    }

    void aNewerTeleportCancelsTheRetries() {
        const Played run = Playground()
                               .at(0, steps::Drop{LinkMessage::LoadDone})
                               .at(0, quest({300, 0, standingZ}))
                               .at(1000, quest(overNothing))
                               .play();
        QCOMPARE(run.at(K::LoadDoneSent), 0);
        QCOMPARE(run.at(K::LoadDoneCancelled), 1000);
    }

    void holdDecidesWhoWaitsForTheAnswer() {
        Playground ground;
        ground.withPartner(3000).at(0, quest(farAway), {"a", "b"});
        const Played together = ground.play();
        QCOMPARE(together.at(K::PlayerUnlocked), 3010);
        QCOMPARE(together.at(K::LoadingClosed), 3010);
        QCOMPARE(together.at(K::PlayerUnlocked, "b"), 3010);
        ground.project.constants.loadDone.hold = LoadDoneHold::Never;
        QCOMPARE(ground.play().at(K::PlayerUnlocked), 300);

        Playground alone;
        alone.project.constants.loadDone.hold = LoadDoneHold::Always;
        alone.scenario.latencyMs = 100;
        QCOMPARE(alone.at(0, quest(farAway)).play().at(K::PlayerUnlocked), 600);
    }

    void aPartyIsReleasedByADisconnectANewerNoticeOrTheWindow() {
        const auto unlockedMs = [](std::optional<StepAction> forPartner) {
            Playground ground;
            ground.withPartner(200000).at(0, quest(farAway), {"a", "b"}).lasting(90000);
            return (forPartner ? ground.at(2000, *forPartner, {"b"}) : ground).play().at(K::PlayerUnlocked);
        };
        QCOMPARE(unlockedMs(steps::Disconnect{}), 2000);
        QCOMPARE(unlockedMs(quest({0, 0, standingZ})), 2000);
        QCOMPARE(unlockedMs(std::nullopt), 80300);
    }

    void aDisconnectEndsThePlayersOwnHold() {
        const Played run =
            Playground().withPartner(200000).at(0, quest(farAway), {"a", "b"}).at(2000, steps::Disconnect{}).play();
        QCOMPARE(run.at(K::PlayerUnlocked), 2000);
        QCOMPARE(run.words(K::LoadDoneCancelled, Field::Cause), Words{"disconnected"});
    }

    void theSeq3ClocksWaitForTheHold() {
        const Played run = Playground().withPartner(30000).at(0, portal(farAway), {"a", "b"}).lasting(60000).play();
        QCOMPARE(run.at(K::PlayerUnlocked), run.at(K::PlayerUnlocked, "b"));
        QVERIFY(!run.has(K::SequenceTimedOut));
    }

    void aBystanderOnlyMovesTheMirror() {
        const Played run = Playground().withPartner(300).at(0, portal(farAway)).play();
        QCOMPARE(run.all(K::MirrorMoved, "b").at(0).vector(Field::Position), farAway);
        QVERIFY(!run.has(K::PlayerLocked, "b") && !run.has(K::LoadingOpened, "b") && !run.has(K::LoadDoneSent, "b"));
    }

    void onlyLoadDoneClearsTheHostMark() {
        Playground ground;
        ground.at(1000, steps::Teleport{"revive", farAway}).lasting(100000);
        const Played sent = ground.play();
        QCOMPARE(sent.at(K::HostMarkSet), 1000);
        QCOMPARE(sent.times(K::HostChosen), (Times{0, sent.at(K::HostMarkCleared)}));
        const Played lost = ground.at(0, steps::Drop{LinkMessage::LoadDone, 99}).play();
        QVERIFY(!lost.has(K::HostMarkCleared) && lost.at(K::HostChosen) == 0);
    }
};

WAYGATE_TEST(LoadDoneTest)

} // namespace waygate::test

#include "load_done_test.moc"
