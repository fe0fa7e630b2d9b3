#include "tests/runtime/rules/playground.h"

#include "editor/sim/participants.h"
#include "editor/sim/simulation.h"
#include "tests/runtime/rules/allocation_counter.h"

namespace waygate::test {

class HostTest : public QObject {
    Q_OBJECT
private slots:
    void anIdleTickAllocatesNothing() {
        Rig rig(Playground().on("yard", {1000, 0, standingZ}));
        rig.run(1000);
        const std::size_t before = allocationCount();
        rig.run(70000);
        QCOMPARE(allocationCount(), before);
        rig.player().client->requestTeleport(1);
        QVERIFY(allocationCount() > before);
    }

    void newConstantsWaitForTheTeleportsEnd() {
        Rig rig{Playground()};
        rig.participants.perform({0, quest(farAway)});
        rig.run(100);
        auto changed = std::make_shared<Project>(rig.ground.project);
        changed->constants.groundProbe.releaseAfterTries = 4;
        rig.player().client->reconfigure(changed);
        rig.run(150);
        QVERIFY(rig.player().client->isTeleporting());
        rig.run(100);
        QCOMPARE(&rig.player().client->project(), changed.get());
    }

    void aGamesOwnKillVolumeStartsOneReborn() {
        Rig rig{Playground()};
        rig.run(100);
        QVERIFY(rig.player().client->triggerReborn(7));
        QVERIFY(!rig.player().client->triggerReborn(7));
        rig.run(10000);
        QCOMPARE(std::ranges::count(rig.session.events, K::RebornStarted, &Event::kind), 1);
        QVERIFY(rig.player().client->triggerReborn(7));
    }

    void destroyingTheClientReleasesAllAndTellsItsCallers() {
        Rig rig{Playground()};
        rig.participants.perform({0, portal(overNothing)});
        rig.participants.perform({0, steps::Drop{LinkMessage::TeleportRequest}});
        std::vector<Outcome> heard;
        rig.player().client->requestTeleport(1, [&](Outcome outcome) { heard.push_back(outcome); });
        rig.run(4000);
        QCOMPARE(rig.player().screen.covers(), std::vector{Cover::Loading});
        rig.player().client.reset();
        QCOMPARE(heard, std::vector{Outcome::Failed});
        QVERIFY(rig.player().screen.covers().empty() && !rig.player().character.isLocked() && rig.breaches().empty());
    }

    void theHostPunishesWhatWouldCrashTheEngine() {
        Rig rig{Playground()};
        SequencePort& port = rig.player().sequencer;
        port.loadTransitionLevel({});
        const ObjectHandle actor = port.acquireSequenceActor();
        rig.session.inWorldTick = true;
        port.play(actor, Sequence::Seq1, {}, {});
        port.unloadTransitionLevel();
        port.stop(actor, {});
        QCOMPARE(rig.breaches(),
                 (Words{"play_in_tick", "stale_avatar", "constrained_camera", "held_at_unload", "stale_object"}));
    }

    void aScenarioThatNamesNothingIsRefused() {
        const auto causeOf = [](const Playground& ground) {
            return simulate(ground.project, ProjectWorlds(), ground.scenario).error().words();
        };
        QCOMPARE(causeOf(Playground().at(0, steps::UseNode{"moon"})),
                 R"(There is no node "moon". The nearest is "east".)");
        QCOMPARE(causeOf(Playground().at(0, steps::UseNode{})), R"(There is no node "". The nearest is "east".)");
        QCOMPARE(causeOf(Playground().at(0, steps::Travel{})), R"(There is no level "". The nearest is "road".)");
        QCOMPARE(causeOf(Playground().at(0, quest({}, "moon"))), R"(There is no level "moon". The nearest is "road".)");
        QCOMPARE(causeOf(Playground().at(0, steps::Jump{}, {"z"})),
                 R"(The scenario has no player "z". The nearest is "a".)");
    }

private:
    /// One player, ticked by hand.
    struct Rig {
        explicit Rig(Playground playground) : ground(std::move(playground)) {}

        [[nodiscard]] sim::Player& player() const { return *participants.players().front(); }

        void run(Millis durationMs) {
            for (const Millis endMs = session.nowMs + durationMs; session.nowMs < endMs; session.nowMs += 10) {
                player().client->beginFrame();
                player().world.cells().finishDueLoads();
                player().machine.runDueWork();
                player().link.deliverDue();
                player().client->tick();
            }
        }

        [[nodiscard]] Words breaches() const {
            return Played({{{{"a"}}, session.events}}).words(K::EngineBreach, Field::Cause);
        }

        Playground ground;
        ProjectWorlds worlds = ProjectWorlds::loadLeniently(ground.project, {});
        sim::SharedState session;
        sim::Participants participants{session, ground.project, worlds, ground.scenario};
    };
};

WAYGATE_TEST(HostTest)

} // namespace waygate::test

#include "host_test.moc"
