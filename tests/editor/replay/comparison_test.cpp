#include "editor/session/comparison.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void aChangedConstantIsTheFirstDifference() {
        Scenario scenario = *findById(sampleProject().scenarios, "flow_seamless_promoted");
        const Recording before = simulateInSample(scenario).recording;
        QVERIFY(!firstDifference(before, before, {}));
        scenario.constants.push_back({"masks.promote_distance_m", "10000"});
        const Recording after = simulateInSample(scenario).recording;
        const std::optional<Difference> difference =
            firstDifference(before, after, comparisonOptionsFor(before, after));
        QVERIFY(difference);
        QCOMPARE(before.events[*difference->leftEvent].text(Field::Phase), "covering");
        QCOMPARE(after.events[*difference->rightEvent].kind, EventKind::PlayerMoved);
    }

    void aLogIsComparedOnWhatItHas() {
        const Recording run =
            story("0 session_started\n1000 teleport_started serverMoveVersion=1\n1000 loading_opened\n"
                  "1300 ground_confirmed\n1300 loading_closed\n9000 record_ended");
        const std::string log =
            "0 map_load_started\n77000 teleport_started serverMoveVersion=58\n77016 loading_opened\n";
        const ComparisonOptions options = comparisonOptionsFor(story(log), run);
        QVERIFY(!firstDifference(story(log + "77350 loading_closed"), run, options));
        const std::optional<Difference> late = firstDifference(story(log + "79300 loading_closed"), run, options);
        QCOMPARE(late->description.words(), "a: loading_closed comes 2 s earlier in the second run.");
        QCOMPARE(late->leftMs, 79300);
    }

    void onlyTheFieldsThatDifferAreNamed() {
        const auto difference = firstDifference(story("10 teleport_started reason=portal flow=fly level=quay"),
                                                story("10 teleport_started reason=portal flow=fade level=quay"), {});
        QCOMPARE(difference->description.words(),
                 "a: the first run has teleport_started flow=fly, and the second has teleport_started flow=fade.");
    }

    void aReproductionIsComparedWithItsOwnEpisodeOfTheLog() {
        Recording run = story("0 session_started\n500 teleport_started reason=portal\n500 loading_opened\n"
                              "2500 ground_confirmed\n2500 loading_closed\n9000 record_ended");
        Recording log = story("1000 teleport_started reason=portal\n1000 loading_opened\n1300 ground_confirmed\n"
                              "1300 loading_closed\n60000 teleport_started reason=portal\n60000 loading_opened\n"
                              "62000 ground_confirmed\n69000 loading_closed");
        run.sources.front().file.clear();
        log.sources.front().file = "Client.log";
        const ComparisonOptions options = comparisonOptionsFor(run, log);
        QCOMPARE(firstDifference(run, log, options)->description.words(),
                 "a: loading_closed comes 7 s later in the second run.");
        QCOMPARE(firstDifference(log, run, options)->leftMs, 69000);
        QCOMPARE(liningUpShiftMs(run, log, options), 59500);
        QCOMPARE(liningUpShiftMs(log, run, options), -59500);
    }
};

WAYGATE_TEST(ComparisonTest)

} // namespace waygate::test

#include "comparison_test.moc"
