#include "app/cli/command.h"
#include "app/cli/rule_options.h"
#include "editor/base/clock_text.h"
#include "editor/live/live_server.h"
#include "editor/live/trace_recorder.h"
#include "editor/session/model/verdict.h"
#include "editor/session/trace_file.h"
#include "runtime/base/paths.h"

#include <QEventLoop>
#include <QTimer>

#include <csignal>

namespace waygate {
namespace {

struct ListenCommandOptions {
    ListenOptions link;
    bool once = false;
    bool push = false;
    RuleOptions rules;
    std::string trace;
};

volatile std::sig_atomic_t interrupted = 0;

/// Tells of games and episodes as they come, and keeps the latest report.
class ListenProgress {
public:
    explicit ListenProgress(const Console& console) : console_(console) {}

    void take(LiveUpdate& update) {
        for (const Message& refusal : update.refusals) {
            console_.note(refusal);
        }
        for (std::size_t source = 0; source < update.games.size(); ++source) {
            if (source == games_.size() || update.games[source].connections != games_[source].connections) {
                say(Text("listen.connected", "{player} connected from {address}."), update.games[source]);
            }
        }

        toldUntilMs_.resize(update.games.size(), -neverMs);
        if (update.report) {
            report = std::move(*update.report);
            tellOfEpisodes();
        }
        games_.resize(update.games.size());
        for (std::size_t source = 0; source < games_.size(); ++source) {
            tellOfChanges(std::exchange(games_[source], update.games[source]), update.games[source]);
        }
    }

    [[nodiscard]] bool aGameHasLeft() const { return aGameHasLeft_; }

    Report report;

private:
    void say(const Message& message, const LiveGame& game) const {
        console_.note(message.with("player", game.player).with("address", game.address));
    }

    void tellOfEpisodes() {
        const std::vector<Millis> toldBeforeMs = toldUntilMs_;
        for (const Episode& episode : report.episodes) {
            if (!console_.json() && episode.endMs > toldBeforeMs[episode.source]) {
                toldUntilMs_[episode.source] = std::max(toldUntilMs_[episode.source], *episode.endMs);
                console_.note(Text("listen.episode", "{time}  {player}: {verdict}")
                                  .with("time", clockText(episode.startMs))
                                  .with("player", episode.player)
                                  .with("verdict", verdictOf(episode)));
            }
        }
    }

    void tellOfChanges(const LiveGame& before, const LiveGame& game) {
        if (game.pushAnswered != before.pushAnswered) {
            say(game.pushProblem.empty()
                    ? Text("listen.pushed", "{player} has taken the project's values.")
                    : Text("listen.push_failed", "{player} turned the project's values down: {problem}")
                          .with("problem", game.pushProblem),
                game);
        }
        if (game.state != LiveGame::State::Gone || before.state == game.state) {
            return;
        }
        aGameHasLeft_ = true;
        say(Text("listen.left", "{player} has left. Events: {events}, dropped: {dropped}, bad lines: {bad}.")
                .with("events", game.events)
                .with("dropped", game.droppedEvents)
                .with("bad", game.badLines),
            game);
        if (!game.saidFarewell) {
            say(Text("listen.no_farewell", "{player} did not say record_ended, so its last events may be lost."), game);
        }
        if (!game.lastProblem.empty()) {
            say(Text("listen.problem", "{player}: {problem}").with("problem", game.lastProblem), game);
        }
    }

    const Console& console_;

    std::vector<LiveGame> games_;
    std::vector<Millis> toldUntilMs_;
    bool aGameHasLeft_ = false;
};

void endGentlyOnSignals() {
    const auto note = [](int number) {
        interrupted = 1;
        std::signal(number, SIG_DFL);
    };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef _WIN32
    std::signal(SIGBREAK, note);
#else
    // A closed terminal ends it too, unless nohup has said otherwise.
    if (std::signal(SIGHUP, [](int /*number*/) { interrupted = 1; }) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

void waitUntilInterruptedOr(const std::function<bool()>& done) {
    constexpr int pollIntervalMs = 20;
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (interrupted != 0 || done()) {
            loop.quit();
        }
    });
    poll.start(pollIntervalMs);
    loop.exec();
}

ExitCode listenForGames(ListenCommandOptions options, const Console& console) {
    if (options.push && options.rules.project.empty()) {
        return console.fail({Text("listen.push_needs_project", "--push needs --project")});
    }
    const Result<Project> project = options.rules.load(console);
    if (!project) {
        return console.fail(project.error());
    }
    options.link.rules = project->logRules;
    if (options.link.token.empty()) {
        options.link.token = qgetenv("WAYGATE_TOKEN").toStdString();
    }
    options.link.privacy = options.rules.privacy();
    ListenProgress progress(console);
    TraceRecorder recorder;
    Status recorded = Done{};
    LiveServer server;
    QObject::connect(&server, &LiveServer::updated, [&](LiveUpdate& update) {
        if (recorded && !options.trace.empty()) {
            recorded = recorder.write(update);
            if (!recorded) {
                console.fail(recorded.error());
            }
        }
        progress.take(update);
    });
    const Result<std::uint16_t> port = server.listen(options.link);
    if (!port) {
        return console.fail(port.error());
    }
    // Only now, so that a port in use costs no earlier trace. The server has redacted the events already.
    if (!options.trace.empty()) {
        recorded = recorder.open(pathFromUtf8(options.trace), {.projectName = project->name, .levels = project->levels},
                                 Privacy::Raw);
    }
    if (!recorded) {
        return console.fail(recorded.error());
    }
    if (options.push) {
        server.push(std::make_shared<const Project>(*project), true);
    }
    endGentlyOnSignals();
    console.note(Text("listen.ready", "Listening on {address}:{port}. Ctrl+C ends it and prints the report.")
                     .with("address", options.link.address)
                     .with("port", *port));
    waitUntilInterruptedOr([&] { return options.once && progress.aGameHasLeft(); });
    server.stop();

    const ExitCode code = console.report(progress.report);
    return recorded ? code : ExitCode::BadInput;
}

Command listenCommand() {
    const auto options = std::make_shared<ListenCommandOptions>();
    return {"listen",
            Text("listen.help", "Take live games and piped logs over TCP"),
            {{"--port N", &options->link.port,
              Text("listen.help.port", "The port; 7437 unless given, and 0 for any that is free")},
             {"--once", &options->once, Text("listen.help.once", "Report and end when the first game disconnects")},
             {"--address IP", &options->link.address,
              Text("listen.help.address", "Listen there instead of on 127.0.0.1; this needs a token")},
             {"--token TEXT", &options->link.token,
              Text("listen.help.token", "What every game must give; WAYGATE_TOKEN can hold it instead")},
             options->rules.projectArgument(),
             options->rules.fileArgument(),
             options->rules.redactArgument(),
             {"--push", &options->push,
              Text("listen.help.push", "Give each game the project's constants, ShowInfo and areas")},
             outputOption("--trace FILE", options->trace, traceOutput,
                          Text("listen.help.trace", "Write a trace as the events come"))},
            [options](const Console& console) { return listenForGames(*options, console); }};
}

const CommandEntry listenEntry(100, listenCommand);

} // namespace
} // namespace waygate
