#include "tests/runtime/rules/playground.h"

#include "runtime/events/log_line.h"

#include <QCryptographicHash>

#include <random>

namespace waygate::test {

class DeterminismTest : public QObject {
    Q_OBJECT
private slots:
    void skippingIdleTimeChangesNoEvent() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Playground ground = randomSession(seed);
            const Simulation skipping = ground.play().simulation;
            const Simulation ticking = ground.play({.skipIdleTime = false}).simulation;
            QVERIFY2(skipping.recording == ticking.recording && skipping.players == ticking.players,
                     qPrintable(QString::number(seed)));
        }
    }

    void decliningDetailsChangesNothingElse() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            Recording full = randomSession(seed).play().simulation.recording;
            std::erase_if(full.events,
                          [](const Event& event) { return specOf(event.kind).origin == EventOrigin::Detail; });
            QVERIFY(full == randomSession(seed).play({.details = false}).simulation.recording);
        }
    }

    void eventsCarryOnlyTheirDeclaredFields() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            const Played run = randomSession(seed).play();
            for (const Event& event : run.simulation.recording.events) {
                for (const EventField& field : event.fields) {
                    QVERIFY2(std::ranges::count(specOf(event.kind).fields, field.field) == 1 &&
                                 field.value.index() == static_cast<std::size_t>(specOf(field.field).type),
                             std::string(specOf(event.kind).name).c_str());
                }
            }
        }
    }

    // A change of behaviour changes this hash on purpose; another compiler or processor must not.
    void theBytesArePinned() {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (unsigned seed = 0; seed < 50; ++seed) {
            hash.addData(QByteArray::fromStdString(logOf(randomSession(seed).play().simulation.recording, 0, {})));
        }
        QCOMPARE(hash.result().toHex(), "5bbef976172295188fd2157ef1c2cdaf78e8a3e1");
    }

private:
    static Playground randomSession(unsigned seed) {
        std::mt19937 random(seed);
        const auto below = [&random](unsigned bound) { return static_cast<int>(random() % bound); };
        Playground ground;
        ground.withPartner(below(3000)).lasting(30000);
        ground.scenario.latencyMs = below(3) * 35;
        ground.scenario.tickMs = std::array{10, 16, 33}[below(3)];
        ground.scenario.world.useSeamlessTravel = below(2) == 0;
        for (int step = 0; step < 12; ++step) {
            const Vec3 point{below(8000) - 4000.0, below(4000) - 2000.0, standingZ};
            const ShowInfo show{static_cast<ShowType>(below(2)), static_cast<ShowType>(below(2))};
            const auto message = static_cast<LinkMessage>(below(7));
            const std::vector<StepAction> actions{quest(point),
                                                  quest(farAway, "road"),
                                                  portal(point, show, "yard"),
                                                  steps::UseNode{"gate"},
                                                  steps::UseNode{"exit"},
                                                  steps::WalkTo{point.x, point.y},
                                                  steps::Jump{},
                                                  steps::Move{point},
                                                  steps::Move{{0, -5000, -1000}},
                                                  steps::Blink{point},
                                                  steps::Drop{message},
                                                  steps::Delay{message},
                                                  steps::Duplicate{message},
                                                  steps::Hang{static_cast<HostTask>(below(6)), below(12000)},
                                                  steps::Entity{EntityOp::Create, "crab"},
                                                  steps::Travel{static_cast<TravelCall>(below(3)), "yard"},
                                                  steps::ServerPoint{{0, -5000, -1000}}};
            const std::array<Words, 3> parties{Words{"a"}, Words{"b"}, Words{"a", "b"}};
            const Millis timeMs = below(15000);
            const StepAction& action = actions[random() % actions.size()];
            ground.at(timeMs, action, parties[below(3)]);
        }
        return ground;
    }
};

WAYGATE_TEST(DeterminismTest)

} // namespace waygate::test

#include "determinism_test.moc"
