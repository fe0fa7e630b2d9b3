#pragma once

#include "editor/document/placing/new_objects.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/tools/prompt.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// Places a new object, or an existing object's point, where the user clicks.
class PlaceTool : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    PlaceTool(Authoring& authoring, Viewport& viewport);

    void beginPlacing(const Placing& what);
    /// Lets the next click place that point. For a target, the user may change to another level first.
    void beginPicking(const Piece& piece);
    /// Places the object as a click there would.
    void placeAt(const Placing& what, const Footprint& footprint);
    void end();
    [[nodiscard]] const Placing* placing() const { return placing_; }

    void addToScene(Scene& scene) override;
    bool mousePress(const QMouseEvent& event, const Projection& view) override;
    bool mouseMove(const QMouseEvent& event, const Projection& view) override;
    void mouseRelease(const QMouseEvent& event, const Projection& view) override;
    void mouseLeave() override;
    bool contextMenu(const QMouseEvent& event, const Projection& view) override;
    bool keyPress(const QKeyEvent& event) override;

signals:
    void changed();

private:
    [[nodiscard]] bool isActive() const { return placing_ || picking_; }
    void begin(const Placing* what, std::optional<Piece> piece);
    void aim(QPointF pixel, const Projection& view);
    [[nodiscard]] Vec3 pickedPosition() const;
    void pick();
    void confirm(Qt::KeyboardModifiers modifiers);
    void explain();
    void offerLevels();

    Authoring& authoring_;
    Viewport& viewport_;
    Prompt prompt_;
    const Placing* placing_ = nullptr;
    std::optional<Piece> picking_;
    const Placing* resumeWith_ = nullptr; ///< once the target of the node just placed has been picked
    std::string mergeKey_;                ///< joins a node and its target into one undo step
    std::optional<Footprint> footprint_;
    std::optional<QPointF> pressed_;
    std::optional<double> voidZCm_; ///< the height of the ground that the pointer last passed over
};

} // namespace waygate
