// Eight games in another process send to the real editor window, which follows them. Needs a display.
// usage: bench_live [EVENTS_PER_SECOND [SECONDS]]
#include "editor/ui/live/live_panel.h"
#include "runtime/events/log_line.h"
#include "runtime/link/live_sender.h"
#include "runtime/link/tcp_transport.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/stories/stories.h"

#include <QApplication>
#include <QProcess>

#include <list>

using namespace waygate;

namespace {

constexpr int gameCount = 8;
constexpr int frameMs = 10;

struct BenchGame {
    TcpTransport transport;
    LiveSender sender;

    explicit BenchGame(std::uint16_t port) : transport(port), sender(transport, {"game", newLinkSession()}) {}
};

double percentile(std::vector<double> values, double part) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(part * static_cast<double>(values.size() - 1)));
}

/// Nanoseconds for each event to write the same events to a log file, as a game does anyway.
double loggingNs(const std::vector<Event>& events) {
    constexpr int laps = 200;
    std::FILE* file = std::tmpfile();
    LogLineWriter writer;
    std::int64_t lines = 0;
    QElapsedTimer clock;
    clock.start();
    for (int lap = 0; lap < laps; ++lap) {
        for (const Event& event : events) {
            if (const auto line = writer.line(event)) {
                lines += std::fputs(line->c_str(), file) >= 0 ? 1 : 0;
            }
        }
    }
    std::fclose(file);
    return static_cast<double>(clock.nsecsElapsed()) / static_cast<double>(lines);
}

int playGames(std::uint16_t port, int eventsPerSecond, int seconds) {
    std::vector<Event> tour = test::simulateInSample("a_tour_of_the_island").recording.events;
    std::erase_if(tour, [](const Event& event) { return event.source != 0; });
    const Millis lapMs = tour.back().timeMs;
    std::list<BenchGame> games;
    while (games.size() < gameCount) {
        games.emplace_back(port);
    }
    const Project project;
    const std::int64_t total = std::int64_t{eventsPerSecond} * seconds / gameCount;
    std::int64_t sent = 0;
    Millis nowMs = 0;
    std::vector<double> framesUs;
    QElapsedTimer clock;
    clock.start();
    while (sent < total || (games.back().sender.queuedEvents() + games.front().sender.queuedEvents() > 0 &&
                            clock.elapsed() < 4000 * seconds)) {
        std::vector<Event> due;
        for (; sent < std::min<std::int64_t>(total, clock.elapsed() * eventsPerSecond / gameCount / 1000); ++sent) {
            due.push_back(tour[static_cast<std::size_t>(sent) % tour.size()]);
            nowMs = due.back().timeMs += sent / std::ssize(tour) * lapMs;
        }
        for (BenchGame& game : games) {
            const qint64 startNs = clock.nsecsElapsed();
            std::ranges::for_each(due, [&](const Event& event) { game.sender.send(event); });
            // The tour's clock races, and would time the greeting out.
            WAYGATE_ASSERT(!game.sender.pump(game.sender.isConnected() ? nowMs : 0, project));
            framesUs.push_back(static_cast<double>(clock.nsecsElapsed() - startNs) / 1000);
        }
        QThread::msleep(frameMs);
    }
    const double sendingNs =
        std::accumulate(framesUs.begin(), framesUs.end(), 0.0) * 1000 / static_cast<double>(total * gameCount);
    const double peerNs = loggingNs(tour);
    std::printf(
        "game: %.0f ns an event, %.2f of writing it to a log file; a frame takes %.0f us (99th percentile %.0f)\n",
        sendingNs, sendingNs / peerNs, percentile(framesUs, 0.5), percentile(framesUs, 0.99));
    return 0;
}

/// How late a 5 ms timer fires, in milliseconds, until `done`.
std::vector<double> watchStalls(const std::function<bool()>& done) {
    constexpr int intervalMs = 5;
    std::vector<double> lateMs;
    QEventLoop loop;
    QTimer timer;
    QElapsedTimer sinceLast;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        lateMs.push_back(std::max(0.0, static_cast<double>(sinceLast.restart()) - intervalMs));
        if (done()) {
            loop.quit();
        }
    });
    sinceLast.start();
    timer.start(intervalMs);
    loop.exec();
    return lateMs;
}

void printStalls(const char* when, const std::vector<double>& lateMs) {
    std::printf("window, %s: input waits %.0f ms (99th percentile %.0f, worst %.0f)\n", when, percentile(lateMs, 0.5),
                percentile(lateMs, 0.99), percentile(lateMs, 1));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const QString rate = words.value(1, "100000");
    const QString seconds = words.value(2, "10");
    if (words.size() > 3) {
        return playGames(words[3].toUShort(), rate.toInt(), seconds.toInt());
    }
    test::EditorFixture editor;
    editor.openSample();
    editor.debug("a_tour_of_the_island");
    editor.context().playhead().setPlaying(true);
    const QDeadlineTimer played(3000);
    printStalls("playing a simulation", watchStalls([&] { return played.hasExpired(); }));

    LiveLink& link = editor.find<LivePanel>().link();
    WAYGATE_ASSERT(link.listen({.port = 0}));
    QProcess games;
    games.setProcessChannelMode(QProcess::ForwardedChannels);
    games.start(QApplication::applicationFilePath(), {rate, seconds, QString::number(link.port())});
    QElapsedTimer clock;
    const auto isGone = [](const LiveGame& game) { return game.state == LiveGame::State::Gone; };
    std::int64_t events = 0;
    qint64 lastEventMs = 0;
    const std::vector<double> lateMs = watchStalls([&] {
        const std::int64_t now =
            link.hasRecording()
                ? std::accumulate(link.games().begin(), link.games().end(), std::int64_t{0},
                                  [](std::int64_t sum, const LiveGame& game) { return sum + game.events; })
                : 0;
        if (now == 0) {
            clock.start();
        }
        lastEventMs = std::exchange(events, now) == now ? lastEventMs : clock.elapsed();
        return games.state() == QProcess::NotRunning && std::ranges::all_of(link.games(), isGone);
    });
    printStalls("following the games", lateMs);
    std::int64_t dropped = 0;
    for (const LiveGame& game : link.games()) {
        dropped += game.droppedEvents;
    }
    std::printf("editor: %lld events and %zu episodes in %.2f s, %.0f a second; %lld dropped\n",
                static_cast<long long>(events), editor.context().session()->report().episodes.size(),
                static_cast<double>(lastEventMs) / 1000,
                static_cast<double>(events) * 1000 / static_cast<double>(lastEventMs), static_cast<long long>(dropped));
}
