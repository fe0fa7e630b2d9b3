#pragma once

#include "editor/ui/author/author_workspace.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/test_registry.h"

class QAbstractItemView;
class QLineEdit;

namespace waygate::test {

/// The real window on a small project. "yard" is a floor of 40 m with its top at z = 0, a ledge too narrow to land on
/// along x = 1000, and the nodes "gate" and "well". "cellar" is a floor at z = -500. Input goes through the window
/// system's path, as a user's does.
class AuthorFixture : public EditorFixture {
public:
    AuthorFixture();

    [[nodiscard]] AuthorWorkspace& workspace() { return find<AuthorWorkspace>(); }
    [[nodiscard]] Authoring& authoring() { return workspace().authoring(); }
    [[nodiscard]] Document& document() { return *context().document(); }
    /// These must exist.
    [[nodiscard]] const Level& level(const std::string& id = "yard");
    [[nodiscard]] const Node& node(const std::string& id);
    /// Such as "gate well:target".
    [[nodiscard]] QString selected();

    void lookAt(Vec3 point);
    /// Pixels are the viewport's.
    void hover(QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void clickAt(Vec3 point, Qt::KeyboardModifiers modifiers = {});
    /// Leaves the button down.
    void beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::KeyboardModifiers modifiers = {});
    /// The far end of one of the gizmo's handles.
    [[nodiscard]] QPoint handle(Grip grip, Vec3 direction);

    void click(QWidget& widget, QPoint at = {}, Qt::KeyboardModifiers modifiers = {});
    void clickRow(QAbstractItemView& view, const QString& text, Qt::KeyboardModifiers modifiers = {});
    /// The inspector's editor for that key, or the child of that name in it.
    [[nodiscard]] QWidget& field(const QString& key, const QString& child = {});
    [[nodiscard]] QLineEdit& line(const QString& key, const QString& axis = {});
    void type(QLineEdit& edit, const QString& text);
    /// Opens the key's list, and clicks the entry.
    void choose(const QString& key, const QString& text);
    /// Chooses the entry in the next menu that opens. Call it before what opens the menu.
    void chooseInNextMenu(const QString& text);

private:
    QPoint pointer_;
};

} // namespace waygate::test
