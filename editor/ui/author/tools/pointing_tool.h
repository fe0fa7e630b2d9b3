#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/tools/prompt.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// A tool that takes the viewport's clicks on the level's surfaces, until Esc or another tool ends it.
class PointingTool : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    PointingTool(Authoring& authoring, Viewport& viewport, const QString& promptName);

    [[nodiscard]] bool isActive() const { return active_; }
    void setActive(bool active);

    bool mousePress(const QMouseEvent& event, const Projection& view) override;
    bool mouseMove(const QMouseEvent& event, const Projection& view) override;
    void mouseLeave() override;
    bool contextMenu(const QMouseEvent& event, const Projection& view) override;
    bool keyPress(const QKeyEvent& event) override;

signals:
    void activeChanged();

protected:
    [[nodiscard]] Authoring& authoring() const { return authoring_; }
    /// The surface under the pointer.
    [[nodiscard]] const std::optional<RayHit>& pointed() const { return pointed_; }

    [[nodiscard]] virtual QString instruction() const = 0;
    virtual void click(const RayHit& hit) = 0;
    /// The tool has begun or ended.
    virtual void reset() {}

private:
    void point(QPointF pixel);
    void clickAt(QPointF pixel);

    Authoring& authoring_;
    Viewport& viewport_;
    Prompt prompt_;
    std::optional<RayHit> pointed_;
    bool active_ = false;
};

} // namespace waygate
