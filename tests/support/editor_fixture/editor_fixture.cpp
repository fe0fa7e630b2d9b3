#include "tests/support/editor_fixture/editor_fixture.h"

#include "app/gui/wiring/wiring.h"
#include "editor/base/translation.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSettings>
#include <QTest>

namespace waygate::test {
namespace {

constexpr int shortDelayMs = 100;

bool prepare(EditorFixture::Settings settings) {
    QCoreApplication::setOrganizationName("Waygate");
    if (settings == EditorFixture::Settings::Fresh) {
        QSettings().clear();
    }
    applyTheme();
    return true;
}

} // namespace

EditorFixture::EditorFixture(Settings settings) : prepared_(prepare(settings)) {
    addWorkspaces(window);
    window.resize(1366, 768);
    window.start();
    window.activateWindow();
    WAYGATE_ASSERT(prepared_ && QTest::qWaitForWindowActive(&window));
}

void EditorFixture::openSample() {
    folder.copyFrom(sourcePath("samples/project"));
    open({fromPath(folder.path())});
    WAYGATE_ASSERT(context().document());
}

void EditorFixture::open(const QStringList& paths) {
    window.opener().open(paths);
    settle();
}

void EditorFixture::debug(const std::string& scenarioId) {
    const Scenario* scenario = findById(context().project()->scenarios, scenarioId);
    WAYGATE_ASSERT(scenario);
    window.showWorkspace("debug");
    context().runner().run(*scenario, Arrival::AtStart);
    settle();
    WAYGATE_ASSERT(context().session());
}

void EditorFixture::settle() {
    // An edit starts its jobs after a short delay, and one job may start the next. What the last of them posts, such as
    // a layout and then a repaint, takes two more turns of the event loop.
    int idleTurns = 0;
    const auto isSettled = [&] {
        const bool isDue = hasTimerDue(window, shortDelayMs) || hasTimerDue(context().runner(), shortDelayMs);
        idleTurns = isDue || !context().jobs().running().empty() ? 0 : idleTurns + 1;
        return idleTurns > 3;
    };
    WAYGATE_ASSERT(QTest::qWaitFor(isSettled, 120000));
}

void EditorFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* focused = QApplication::focusWidget();
    QTest::keyClick(focused != nullptr ? focused : &window, key, modifiers);
}

void EditorFixture::answerNextDialog(const QString& buttonText) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, buttonText] {
        if (const QWidget* dialog = QApplication::activeModalWidget()) {
            const QList<QAbstractButton*> buttons = dialog->findChildren<QAbstractButton*>();
            const auto found =
                std::ranges::find(buttons, buttonText, [](auto* button) { return button->text().remove('&'); });
            WAYGATE_ASSERT(found != buttons.end());
            timer->stop();
            QTest::mouseClick(*found, Qt::LeftButton);
        }
    });
    timer->start(10);
}

QPoint EditorFixture::pixelOf(Vec3 point) {
    return window.viewport().projection().project(point).value_or(QPointF(-1, -1)).toPoint();
}

QColor EditorFixture::colorAt(Vec3 point) {
    return paintedColor(window.viewport(), pixelOf(point));
}

void EditorFixture::screenshot(const QString& name) {
    if (const QString into = qEnvironmentVariable("WAYGATE_SCREENSHOTS"); !into.isEmpty()) {
        window.repaint();
        // The viewport smooths its edges at rest, which a playing session never reaches.
        std::ignore = QTest::qWaitFor([this] { return !hasTimerDue(window.viewport()); }, 2000);
        window.grab().save(into + '/' + name + ".png");
    }
}

QColor paintedColor(QWidget& widget, QPoint point) {
    return widget.grab(QRect(point, QSize(1, 1))).toImage().pixelColor(0, 0);
}

int countPixels(QWidget& widget, const QColor& color, const QRect& part) {
    const QImage image = widget.grab(part).toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const int distance = std::abs(qRed(pixel) - color.red()) + std::abs(qGreen(pixel) - color.green()) +
                                 std::abs(qBlue(pixel) - color.blue());
            count += distance < 36 ? 1 : 0;
        }
    }
    return count;
}

} // namespace waygate::test
