// How long the timeline and the viewport take to draw. It needs a display. The argument "viewport" skips the timeline.
#include "editor/document/document.h"
#include "editor/document/open_world/open_world.h"
#include "editor/ui/stage/level_layer.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/timeline/timeline_view.h"
#include "editor/viewport/scene_renderer.h"
#include "tests/support/test_files.h"

#include <QApplication>
#include <QPainter>
#include <QThread>

#include <cstdio>

namespace {

using namespace waygate;

constexpr Millis hourMs = 3600000;

double medianMs(int runs, const std::function<void(int)>& work) {
    std::vector<double> timesMs;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer clock;
        clock.start();
        work(run);
        timesMs.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(timesMs);
    return timesMs[timesMs.size() / 2];
}

void printRow(const char* what, double ms, double peerMs) {
    std::printf("  %-42s %8.2f ms  %7.3f x\n", what, ms, ms / peerMs);
}

/// Four players who teleport for an hour, with every event on a lane.
Recording millionEvents() {
    using enum EventKind;
    const std::array cycle{TeleportStarted,   PlayerLocked,     LoadingOpened,   StreamingStarted,
                           StreamingFinished, GroundConfirmed,  LoadDoneSent,    LoadingClosed,
                           PlayerUnlocked,    TeleportFinished, LoadDoneAnswered};
    constexpr Millis stepsEach = 250000;
    Recording recording{{{"a"}, {"b"}, {"c"}, {"d"}}};
    for (Millis step = 0; step < stepsEach; ++step) {
        for (std::uint16_t source = 0; source < 4; ++source) {
            recording.events.push_back({step * hourMs / stepsEach, cycle[step % cycle.size()], {}, source});
        }
    }
    return recording;
}

void measureTimeline() {
    EditorContext context;
    TimelineView view(context);
    view.resize(1600, 600);
    view.show();
    context.setSession(std::make_shared<Session>("million", Trace{millionEvents()}));
    QImage canvas(view.size(), QImage::Format_RGB32);
    const double everyItemMs = medianMs(3, [&](int /*run*/) {
        QPainter painter(&canvas);
        for (const Lane* lane : context.session()->timeline().lanes()) {
            for (const ItemRow* row : {&lane->backdrop, &lane->spans, &lane->marks}) {
                for (const TimelineItem& item : row->items()) {
                    painter.fillRect(static_cast<int>(item.fromMs * 1600 / hourMs), 20, 1, 15, Qt::gray);
                }
            }
        }
    });
    std::printf("timeline of %zu events, 1600x600\n", context.session()->recording().events.size());
    printRow("peer: one bare rectangle for every item", everyItemMs, everyItemMs);
    for (const auto& [name, spanMs] :
         {std::pair("repaint, an hour in view", hourMs), std::pair("repaint, 5 min", Millis{300000}),
          std::pair("repaint, 1 min", Millis{60000}), std::pair("repaint, 20 s", Millis{20000}),
          std::pair("repaint, 5 s", Millis{5000}), std::pair("repaint, 1 s", Millis{1000})}) {
        view.showRange((hourMs - spanMs) / 2, (hourMs + spanMs) / 2);
        printRow(name, medianMs(15, [&](int /*run*/) { view.render(&canvas); }), everyItemMs);
    }
    const auto seek = [&](int run) {
        context.playhead().seek(run * 1234567LL % hourMs);
        for (std::uint16_t source = 0; source < 4; ++source) {
            WAYGATE_ASSERT(context.playhead().stateOf(source).timeMs <= hourMs);
        }
    };
    printRow("seek, with all four players' states", medianMs(201, seek), everyItemMs);
}

/// All that the window draws of the project's first level.
struct OpenedLevel {
    Level level;
    Scene scene;
};

OpenedLevel openLevel(const std::filesystem::path& folder) {
    EditorContext context;
    LevelLayer layer(context);
    context.setDocument(*Document::open(folder));
    while (!context.jobs().running().empty()) {
        QThread::msleep(5);
        QCoreApplication::processEvents();
    }
    OpenedLevel opened{*context.level(), {}};
    layer.addToScene(opened.scene);
    return opened;
}

/// Turns on the spot at a player's height, beside each of several nodes. Each frame has new terrain and props.
void measureOpenWorld(SceneRenderer& renderer, double islandMs) {
    const test::ScratchFolder folder;
    WAYGATE_ASSERT(createProject(folder.path(), "world", generateOpenWorld()));
    const OpenedLevel world = openLevel(folder.path());
    const auto frame = [&](int run) {
        const Vec3 place = world.level.nodes[static_cast<std::size_t>(run) / 12 * 611 + 300].position;
        const Projection view{{.position = place + Vec3{300, 300, 150}, .yawDeg = run * 30.0, .pitchDeg = -5},
                              {1000, 560}};
        WAYGATE_ASSERT(!renderer.render(world.scene, view, 1, {}).isNull());
    };
    printRow("the open world at ground level, ÷ island", medianMs(96, frame), islandMs);
}

void measureViewport(SceneRenderer& renderer) {
    const Scene island = openLevel(test::sourcePath("samples/project")).scene;
    Scene boxes;
    for (int row = -25; row < 25; ++row) {
        for (int column = -50; column < 50; ++column) {
            boxes.shapes.push_back(
                {{{column * 300.0, row * 300.0 - 5000, 0}, {150, 150, 150}}, Qt::gray, Finish::Ground});
        }
    }
    const auto frameMs = [&](const Scene& scene) {
        return medianMs(21, [&](int run) {
            const Projection view{{.position = {3000, 9000, 5000}, .yawDeg = -110.0 + run, .pitchDeg = -25},
                                  {1000, 560}};
            WAYGATE_ASSERT(!renderer.render(scene, view, 1, {}).isNull());
        });
    };
    const double skyMs = frameMs({});
    std::printf("viewport, 1000x560\n");
    printRow("peer: the empty sky", skyMs, skyMs);
    printRow("5,000 boxes", frameMs(boxes), skyMs);
    const double islandMs = frameMs(island);
    printRow("the sample island", islandMs, skyMs);
    measureOpenWorld(renderer, islandMs);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    applyTheme();
    if (!QApplication::arguments().contains("viewport")) {
        measureTimeline();
    }
    if (const std::unique_ptr<SceneRenderer> renderer = makeSceneRenderer()) {
        measureViewport(*renderer);
    }
    return 0;
}
