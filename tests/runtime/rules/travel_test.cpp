#include "tests/runtime/rules/playground.h"

#include "runtime/travel/travel_rules.h"

namespace waygate::test {

class TravelTest : public QObject {
    Q_OBJECT
private slots:
    void theCallAndTheWorldDecideTheMode() {
        using enum TravelCall;
        using enum TravelDecision;
        const WorldSettings seamless{true};
        QCOMPARE(decideTravel({OpenLevel, "", true, true}, {seamless}, {}), Hard);
        QCOMPARE(decideTravel({ClientTravel, "", true, true}, {}, {}), Seamless);
        QCOMPARE(decideTravel({ClientTravel, "", true, false}, {}, {}), Hard);
        QCOMPARE(decideTravel({ClientTravel, "", false, true}, {}, {}), Hard);
        QCOMPARE(decideTravel({ServerTravel}, {}, {}), Hard);
        QCOMPARE(decideTravel({ServerTravel}, {{true, 172799}}, {}), Seamless);
        QCOMPARE(decideTravel({ServerTravel}, {{true, 172800}}, {}), Hard);
        QCOMPARE(decideTravel({ServerTravel}, {seamless, true}, {}), Ignored);
        QCOMPARE(decideTravel({ServerTravel}, {seamless, false, true}, {}), Ignored);
        QCOMPARE(decideTravel({ServerTravel, "", false, false, true}, {seamless, false, true}, {}), Hard);
        QCOMPARE(decideTravel({ServerTravel}, {{true, 0, true}}, {}), Refused);
        QCOMPARE(decideTravel({ServerTravel}, {{true, 0, true, true}}, {}), Seamless);
    }

    void theKeepRule() {
        using enum ActorFate;
        const auto fate = [](const Actor& actor) { return fateOf(actor, TravelHop::ToDestination, false); };
        QCOMPARE(fate({.remote = true}), Travels);
        QCOMPARE(fate({.remote = true, .dormant = true}), EndsPlay);
        QCOMPARE(fate({.remote = true, .placed = true}), EndsPlay);
        QCOMPARE(fate({.controller = ControllerOf::Player}), Travels);
        QCOMPARE(fate({.controller = ControllerOf::Bot}), EndsPlay);
        QCOMPARE(fate({.keep = KeepAt::Both, .levelScript = true}), EndsPlayThoughMarked);
    }

    void theKeepListIsAskedAtBothHops() {
        const Played run = seamlessWorld().at(0, toYard()).play();
        QCOMPARE(run.words(K::ActorsKept, Field::Names), (Words{"score,flag,bot", "score,bot"}));
        QCOMPARE(run.words(K::ActorNotKept, Field::Level), Words{"props"});
        QCOMPARE(run.all(K::WorldBroughtUp).size(), 2U);
    }

    void theMiddleStepIsSkippedWhenAnEndIsTheTransitionMap() {
        for (const char* transition : {"road", "yard"}) {
            Playground ground = seamlessWorld();
            ground.project.transitionLevel = transition;
            QCOMPARE(ground.at(0, toYard()).play().words(K::ActorsKept, Field::Names), Words{"score,map,bot"});
        }
    }

    void aHardTravelKeepsNoActorAndDropsWhatIsInFlight() {
        const Played run = Playground()
                               .at(0, steps::Delay{LinkMessage::Notice, 1, 5000})
                               .at(0, quest(farAway))
                               .at(100, steps::Travel{TravelCall::OpenLevel, "yard"})
                               .play();
        QVERIFY(run.inOrder({K::Browse, K::MapLoadStarted, K::WorldBroughtUp, K::MapLoadFinished}));
        QVERIFY(!run.has(K::ActorsKept) && !run.has(K::TeleportStarted));
        QCOMPARE(run.pose().position, (Vec3{-2500, 500, standingZ}));
    }

    void aFailedLoadEndsInTheDefaultMap() {
        const Played run = Playground().at(0, steps::Travel{.level = "yard", .fail = true}).play();
        QVERIFY(run.has(K::TravelFailure));
        QCOMPARE(run.words(K::MapLoadStarted, Field::Url), (Words{"/Game/Maps/yard", "/Game/Maps/road"}));
        QCOMPARE(run.simulation.players[0].level, "road");
    }

    void clientsFollowUnlessTheNotificationIsSkipped() {
        QCOMPARE(seamlessWorld().withPartner(300).at(0, toYard()).play().simulation.players[1].level, "yard");
        steps::Travel skipping = toYard();
        skipping.skipNotify = true;
        const Played run = seamlessWorld().withPartner(300).at(0, skipping).play();
        QVERIFY(run.has(K::NetworkFailure, "b") && run.has(K::MapLoadStarted));
        QCOMPARE(run.simulation.players[1].level, "road");
    }

    void aSecondServerTravelIsIgnored() {
        QCOMPARE(seamlessWorld().at(0, toYard()).at(500, toYard()).play().at(K::TravelIgnored), 500);
    }

    void aPartyDoesNotWaitForAMemberInAHardTravel() {
        const Played run = Playground()
                               .withPartner(300)
                               .at(0, steps::Travel{TravelCall::OpenLevel, "yard"}, {"b"})
                               .at(100, quest(farAway), {"a", "b"})
                               .play();
        QCOMPARE(run.at(K::PlayerUnlocked), 400);
    }

    void aTravelVoidsTheNoticesThatItOvertakes() {
        const Played run = seamlessWorld()
                               .at(0, steps::Delay{LinkMessage::Notice, 1, 5000})
                               .at(0, quest(farAway))
                               .at(100, toYard())
                               .play();
        QVERIFY(!run.has(K::TeleportStarted));
    }

    void aNoticeWaitsForTheNewMap() {
        const Played run = seamlessWorld().at(0, toYard()).at(500, quest({0, 0, standingZ})).play();
        QCOMPARE(run.at(K::TeleportStarted), run.at(K::SeamlessTravelFinished));
        QCOMPARE(run.pose().position.x, 0);
    }

private:
    static steps::Travel toYard() { return {TravelCall::ServerTravel, "yard"}; }
    static Playground seamlessWorld() {
        Playground ground;
        ground.scenario.world.useSeamlessTravel = true;
        return ground;
    }
};

WAYGATE_TEST(TravelTest)

} // namespace waygate::test

#include "travel_test.moc"
