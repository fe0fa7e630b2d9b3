// A game that uses the given teleport nodes one after another, on a real clock, and prints its client log.
// Only boxes are ground here, so a target on a mesh waits for ever, as one over a void does in a real game.
// With --link it also shows in the editor, and a node named "-" waits for the editor to push something.
#include "game.h"

#include <chrono>
#include <thread>

using namespace waygate;

namespace {

int refuse(const std::string& why) {
    std::fprintf(stderr, "%s\n", why.c_str());
    return 2;
}

void playUntil(sample::Game& game, const std::function<bool()>& done) {
    static const auto start = std::chrono::steady_clock::now();
    while (!done()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        game.frame(
            std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start).count());
    }
}

} // namespace

int main(int argc, char** argv) {
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto port = arguments.size() > 1 && arguments[0] == "--link" ? parseInteger(arguments[1]) : std::nullopt;
    arguments.erase(arguments.begin(), arguments.begin() + (port ? 2 : 0));
    if (arguments.size() < 3) {
        return refuse("usage: minimal_game [--link PORT] PROJECT LEVEL NODE...");
    }
    const Result<LoadedProject> loaded = loadProject(pathFromUtf8(arguments[0]));
    if (!loaded) {
        return refuse(loaded.error().words());
    }
    const auto project = std::make_shared<const Project>(loaded->project);
    const Level* first = findById(project->levels, arguments[1]);
    if (!first) {
        return refuse("the project has no level " + arguments[1]);
    }

    TcpTransport transport(static_cast<std::uint16_t>(port.value_or(0)));
    LiveSender link(transport, {.player = "player", .session = newLinkSession()});
    sample::Game game(project, *first, port ? &link : nullptr);
    for (const std::string& name : std::span(arguments).subspan(2)) {
        if (port && name == "-") {
            playUntil(game, [&game, before = &game.client().project()] { return &game.client().project() != before; });
            continue;
        }
        const Level* level = findById(project->levels, game.client().level());
        const Node* node = level ? findById(level->nodes, name) : nullptr;
        if (!node) {
            return refuse("level " + game.client().level() + " has no node " + name);
        }
        std::optional<Outcome> result;
        game.client().requestTeleport(teleportIdOf(*level, *node), [&result](Outcome outcome) { result = outcome; });
        playUntil(game, [&result] { return result.has_value(); });
        if (result != Outcome::Completed) {
            return 1;
        }
    }
    link.send({game.nowMs(), EventKind::RecordEnded});
    playUntil(game, [&link] { return !link.isConnected() || link.queuedEvents() == 0; });
    return 0;
}
