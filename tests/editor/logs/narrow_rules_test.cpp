#include "editor/logs/rules/narrow_rules.h"
#include "tests/editor/logs/log_testing.h"

namespace waygate {
namespace {

/// What is found where each teleport has the next of the messages, with "%" for its number.
std::vector<NarrowRule> narrowAmong(const std::vector<std::string>& messages, const LogRule& rule,
                                    const std::string& inEvery = {}) {
    std::string text;
    for (std::size_t number = 0; number < 12; ++number) {
        const auto timeMs = static_cast<Millis>(number) * 20'000;
        std::string message = messages[number % messages.size()];
        if (const std::size_t at = message.find('%'); at != std::string::npos) {
            message.replace(at, 1, std::to_string(30 + number));
        }
        text += test::scriptLine(timeMs, "[Teleport] started") + test::scriptLine(timeMs + 100, message) +
                test::scriptLine(timeMs + 200, inEvery) + test::scriptLine(timeMs + 900, "[Teleport] finished");
    }
    test::LogDesk desk;
    return findNarrowRules(desk.read(text, {.rules = {rule}}));
}

} // namespace

class NarrowRulesTest : public QObject {
    Q_OBJECT
private slots:
    void aNumberInAPrefixIsWidened() {
        const std::vector<NarrowRule> found =
            narrowAmong({"[Barrier] ready, v%"}, {"load_done_sent", {"[Barrier] ready, v30"}});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].kind, EventKind::LoadDoneSent);
        QCOMPARE(found[0].widerPrefix, "[Barrier] ready, v{version}");
        QCOMPARE(found[0].missedLines, (std::vector<std::int64_t>{6, 10, 14, 18, 22}));
    }

    void aWordInAPrefixIsWidened() {
        QCOMPARE(narrowAmong({"ready for portal", "ready for party"}, {"load_done_sent", {"ready for portal"}})
                     .at(0)
                     .widerPrefix,
                 "ready for {n1}");
        QCOMPARE(narrowAmong({"黑幕开启 来源=传送", "黑幕开启 来源=副本"}, {"black_opened", {"黑幕开启 来源=传送"}})
                     .at(0)
                     .widerPrefix,
                 "黑幕开启 来源={来源}");
    }

    void aValueThatIsMeantIsLeftAlone() {
        QVERIFY(
            narrowAmong({"Curtain visible=true"}, {"black_opened", {"Curtain visible=true"}}, "Curtain visible=false")
                .empty());
        QVERIFY(narrowAmong({"gate n=1", "gate n=2"}, {"load_done_sent", {"gate n={n}"}, {}, {{"n", "1"}}}).empty());
    }

    void aLineThatIsReallyMissingIsNoFaultOfTheRule() {
        QVERIFY(narrowAmong({"[Barrier] ready, v%", "[Barrier] ready check skipped"},
                            {"load_done_sent", {"[Barrier] ready,"}})
                    .empty());
    }
};

WAYGATE_TEST(NarrowRulesTest)

} // namespace waygate

#include "narrow_rules_test.moc"
