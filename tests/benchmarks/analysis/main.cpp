// Times the analyser, the replay and the timeline on a million events: the sample tour, played over and over.
#include "editor/session/judge/analyser.h"
#include "editor/session/replay/replay.h"
#include "editor/session/replay/timeline.h"
#include "editor/session/trace_file.h"
#include "tests/support/stories/stories.h"

#include <nlohmann/json.hpp>

#include <chrono>

using namespace waygate;

namespace {

/// The best of three, in milliseconds. `work` gives a number that depends on all it did.
double bestMs(const std::function<std::size_t()>& work) {
    double best = 1e9;
    for (int round = 0; round < 3; ++round) {
        const auto start = std::chrono::steady_clock::now();
        WAYGATE_ASSERT(work() > 0);
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

/// Without detail events, as a log has them: then every event is work for the analyser.
Recording manyTours(std::size_t events) {
    const Recording tour = test::simulateInSample("a_tour_of_the_island").recording;
    Recording recording{tour.sources};
    for (Millis lapMs = 0; recording.events.size() < events; lapMs += tour.events.back().timeMs) {
        for (Event event : tour.events) {
            if (specOf(event.kind).origin != EventOrigin::Detail) {
                event.timeMs += lapMs;
                recording.events.push_back(std::move(event));
            }
        }
    }
    return recording;
}

std::size_t blocksOfAllLanes(const Timeline& timeline) {
    constexpr double columns = 1920.0 / 3;
    std::size_t blocks = 0;
    for (const Lane* lane : timeline.lanes()) {
        for (const ItemRow* row : {&lane->backdrop, &lane->spans, &lane->marks}) {
            blocks += row->blocks(0, timeline.endMs(), static_cast<double>(timeline.endMs()) / columns).size();
        }
    }
    return blocks;
}

std::size_t parseWithNlohmann(std::string_view text) {
    std::size_t members = 0;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
        members += nlohmann::json::parse(text.substr(0, end)).size();
    }
    return members;
}

} // namespace

int main() {
    const Recording recording = manyTours(1'000'000);
    const Report report = analyse(recording);
    const Replay replay(recording, analyse(recording));
    const Timeline timeline(recording, report);
    const std::string trace = traceText({recording});
    std::printf("%zu events, %zu episodes, %.0f hours\n", recording.events.size(), report.episodes.size(),
                static_cast<double>(replay.endMs()) / 3.6e6);

    const double copyMs = bestMs([&] { return Recording(recording).events.size(); });
    const auto row = [](const char* what, double ms, const char* peer, double peerMs) {
        std::printf("%-28s %9.3f ms  %8.4f of %s (%.1f ms)\n", what, ms, ms / peerMs, peer, peerMs);
    };
    row("analyse", bestMs([&] { return analyse(recording).episodes.size(); }), "copying the events", copyMs);
    row("build the timeline", bestMs([&] { return Timeline(recording, report).lanes().size(); }), "copying the events",
        copyMs);
    row("all lanes, zoomed out", bestMs([&] { return blocksOfAllLanes(timeline); }), "copying the events", copyMs);

    constexpr Millis seeks = 1000;
    const double seeksMs = bestMs([&] {
        std::size_t seen = 0;
        for (Millis seek = 0; seek < seeks; ++seek) {
            seen += replay.stateAt(0, replay.endMs() / seeks * (seek * 617 % seeks)).level.size();
        }
        return seen;
    });
    row("one seek", seeksMs / seeks, "folding from the start", bestMs([&] {
            PlayerState state;
            std::ranges::for_each(recording.events, [&](const Event& event) { state.apply(event); });
            return state.level.size();
        }));
    row("read the trace", bestMs([&] { return parseTrace(trace, "bench")->recording.events.size(); }),
        "nlohmann::json::parse", bestMs([&] { return parseWithNlohmann(trace); }));
}
