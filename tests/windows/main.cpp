// Plays seeded sessions on the sample game and prints their logs, so that two systems can be compared byte for byte.
// The project is the folder 工程 in the current one: a name that Windows' narrow file calls would get wrong.
#include "samples/game/game.h"

#include <random>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

using namespace waygate;

namespace {

class SeededSession {
public:
    SeededSession(const std::shared_ptr<const Project>& project, unsigned seed)
        : random_(seed), game_(project, project->levels[seed % project->levels.size()], nullptr) {}

    void play() {
        for (Millis nowMs = 0; nowMs < 60'000; nowMs += 16) {
            game_.frame(nowMs);
            if (below(60) == 0) {
                act();
            }
        }
    }

private:
    unsigned below(std::size_t bound) { return static_cast<unsigned>(random_() % bound); }
    Vec3 around(Vec3 point) { return point + Vec3{below(6000) / 7.0 - 400, below(6000) / 7.0 - 400, 0}; }

    void act() {
        Client& client = game_.client();
        const Level* level = findById(client.project().levels, client.level());
        const Vec3 spot = around(client.safePoint().position);
        switch (below(7)) {
        case 0:
            if (level && !level->nodes.empty() && !client.isTeleporting()) {
                client.requestTeleport(teleportIdOf(*level, level->nodes[below(level->nodes.size())]));
            }
            break;
        case 1: client.move(spot); break;
        case 2: client.move({spot.x, spot.y, -20'000.5}); break;
        case 3: client.blink(spot); break;
        case 4: client.pushRebornArea("area", around(spot), 100); break;
        case 5: client.popRebornArea("area"); break;
        default: client.triggerReborn(0); break;
        }
    }

    std::mt19937 random_;
    sample::Game game_;
};

} // namespace

int main() {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const Result<LoadedProject> loaded = loadProject(pathFromUtf8("工程"));
    if (!loaded) {
        std::fprintf(stderr, "%s\n", loaded.error().words().c_str());
        return 2;
    }
    const auto project = std::make_shared<const Project>(loaded->project);
    for (unsigned seed = 0; seed < 100; ++seed) {
        SeededSession(project, seed).play();
    }
    return 0;
}
