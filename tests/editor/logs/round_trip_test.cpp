#include "editor/logs/scan/log_stream.h"
#include "runtime/events/log_line.h"
#include "runtime/events/rule_faults.h"
#include "tests/editor/logs/log_testing.h"

namespace waygate {
namespace {

FieldValue randomValue(FieldType type, std::mt19937_64& random) {
    using namespace std::string_literals;
    static const std::vector<std::string> pieces{"a",
                                                 "teleport",
                                                 "reborn",
                                                 "黑",
                                                 " ",
                                                 "[",
                                                 "]",
                                                 "[k: v]",
                                                 "\n",
                                                 "\r",
                                                 "\0"s,
                                                 "\x1b",
                                                 "\\",
                                                 "\\x{41}",
                                                 "\"",
                                                 "'",
                                                 "{",
                                                 "{url}",
                                                 ")",
                                                 ": ",
                                                 ", ",
                                                 "\xff",
                                                 "\xe9\xbb",
                                                 "é",
                                                 "/Game/M",
                                                 " seconds",
                                                 "failed to Listen(x)",
                                                 "Seamless travel is disabled in PIE"};
    const auto number = [&] {
        return std::ldexp(static_cast<double>(random() % 2'000'001) - 1e6, static_cast<int>(random() % 120) - 60) / 3;
    };
    switch (type) {
    case FieldType::Integer: return static_cast<std::int64_t>(random()) >> (random() % 64);
    case FieldType::Number: return number();
    case FieldType::Vector: return Vec3{number(), number(), number()};
    case FieldType::Text: break;
    }
    std::string text;
    for (auto count = random() % 4; count > 0; --count) {
        text += pieces[random() % pieces.size()];
    }
    return text;
}

Recording randomRecording(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Recording recording{{{"a", ""}}, {}};
    Millis timeMs = 0;
    for (int round = 0; round < 60; ++round) {
        for (const EventSpec& spec : eventTable()) {
            if (spec.origin == EventOrigin::Detail) {
                continue;
            }
            Event event{.timeMs = timeMs, .kind = spec.kind, .line = std::ssize(recording.events) + 1};
            for (const Field field : spec.fields) {
                if (random() % 4 != 0) {
                    event.set({field, randomValue(specOf(field).type, random)});
                }
            }
            recording.events.push_back(event);
            timeMs += static_cast<Millis>(random() % 100'000);
        }
    }
    recording.events.push_back({timeMs, EventKind::RecordEnded, {}, 0, std::ssize(recording.events) + 1});
    return recording;
}

/// Every event shares a prefix with another, and is told from it by a condition.
LogRules rewordedRules() {
    LogRules rules;
    for (const EventSpec& spec : eventTable()) {
        const auto number = static_cast<int>(spec.kind);
        LogRule rule{.event = std::string(spec.name), .prefixes = {"事件" + std::to_string(number / 2) + ":"}};
        rule.when = {{"半", std::to_string(number % 2)}};
        for (const Field field : spec.fields) {
            rule.fields.emplace(specOf(field).key, "键" + std::string(specOf(field).key));
        }
        if (number % 3 == 0 && !spec.fields.empty()) {
            rule.prefixes.front() += " <{" + std::string(specOf(spec.fields.front()).key) + "}> {_}";
            rule.fields.erase(std::string(specOf(spec.fields.front()).key));
        }
        rule.owners = {{"TP", "teleport"}};
        if (spec.origin != EventOrigin::Detail) {
            rules.rules.push_back(rule);
        }
    }
    return rules;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT
private slots:
    void everyEventReadsBackTheSame_data() {
        QTest::addColumn<bool>("reworded");
        QTest::newRow("built in") << false;
        QTest::newRow("reworded") << true;
    }

    void everyEventReadsBackTheSame() {
        QFETCH(const bool, reworded);
        const LogRules rules = reworded ? rewordedRules() : LogRules{};
        QVERIFY(!faultOfRules(rules));
        const Recording written = randomRecording(reworded ? 2 : 1);
        const Recording read = recordingOf(test::LogDesk().read(logOf(written, 0, rules), rules));
        for (std::size_t index = 0; index < written.events.size(); ++index) {
            QVERIFY2(index < read.events.size() && read.events[index] == written.events[index],
                     LogLineWriter(rules).line(written.events[index])->c_str());
        }
        QCOMPARE(read.events.size(), written.events.size());
    }

    void aPipedLogGivesTheSameEventsHoweverItIsCut() {
        const Recording written = randomRecording(3);
        const std::string log = "\xef\xbb\xbf" + logOf(written, 0);
        std::mt19937 random(4);
        LogStream stream;
        std::vector<Event> events;
        for (std::size_t at = 0, size = 1; at < log.size(); at += size, size = 1 + random() % 400) {
            std::ranges::move(stream.feed(std::string_view(log).substr(at, size)), std::back_inserter(events));
        }
        QVERIFY(stream.finish().empty());
        QVERIFY(events == written.events);
    }

    void linesLookLikeTheGames() {
        LogLineWriter writer;
        QCOMPARE(*writer.line({1234, EventKind::RebornBelowMinZ, {{Field::CurrentZ, -3100.5}, {Field::MinZ, -3000.0}}}),
                 "[2026.01.01-10.00.01:234][ 77][GameThread]Puerts: Display: (0x00000001ABAC0000) "
                 "[1][I][Level][WG][77][10.0.1:234] "
                 "[坠落重生] 玩家Z坐标低于关卡允许的最小Z值，触发坠落重生 [当前Z: -3100.5][最小Z: -3000]");
        QCOMPARE(*writer.line({0, EventKind::MapLoadFinished, {{Field::Seconds, 0.5}, {Field::Map, "/Game/M"}}}),
                 "[2026.01.01-10.00.00:000][  0]LogLoad: Took 0.5 seconds to LoadMap(/Game/M)");
        QVERIFY(!writer.line({0, EventKind::PlayerSampled}));
    }

    void theWriterUsesTheRuleThatFits() {
        const LogLineWriter writer({"",
                                    {{"black_opened", {"坠落黑屏"}, {}, {{"owner", "reborn"}}, {}},
                                     {"black_opened", {"黑屏", "old"}, {{"owner", "tag"}}, {}, {{"TP", "teleport"}}}}});
        QCOMPARE(*writer.message({0, EventKind::BlackOpened, {{Field::Owner, Mover::Teleport}}}), "黑屏 [tag: TP]");
        QCOMPARE(*writer.message({0, EventKind::BlackOpened, {{Field::Owner, Mover::Reborn}}}),
                 "坠落黑屏 [owner: reborn]");
    }
};

WAYGATE_TEST(RoundTripTest)

} // namespace waygate

#include "round_trip_test.moc"
