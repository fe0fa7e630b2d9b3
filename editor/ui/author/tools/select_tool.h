#pragma once

#include "editor/ui/author/gizmo/gizmo_drag.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// Selects by click and rubber band, and drags the selection by its gizmo.
class SelectTool : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    SelectTool(Authoring& authoring, Viewport& viewport);

    /// Takes back a drag that is under way.
    void cancel();
    [[nodiscard]] Gizmo gizmo() const;

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    bool mousePress(const QMouseEvent& event, const Projection& view) override;
    bool mouseMove(const QMouseEvent& event, const Projection& view) override;
    void mouseRelease(const QMouseEvent& event, const Projection& view) override;
    void mouseLeave() override;
    bool contextMenu(const QMouseEvent& event, const Projection& view) override;
    /// Claims every key during a drag, so that nothing is undone, saved or deleted in the middle of it.
    [[nodiscard]] bool claimsKey(const QKeyEvent& event) const override;
    bool keyPress(const QKeyEvent& event) override;
    void focusLost() override { cancel(); }
    [[nodiscard]] std::optional<Box> focusBox() const override;

signals:
    /// The user has asked for the context menu. `ground` is where the pointer meets the level.
    void menuRequested(QPoint globalPosition, std::optional<waygate::Vec3> ground);

private:
    struct Press {
        QPointF pixel;
        Qt::KeyboardModifiers modifiers;
        std::optional<GizmoHandle> handle; ///< absent: a drag is a rubber band
        std::optional<Piece> lead;         ///< the point that was pressed, rather than a handle
        bool selected = false;             ///< the press itself has dealt with the selection
        bool moved = false;
    };

    [[nodiscard]] std::vector<const PlacedPiece*> under(QPointF pixel) const;
    [[nodiscard]] const std::vector<PlacedPiece>& held() const {
        return pending_.empty() ? authoring_.selectedPieces() : pending_;
    }
    void beginDrag(const Projection& view);
    void dragTo(const QMouseEvent& event);
    void click(const Press& press);
    void endPress();

    Authoring& authoring_;
    Viewport& viewport_;
    std::optional<Press> press_;
    std::optional<GizmoHandle> hot_;
    std::optional<GizmoDrag> drag_;
    std::optional<Transaction> transaction_;
    std::vector<PlacedPiece> pending_; ///< a crowd that is dragged only in outline, and put down on release
    std::set<Piece> selectionBeforeDrag_;
    QPointF pointer_;
    std::optional<QPointF> lastClick_;
};

} // namespace waygate
