// Times what a designer does in the real window, on a level of 5,000 nodes, beside one reading of that level,
// which is what every edit would cost if it went through the file. With a folder as argument, it leaves the project
// there.

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/ui/author/author_workspace.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/scratch_settings.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

#include <cstdio>

namespace {

using namespace waygate;

constexpr int nodeCount = 5000;

std::string crowdedLevel() {
    QString text = "born: [0, 0, 0]\ngeometry:\n  - {id: plain, box: {center: [35000, 35000, -50], size: [80000, "
                   "80000, 100]}}\nnodes:\n";
    for (int index = 0; index < nodeCount; ++index) {
        const int other = index * 37 % nodeCount;
        text +=
            QStringLiteral(
                "  - {id: node_%1, kind: teleport_level, position: [%2, %3, 88], target: {position: [%4, %5, 88]}}\n")
                .arg(index)
                .arg(index % 71 * 1000)
                .arg(index / 71 * 1000)
                .arg(other % 71 * 1000 + 500)
                .arg(other / 71 * 1000 + 500);
    }
    return text.toStdString();
}

double bestMs(int rounds, const std::function<void(int)>& work) {
    double best = 1e9;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        work(round);
        best = std::min(best, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    const waygate::test::ScratchSettings settings;
    const QApplication application(argc, argv);
    test::EditorFixture editor;
    editor.folder.write("waygate.yaml", "format: 1\nname: Crowd\n");
    editor.folder.write("levels/plain.yaml", crowdedLevel());
    if (argc > 1) {
        std::filesystem::copy(editor.folder.path(), toPath(QApplication::arguments().at(1)),
                              std::filesystem::copy_options::recursive);
    }
    const double parseMs = bestMs(1, [&](int /*round*/) { WAYGATE_ASSERT(loadProject(editor.folder.path())); });
    std::printf("%-48s %9.1f ms\n", "reading the level's YAML", parseMs);
    const auto report = [&](const char* what, int rounds, const std::function<void(int)>& work) {
        const double ms = bestMs(rounds, work);
        std::printf("%-48s %9.1f ms %7.3f x\n", what, ms, ms / parseMs);
        std::fflush(stdout);
    };
    editor.open({fromPath(editor.folder.path())});
    Authoring& authoring = editor.find<AuthorWorkspace>().authoring();
    Viewport& viewport = editor.window.viewport();
    // Everything that follows an input, short of drawing the picture.
    const auto follow = [&] {
        QCoreApplication::processEvents();
        WAYGATE_ASSERT(!viewport.scene().shapes.empty());
    };
    authoring.goTo({{"plain", ObjectKind::Node, "node_2000"}, Part::Target});
    editor.settle();
    const QPoint middle = viewport.rect().center();
    viewport.setUpdatesEnabled(false);

    QTest::mousePress(&viewport, Qt::LeftButton, {}, middle);
    report("one step of dragging a target", 20, [&](int round) {
        QTest::mouseMove(&viewport, middle + QPoint(10 + 5 * round, 0));
        follow();
    });
    QTest::mouseRelease(&viewport, Qt::LeftButton, {}, middle);
    report("a click", 10, [&](int round) {
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, middle + QPoint(0, 20 * round));
        follow();
    });
    report("a key in the outliner's search", 6, [&](int round) {
        editor.find<QLineEdit>("outlinerSearch").setText(round % 2 == 0 ? "node" : "");
        follow();
    });
    report("selecting all", 3, [&](int /*round*/) {
        authoring.selection().set({});
        editor.trigger("selectAll");
        follow();
    });
    viewport.frameFocus();
    const QPoint knob = editor.pixelOf(editor.find<AuthorWorkspace>().selectTool().gizmo().pivot);
    QTest::mousePress(&viewport, Qt::LeftButton, {}, knob);
    report("one step of dragging all", 3, [&](int round) {
        QTest::mouseMove(&viewport, knob + QPoint(10 + 5 * round, 0));
        follow();
    });
    WAYGATE_ASSERT(authoring.isDragging());
    report("putting them down", 1, [&](int /*round*/) {
        QTest::mouseRelease(&viewport, Qt::LeftButton, {}, knob);
        follow();
    });
    report("setting fade on all", 1, [&](int /*round*/) {
        WAYGATE_ASSERT(
            setField(*authoring.document(), authoring.selection().keys(), "show_info.enter", std::string("fade")));
        follow();
    });
    report("simulating all for the table", 1, [&](int /*round*/) {
        editor.window.showPanel("nodesPanel");
        editor.settle();
    });
    viewport.setUpdatesEnabled(true);
    report("drawing the picture", 3, [&](int /*round*/) {
        Camera camera = viewport.camera();
        camera.orbit(1, 0);
        viewport.setCamera(camera);
        viewport.refresh();
        viewport.repaint();
    });
    return 0;
}
