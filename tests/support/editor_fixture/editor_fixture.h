#pragma once

#include "editor/ui/shell/main_window.h"
#include "tests/support/test_files.h"
#include "tests/support/timers.h"

#include <QAction>

namespace waygate::test {

/// The editor's real window, as the program makes it, shown at 1366×768 with no remembered settings.
class EditorFixture {
public:
    enum class Settings { Fresh, Kept };

    explicit EditorFixture(Settings settings = Settings::Fresh);

    /// Opens a scratch copy of the sample project, which is at folder.path().
    void openSample();
    /// As a drop does, and waits for the background work.
    void open(const QStringList& paths);
    /// Runs one of the project's scenarios in the Debug workspace, paused at its start.
    void debug(const std::string& scenarioId);
    /// Until no background job runs, and what they set off has been drawn.
    void settle();

    [[nodiscard]] EditorContext& context() { return window.context(); }
    /// By object name. It must exist.
    template <class Object>
    [[nodiscard]] Object& find(const QString& name = {}) {
        auto* found = window.findChild<Object*>(name);
        WAYGATE_ASSERT(found);
        return *found;
    }
    void trigger(const QString& actionName) { find<QAction>(actionName).trigger(); }
    /// A key to whatever has the focus, so that shortcuts see it too.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the button with that text in the next modal dialog. Call it before what opens the dialog.
    void answerNextDialog(const QString& buttonText);

    /// Where the viewport shows that point, and what it has rendered there.
    [[nodiscard]] QPoint pixelOf(Vec3 point);
    [[nodiscard]] QColor colorAt(Vec3 point);
    /// Writes <name>.png into the folder that WAYGATE_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name);

    ScratchFolder folder;

private:
    bool prepared_; ///< the theme and settings must be ready before the window is made

public:
    MainWindow window;
};

/// The colour that the widget paints at that point.
QColor paintedColor(QWidget& widget, QPoint point);
/// How many of the pixels in that part of the widget are near that colour.
int countPixels(QWidget& widget, const QColor& color, const QRect& part = {0, 0, -1, -1});

} // namespace waygate::test
