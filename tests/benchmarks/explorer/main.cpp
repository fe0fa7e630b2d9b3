// Sessions a second on one thread and on two, survey of the levels included.
#include "editor/explorer/explorer.h"
#include "runtime/yaml/project_loader.h"

#include <chrono>

int main(int argc, char** argv) {
    using namespace waygate;
    const Result<LoadedProject> loaded = loadProject(argc > 1 ? argv[1] : "samples/project");
    const Result<ProjectWorlds> worlds = loaded ? ProjectWorlds::load(loaded->project, loaded->folder) : loaded.error();
    if (!worlds) {
        std::fprintf(stderr, "%s\nusage: bench_explorer [PROJECT]\n", worlds.error().words().c_str());
        return 2;
    }
    constexpr std::int64_t runs = 40'000;
    double oneThreadRate = 0;
    for (const unsigned threads : {1U, 2U}) {
        const auto start = std::chrono::steady_clock::now();
        if (!explore(loaded->project, *worlds, {.runs = runs, .threads = threads})) {
            return 2;
        }
        const double rate = runs / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        oneThreadRate = threads == 1 ? rate : oneThreadRate;
        std::printf("%u thread(s): %.0f sessions a second, %.2f times one thread\n", threads, rate,
                    rate / oneThreadRate);
    }
}
