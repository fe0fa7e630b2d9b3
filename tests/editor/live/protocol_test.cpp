#include "editor/live/live_hub.h"
#include "runtime/events/log_line.h"
#include "runtime/link/live_sender.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

namespace waygate::test {
namespace {

/// Joins a sender to a hub with no socket, a few bytes at a time.
class HubWire : public LinkTransport {
public:
    explicit HubWire(LiveHub& hub) : hub_(hub) {}

    void connect() override {
        cut();
        if (reachable) {
            hub_.opened(id_ = ++connections, "127.0.0.1", 0);
        }
    }
    State state() override { return id_ == 0 ? State::Closed : State::Open; }
    std::size_t write(std::string_view bytes) override {
        bytes = bytes.substr(0, id_ == 0 ? 0 : bytesPerWrite);
        hub_.received(id_, bytes, 0);
        return bytes.size();
    }
    std::size_t read(std::span<char> buffer) override {
        hub_.tick(0);
        for (const HubReply& reply : hub_.takeReplies()) {
            unread_ += reply.connection == id_ ? reply.bytes : "";
        }
        const std::size_t size = unread_.copy(buffer.data(), buffer.size());
        unread_.erase(0, size);
        return size;
    }
    void cut() {
        hub_.closed(std::exchange(id_, 0), 0);
        unread_.clear();
    }

    bool reachable = true;
    std::size_t bytesPerWrite = 97;
    ConnectionId connections = 0;

private:
    LiveHub& hub_;
    ConnectionId id_ = 0;
    std::string unread_;
};

struct LinkedGame {
    LiveHub hub{{}, ""};
    HubWire wire{hub};
    LiveSender sender{wire, {.player = "a", .session = "one", .queueBytes = 40000}};
    Project project = sampleProject();
    Millis nowMs = 0;

    void frames(int count) {
        for (; count > 0; --count) {
            if (const auto pushed = sender.pump(nowMs += 10, project)) {
                project = *pushed;
            }
        }
    }
};

constexpr const char* greeting = "{\"waygate\":1,\"replies\":true,\"player\":\"a\"}\n";

/// What the hub answers to a connection that sends this.
std::string answerTo(LiveHub& hub, ConnectionId id, std::string_view bytes) {
    hub.opened(id, "127.0.0.1", 0);
    hub.received(id, bytes, 0);
    std::string answer;
    for (const HubReply& reply : hub.takeReplies()) {
        answer += reply.connection == id ? reply.bytes + (reply.close ? "closed" : "") : "";
    }
    return answer;
}

} // namespace

class LiveProtocolTest : public QObject {
    Q_OBJECT
private slots:
    void reconnectingLosesAndRepeatsNothing() {
        const Recording run = simulateInSample("flow_fly").recording;
        LinkedGame game;
        QRandomGenerator random(7);
        for (const Event& event : run.events) {
            game.sender.send(event);
            game.frames(20);
            if (random.bounded(6) == 0) {
                game.sender.send({event.timeMs, EventKind::CameraReset, {{Field::Name, std::string(200, 'x')}}});
                game.frames(1);
                game.wire.cut();
            }
        }
        game.frames(2000);
        QCOMPARE(game.sender.queuedEvents(), 0U);
        const LiveUpdate update = game.hub.takeUpdate(true);
        QCOMPARE(update.games.size(), 1U);
        QVERIFY(update.games[0].connections > 3);
        QCOMPARE(update.games[0].droppedEvents + update.games[0].badLines, 0);
        const auto told = [](std::vector<Event> events) {
            std::erase_if(events, [](const Event& event) {
                return specOf(event.kind).origin == EventOrigin::Detail || event.kind == EventKind::RecordEnded;
            });
            std::ranges::for_each(events, [](Event& event) { event.timeMs = 0; });
            return events;
        };
        QVERIFY(told(update.events) == told(run.events));
    }

    void aFullQueueDropsTheOldestAndBothEndsCountThem() {
        LinkedGame game;
        for (const Event& event : story("0 session_started\n0 teleport_started\n0 loading_opened").events) {
            game.sender.send(event);
        }
        game.frames(10);
        game.wire.bytesPerWrite = 0;
        for (const Event& event : story("9 ground_confirmed\n9 load_done_sent\n9 loading_closed").events) {
            game.sender.send(event);
        }
        for (int count = 0; count < 2000; ++count) {
            game.sender.send({10, EventKind::CameraReset});
        }
        game.sender.send({10, EventKind::TeleportFinished});
        game.sender.send({9000, EventKind::RecordEnded});
        game.wire.bytesPerWrite = 1000;
        game.frames(100);
        const LiveUpdate update = game.hub.takeUpdate(true);
        QVERIFY(game.sender.droppedEvents() > 500);
        QCOMPARE(update.games[0].droppedEvents, game.sender.droppedEvents());
        QCOMPARE(update.games[0].events + update.games[0].droppedEvents, 2008);
        QCOMPARE(update.report->episodes.at(0).outcome, Outcome::Unknown);
        QCOMPARE(codesOf(*update.report), "");
    }

    void aPushCarriesConstantsShowInfoAndAreas() {
        LinkedGame game;
        game.frames(5);
        Project edited = sampleProject();
        edited.constants.loadDone = {3, {100, 200, 300}, 600, LoadDoneHold::Always};
        edited.constants.masks.disableUiLoadingForTransition = true;
        Level& harbour = *findById(edited.levels, "harbour");
        harbour.nodes.back().showInfo = {ShowType::Fade, std::nullopt};
        harbour.rebornAreas.erase(harbour.rebornAreas.begin());
        harbour.rebornAreas.push_back({"跳跃", {{1, 2, 3.25}, {4, 5, 6}, 30}, Vec3{7, 8, 9}, 250});
        game.hub.push(edited, false);
        game.frames(5);
        QVERIFY(game.project == edited);
        QCOMPARE(game.hub.takeUpdate(false).games[0].pushAnswered, 1);

        Project broken = sampleProject();
        broken.constants.groundProbe.intervalMs = 0;
        game.hub.push(broken, false);
        game.frames(10);
        QVERIFY(game.project == edited);
        QVERIFY(game.hub.takeUpdate(false).games[0].pushProblem.find("interval_ms") != std::string::npos);
    }

    void garbledLinesAreCountedAndSkipped() {
        LiveHub hub({}, "");
        answerTo(hub, 1,
                 greeting + std::string("\xff\xfe{{\n{\"t\":1,\"event\":\"warp\"}\n") + std::string(200000, 'x') +
                     "\n\r\n{\"type\":\"newer\"}\n{\"t\":5,\"event\":\"stall_alarm\"}\r\n");
        const LiveGame game = hub.takeUpdate(false).games.at(0);
        QCOMPARE(game.badLines, 3);
        QCOMPARE(game.events, 1);
    }

    void aTokenKeepsOthersOut() {
        LiveHub hub({}, "open sesame");
        ConnectionId id = 0;
        for (const char* first :
             {greeting, "{\"waygate\":1,\"token\":\"open sesam\"}\n", "LogLoad: LoadMap: /Game/M\n"}) {
            QVERIFY2(answerTo(hub, ++id, first).ends_with("the token\"}\nclosed"), first);
        }
        QVERIFY(hub.takeUpdate(false).games.empty());
        QVERIFY(answerTo(hub, 8, "{\"waygate\":1,\"replies\":true,\"token\":\"open sesame\"}\n")
                    .starts_with("{\"type\":\"welcome\""));
        QCOMPARE(answerTo(hub, 9,
                          "{\"waygate\":1,\"token\":\"open sesame\",\"format\":\"log\"}\nLogLoad: LoadMap: /Game/M\n"),
                 "");
        QCOMPARE(hub.takeUpdate(true).report->episodes.at(0).map, "/Game/M");
    }

    void whatIsNoGameIsRefused() {
        LiveHub hub({}, "");
        QVERIFY(answerTo(hub, 1, "{\"waygate\":2}\n").find("version 1") != std::string::npos);
        QVERIFY(answerTo(hub, 2, "{\"t\":0,\"event\":\"stall_alarm\"}\n").find("greeting") != std::string::npos);
        QVERIFY(answerTo(hub, 3, "POST / HTTP/1.1\r\n").ends_with("closed"));
        answerTo(hub, 4, "");
        hub.closed(4, 0);
        const LiveUpdate update = hub.takeUpdate(false);
        QVERIFY(update.games.empty() && update.refusals.size() == 3);
    }

    void nothingIsWrittenToASenderThatHasNotAsked() {
        LiveHub hub({}, "");
        hub.opened(1, "127.0.0.1", 0);
        hub.received(1, "{\"waygate\":1,\"session\":\"x\"}\n{\"t\":5,\"event\":\"teleport_started\"}\n", 0);
        hub.push({}, false);
        hub.tick(4000);
        QVERIFY(hub.takeReplies().empty());
    }

    void aSenderThatWaitsForItsWelcomeGetsIt() {
        LiveHub hub({}, "");
        hub.opened(1, "127.0.0.1", 0);
        hub.received(1, "{\"waygate\":1}\n", 0);
        hub.tick(live_limits::awaitedWelcomeMs);
        QVERIFY(hub.takeReplies().at(0).bytes.find("welcome") != std::string::npos);
    }

    void aConnectionThatEndsWithoutItsFarewellIsReported() {
        for (const std::string last : {"teleport_finished", "record_ended"}) {
            LiveHub hub({}, "");
            hub.opened(1, "127.0.0.1", 0);
            hub.received(1, greeting + ("{\"t\":5,\"event\":\"" + last + "\"}\n"), 0);
            hub.closed(1, 9);
            QCOMPARE(std::ranges::count(hub.takeUpdate(true).report->blindSpots, "blind.no_farewell",
                                        [](const BlindSpot& spot) { return spot.message.id(); }),
                     last == "record_ended" ? 0 : 1);
        }
    }

    void limitsHold() {
        LiveHub hub({}, "", 2);
        ConnectionId id = 0;
        for (std::size_t count = 0; count < live_limits::connections; ++count) {
            answerTo(hub, ++id, "");
        }
        for (std::size_t count = 0; count < live_limits::connections; ++count) {
            QVERIFY(answerTo(hub, ++id, greeting).find("welcome") != std::string::npos);
        }
        QVERIFY(answerTo(hub, id + 1, greeting).ends_with("closed"));
        for (int count = 0; count < 5; ++count) {
            hub.received(id, "{\"t\":0,\"event\":\"camera_reset\"}\n", 0);
        }
        const LiveUpdate update = hub.takeUpdate(false);
        QCOMPARE(update.games.back().droppedEvents, 3);
        QCOMPARE(update.games.back().player, "a_32");
    }

    void aVanishedGameEndsUnfinishedAtItsLastClock() {
        LiveHub hub({}, "");
        answerTo(hub, 1,
                 greeting +
                     std::string(
                         "{\"t\":70000,\"event\":\"session_started\"}\n{\"t\":70100,\"event\":\"teleport_started\"}\n"
                         "{\"type\":\"clock\",\"t\":73000}\n"));
        hub.tick(live_limits::silentMs + 1);
        const LiveUpdate silent = hub.takeUpdate(true);
        QCOMPARE(silent.games[0].state, LiveGame::State::Silent);
        QCOMPARE(codesOf(*silent.report), "");
        hub.tick(live_limits::vanishedMs + 1);
        QCOMPARE(findingOf(*hub.takeUpdate(true).report, "unfinished").atMs, 3000);
    }

    void gamesShareOneClock() {
        LiveHub hub({}, "");
        answerTo(hub, 1, "{\"waygate\":1,\"t\":5200}\n{\"t\":5000,\"event\":\"camera_reset\"}\n");
        hub.opened(2, "127.0.0.1", 1000);
        hub.received(2, "{\"waygate\":1,\"t\":1700000000000}\n{\"t\":1700000000030,\"event\":\"camera_reset\"}\n",
                     1000);
        const std::vector<Event> events = hub.takeUpdate(false).events;
        QCOMPARE(events.at(0).timeMs, 0);
        QCOMPARE(events.at(1).timeMs, 1230);
    }

    void aPipedLogIsClassifiedByTheProjectsRules() {
        const LogRules rules{.rules = {{.event = "loading_promoted", .prefixes = {"幕布升起"}}}};
        const std::string log = logOf(simulateInSample("flow_seamless_promoted").recording, 0, rules);
        LiveHub hub(rules, "");
        hub.opened(1, "127.0.0.1", 0);
        for (std::size_t at = 0; at < log.size(); at += 7) {
            hub.received(1, std::string_view(log).substr(at, 7), 0);
        }
        hub.closed(1, 0);
        const Report report = *hub.takeUpdate(true).report;
        QCOMPARE(report.episodes.at(0).maskPath, MaskPath::PromotedLoading);
        QCOMPARE(report.logs.at(0).lines, std::ranges::count(log, '\n'));
        QVERIFY(hub.takeReplies().empty());
    }
};

WAYGATE_TEST(LiveProtocolTest)

} // namespace waygate::test

#include "protocol_test.moc"
