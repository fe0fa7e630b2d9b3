#include "tests/runtime/rules/playground.h"

namespace waygate::test {

class RequestsTest : public QObject {
    Q_OBJECT
private slots:
    void aRefusalMovesLocksAndCoversNothing() {
        const Played run = Playground().at(0, steps::Refuse{902}).at(0, steps::UseNode{"east"}).play();
        QCOMPARE(run.words(K::CallerNotified, Field::Outcome), Words{"refused"});
        QCOMPARE(run.all(K::TeleportAnswered)[0].integer(Field::Retcode), 902);
        QVERIFY(!run.has(K::PlayerLocked) && !run.has(K::PlayerMoved));
    }

    void aLostRequestOrNoticeFailsInTime() {
        for (const LinkMessage lost : {LinkMessage::TeleportRequest, LinkMessage::Notice}) {
            const Played run = Playground().at(0, steps::Drop{lost}).at(0, steps::UseNode{"east"}).play();
            QCOMPARE(run.words(K::CallerNotified, Field::Outcome), Words{"failed"});
            QVERIFY(run.at(K::CallerNotified) == 10000 && !run.has(K::PlayerLocked));
        }
    }

    void aCallerWhoGaveUpIsNotToldAgain() {
        const Played run =
            Playground().at(0, steps::Delay{LinkMessage::Notice, 1, 12000}).at(0, steps::UseNode{"east"}).play();
        QCOMPARE(run.at(K::CallerNotified), 10000);
        QCOMPARE(run.pose().position, farAway);
    }

    void overlappingCallersEachHearTheirOwnResult() {
        const Played run = Playground().at(0, steps::UseNode{"east"}).at(2000, steps::UseNode{"west"}).play();
        QCOMPARE(run.words(K::CallerNotified, Field::Outcome), (Words{"superseded", "completed"}));
        QCOMPARE(run.all(K::CallerNotified)[1].integer(Field::Caller), 2);
    }

    void aCallerWhoseNoticeWasOvertakenIsSuperseded() {
        const Played run = Playground()
                               .at(0, steps::Delay{LinkMessage::Notice, 1, 1000})
                               .at(0, steps::UseNode{"east"})
                               .at(100, steps::UseNode{"west"})
                               .play();
        QCOMPARE(run.words(K::CallerNotified, Field::Outcome), (Words{"superseded", "completed"}));
    }

    void anExitReturnsToWhereThePlayerEntered() {
        const Played run = Playground()
                               .on("road", {900, 200, standingZ})
                               .at(0, steps::UseNode{"gate"})
                               .at(8000, steps::UseNode{"exit"})
                               .play();
        QCOMPARE(run.words(K::TeleportStarted, Field::Reason), (Words{"dungeon_enter", "dungeon_exit"}));
        QCOMPARE(run.pose(), (Pose{{900, 200, standingZ}, 30}));
        const Played neverEntered = Playground().on("yard", {0, 0, standingZ}).at(0, steps::UseNode{"exit"}).play();
        QCOMPARE(neverEntered.words(K::CallerNotified, Field::Outcome), Words{"refused"});
    }
};

WAYGATE_TEST(RequestsTest)

} // namespace waygate::test

#include "requests_test.moc"
