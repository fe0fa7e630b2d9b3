#include "tests/editor/ui/author/author_fixture.h"

#include "editor/base/translation.h"
#include "editor/ui/author/inspector/inspector_panel.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace waygate::test {

AuthorFixture::AuthorFixture() {
    folder.write("waygate.yaml", "format: 1\nname: Test\ndefault_level: yard\ntransition_level: cellar\n");
    folder.write("levels/yard.yaml", R"(born: [-1500, -1500, 0]
min_z: -1000
geometry:
  - {id: floor, box: {center: [0, 0, -50], size: [4000, 4000, 100]}}
  - {id: ledge, box: {center: [1000, 0, 200], size: [200, 1600, 400]}}
nodes:
  - {id: gate, kind: teleport_level, position: [-1000, -800, 88], target: {position: [0, -800, 88]}} # by the wall
  - {id: well, kind: teleport_level, position: [-1000, 800, 88], target: {position: [0, 1200, 88]}, reason: quest}
)");
    folder.write(
        "levels/cellar.yaml",
        "born: [0, 0, -500]\ngeometry:\n  - {id: floor, box: {center: [0, 0, -550], size: [3000, 3000, 100]}}\n");
    open({fromPath(folder.path())});
    WAYGATE_ASSERT(context().document());
    lookAt({});
    window.viewport().setFocus();
}

const Level& AuthorFixture::level(const std::string& id) {
    const Level* found = findById(document().project().levels, id);
    WAYGATE_ASSERT(found);
    return *found;
}

const Node& AuthorFixture::node(const std::string& id) {
    const Node* found = findById(level().nodes, id);
    WAYGATE_ASSERT(found);
    return *found;
}

QString AuthorFixture::selected() {
    QStringList names;
    for (const Piece& piece : authoring().selection().pieces()) {
        names << fromUtf8(piece.key.id.empty() ? piece.key.level : piece.key.id) +
                     std::array{"", ":target", ":look_at", ":born"}[static_cast<std::size_t>(piece.part)];
    }
    return names.join(' ');
}

void AuthorFixture::lookAt(Vec3 point) {
    Camera camera{.yawDeg = 0, .pitchDeg = -60, .pivotDistanceCm = 5200};
    camera.setPivot(point);
    window.viewport().setCamera(camera);
}

void AuthorFixture::hover(QPoint pixel, Qt::KeyboardModifiers modifiers) {
    pointer_ = window.viewport().mapTo(&window, pixel);
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, pointer_);
}

void AuthorFixture::clickAt(Vec3 point, Qt::KeyboardModifiers modifiers) {
    hover(pixelOf(point));
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
}

void AuthorFixture::beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    hover(from);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
    hover((from + to) / 2, modifiers);
    hover(to, modifiers);
}

void AuthorFixture::release(Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, pointer_);
}

QPoint AuthorFixture::handle(Grip grip, Vec3 direction) {
    const Gizmo gizmo = workspace().selectTool().gizmo();
    const auto found =
        std::ranges::find_if(gizmo.handles, [&](const GizmoHandle& one) { return one.sameAs({grip, direction, {}}); });
    WAYGATE_ASSERT(found != gizmo.handles.end());
    return found->outline.back().toPoint();
}

void AuthorFixture::click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers) {
    WAYGATE_ASSERT(widget.isVisible());
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget.mapTo(widget.window(), at.isNull() ? widget.rect().center() : at));
}

void AuthorFixture::clickRow(QAbstractItemView& view, const QString& text, Qt::KeyboardModifiers modifiers) {
    const QModelIndexList found =
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive);
    WAYGATE_ASSERT(!found.isEmpty());
    view.scrollTo(found.front());
    click(*view.viewport(), view.visualRect(found.front()).center(), modifiers);
}

QWidget& AuthorFixture::field(const QString& key, const QString& child) {
    // The inspector follows the selection by a timer, and lays out its new form in the turn after that.
    WAYGATE_ASSERT(QTest::qWaitFor([this] { return !hasTimerDue(find<InspectorPanel>(), 1); }));
    QCoreApplication::processEvents();
    auto* editor = find<InspectorPanel>().findChild<QWidget*>(key);
    QWidget* found = editor != nullptr && !child.isEmpty() ? editor->findChild<QWidget*>(child) : editor;
    WAYGATE_ASSERT(found);
    find<InspectorPanel>().findChild<QScrollArea*>()->ensureWidgetVisible(found);
    return *found;
}

QLineEdit& AuthorFixture::line(const QString& key, const QString& axis) {
    return dynamic_cast<QLineEdit&>(field(key, axis));
}

void AuthorFixture::type(QLineEdit& edit, const QString& text) {
    click(edit);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
    press(Qt::Key_Return);
}

void AuthorFixture::choose(const QString& key, const QString& text) {
    auto& box = dynamic_cast<QComboBox&>(field(key));
    click(box);
    WAYGATE_ASSERT(box.findText(text) >= 0 && QTest::qWaitForWindowExposed(box.view()->window()));
    const QPoint at = box.view()->visualRect(box.model()->index(box.findText(text), 0)).center();
    // A list ignores releases for a while after the press that opened it, by a timer that may run late.
    WAYGATE_ASSERT(QTest::qWaitFor([&] {
        QTest::mouseClick(box.view()->viewport(), Qt::LeftButton, {}, at);
        return !box.view()->isVisible();
    }));
}

void AuthorFixture::chooseInNextMenu(const QString& text) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, text] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            const QList<QAction*> actions = menu->actions();
            const auto found =
                std::ranges::find(actions, text, [](const QAction* one) { return one->text().remove('&'); });
            WAYGATE_ASSERT(found != actions.end());
            timer->stop();
            menu->setActiveAction(*found);
            QTest::keyClick(menu, Qt::Key_Return);
        }
    });
    timer->start(10);
}

} // namespace waygate::test
