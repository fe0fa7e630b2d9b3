#include "editor/live/live_server.h"
#include "runtime/link/live_sender.h"
#include "runtime/link/tcp_transport.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

namespace waygate::test {
namespace {

constexpr int socketPatienceMs = 30000;

/// A server on a free loopback port, and all that it has told.
struct Listener {
    std::vector<Event> events;
    std::vector<LiveGame> games;
    Report report;
    LiveServer server;
    std::uint16_t port = *server.listen({.port = 0});

    Listener() {
        QObject::connect(&server, &LiveServer::updated, [this](LiveUpdate& update) {
            events.insert(events.end(), update.events.begin(), update.events.end());
            games = update.games;
            report = update.report.value_or(report);
        });
    }

    [[nodiscard]] std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }
};

constexpr const char* twoHopsAndAVoid = R"(
born: [0, 0, 0]
geometry: [{id: ground, box: {center: [0, 0, -50], size: [20000, 2000, 100]}}]
nodes:
  - {id: there, kind: teleport_level, reason: quest, position: [0, 0, 88], target: {position: [5000, 0, 88]}}
  - {id: back, kind: teleport_level, reason: quest, position: [5000, 0, 88], target: {position: [0, 0, 88]}}
  - {id: down, kind: teleport_dungeon, position: [0, 500, 88], target: {level: void, position: [0, 0, 88]}}
)";

} // namespace

class LiveSocketsTest : public QObject {
    Q_OBJECT
private slots:
    void theSampleGameIsWatchedTunedAndKilled() {
        ScratchFolder folder;
        folder.write("waygate.yaml", "format: 1\nname: Live\n");
        folder.write("levels/plain.yaml", twoHopsAndAVoid);
        folder.write("levels/void.yaml", "born: [0, 0, 0]\n");
        Listener editor;
        QProcess game;
        game.start(QString::fromStdU16String(programPath("minimal_game").u16string()),
                   {"--link", QString::number(editor.port), QString::fromStdU16String(folder.path().u16string()),
                    "plain", "there", "-", "back", "down"});
        QTRY_VERIFY_WITH_TIMEOUT(!editor.report.episodes.empty() && editor.report.episodes[0].endMs, socketPatienceMs);
        QCOMPARE(editor.report.episodes[0].maskPath, MaskPath::Unmasked);

        Project tuned;
        tuned.constants.masks.promoteDistanceM = 10;
        editor.server.push(std::make_shared<const Project>(tuned), false);
        QTRY_COMPARE_WITH_TIMEOUT(editor.count(EventKind::WorldSwitchStarted), 1, socketPatienceMs);
        game.kill();
        QVERIFY(game.waitForFinished());
        QTRY_COMPARE_WITH_TIMEOUT(editor.games.at(0).state, LiveGame::State::Gone, socketPatienceMs);

        QCOMPARE(editor.games[0].pushAnswered, 1);
        QCOMPARE(editor.report.episodes.at(1).maskPath, MaskPath::PromotedLoading);
        QCOMPARE(editor.report.episodes.at(2).outcome, Outcome::Unfinished);
        QCOMPARE(findingOf(editor.report, "unfinished").episode, 2U);
    }

    void aSilentPeerAndAFloodHoldNobodyUp() {
        Listener editor;
        std::array<QTcpSocket, 3> peers;
        for (QTcpSocket& peer : peers) {
            peer.connectToHost(QHostAddress::LocalHost, editor.port);
            QVERIFY(peer.waitForConnected());
        }
        peers[0].write("{\"waygate\":1,\"pla");
        peers[1].write("{\"waygate\":1}\n" + QByteArray("{\"t\":0,\"event\":\"camera_reset\"}\n").repeated(100000));
        peers[2].write("LogLoad: LoadMap: /Game/M");
        peers[2].disconnectFromHost();
        QTRY_COMPARE_WITH_TIMEOUT(editor.count(EventKind::MapLoadStarted), 1, socketPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(editor.count(EventKind::CameraReset), 100000, socketPatienceMs);
        editor.server.stop();
        QVERIFY(std::ranges::all_of(editor.games,
                                    [](const LiveGame& game) { return game.state == LiveGame::State::Gone; }));
    }

    void anEditorThatNeverReadsNeverStallsTheGame() {
        QTcpServer deaf;
        QVERIFY(deaf.listen(QHostAddress::LocalHost));
        TcpTransport transport(deaf.serverPort());
        LiveSender sender(transport, {.player = "a", .queueBytes = 100000});
        const Project project;
        QVERIFY(!sender.pump(0, project) && deaf.waitForNewConnection(socketPatienceMs));
        QTcpSocket* editor = deaf.nextPendingConnection();
        editor->write("{\"type\":\"welcome\",\"next\":0}\n");
        QVERIFY(editor->waitForBytesWritten());

        // One thread is both ends, so a call that waited for the other would never return.
        const Event large{0, EventKind::CameraReset, {{Field::Name, std::string(5000, 'x')}}};
        for (int frame = 0; frame < 100000 && (!sender.isConnected() || sender.droppedEvents() < 1000); ++frame) {
            sender.send(large);
            QVERIFY(!sender.pump(1, project));
        }
        QVERIFY(sender.isConnected() && sender.droppedEvents() >= 1000);
        editor->abort();
        QTRY_VERIFY(!sender.pump(2, project) && !sender.isConnected());
    }

    void anotherAddressNeedsAToken() {
        QVERIFY(checkListenOptions({}));
        QVERIFY(!checkListenOptions({.address = "0.0.0.0"}));
        QVERIFY(!checkListenOptions({.address = "0.0.0.0", .token = "short"}));
        QVERIFY(checkListenOptions({.address = "0.0.0.0", .token = "long enough"}));
        QVERIFY(!checkListenOptions({.address = "localhost"}) && !checkListenOptions({.port = 65536}));
    }

    void aPortInUseIsAnError() {
        const Listener first;
        LiveServer second;
        QVERIFY(second.listen({.port = first.port}).error().words().starts_with("cannot listen on 127.0.0.1"));
        QVERIFY(!second.isListening() && second.listen({.port = 0}));
    }
};

WAYGATE_TEST(LiveSocketsTest)

} // namespace waygate::test

#include "sockets_test.moc"
