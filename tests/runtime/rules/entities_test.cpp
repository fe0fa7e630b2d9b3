#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class EntitiesTest : public QObject {
    Q_OBJECT
private slots:
    void outsideATeleportAMessageAppliesAtOnce() {
        QCOMPARE(Playground().at(500, steps::Entity{EntityOp::Create, "crab"}).play().at(K::EntityApplied), 500);
    }

    void theEndOfASupersededTeleportReleasesNothing() {
        const Played run = Playground()
                               .at(0, quest(overNothing))
                               .at(100, steps::Entity{EntityOp::Create, "crab"})
                               .at(1000, quest({0, 0, standingZ}))
                               .at(1100, steps::Entity{EntityOp::Create, "gull"})
                               .at(1200, steps::Entity{EntityOp::Move, "crab"})
                               .play();
        QCOMPARE(run.words(K::EntityApplied, Field::Entity), (Words{"crab", "gull", "crab"}));
        QCOMPARE(run.times(K::EntityApplied), (Times{1300, 1300, 1300}));
        QCOMPARE(run.all(K::EntityHeld)[1].integer(Field::Version), 2);
    }

    void whatComesAndGoesInsideABucketNeverAppears() {
        Playground ground;
        ground.at(0, quest(farAway)).at(10, steps::Entity{EntityOp::Remove, "old"});
        for (const EntityOp op : {EntityOp::Create, EntityOp::Move, EntityOp::Remove}) {
            ground.at(100, steps::Entity{op, "spark"});
        }
        QCOMPARE(ground.play().words(K::EntityApplied, Field::Entity), Words{"old"});
    }

    void messagesForALevelThatWasLeftAreDropped() {
        const Played run = Playground()
                               .at(0, steps::UseNode{"gate"})
                               .at(100, steps::Entity{EntityOp::Create, "crab", {}, "road"})
                               .at(200, steps::Entity{EntityOp::Create, "bat"})
                               .play();
        QCOMPARE(run.words(K::EntityDropped, Field::Entity), Words{"crab"});
        QCOMPARE(run.words(K::EntityApplied, Field::Entity), Words{"bat"});
    }
};

WAYGATE_TEST(EntitiesTest)

} // namespace waygate::test

#include "entities_test.moc"
