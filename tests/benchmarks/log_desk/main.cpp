// How long the real window takes to paint a log's first lines, beside indexing all of it.
#include "editor/ui/logs/line_view.h"
#include "editor/ui/shell/file_opener.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/scratch_settings.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

int main(int argc, char** argv) {
    const waygate::test::ScratchSettings settings;
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("usage: bench_log_desk LOG\n", stderr);
        return 2;
    }
    waygate::test::EditorFixture editor;
    editor.settle();
    const auto& lines = editor.find<waygate::LineView>();

    QElapsedTimer clock;
    clock.start();
    editor.window.opener().open({QApplication::arguments().at(1)});
    while (lines.rows().count() == 0 && clock.elapsed() < 60000) {
        QApplication::processEvents(QEventLoop::AllEvents, 1);
    }
    editor.window.repaint();
    const auto firstMs = static_cast<double>(clock.elapsed());
    editor.settle();
    const auto wholeMs = static_cast<double>(clock.elapsed());
    std::printf("first lines painted: %.0f ms; all read and judged: %.0f ms (%.2f)\n", firstMs, wholeMs,
                firstMs / wholeMs);
    return lines.isVisible() && lines.rows().count() > 0 ? 0 : 1;
}
