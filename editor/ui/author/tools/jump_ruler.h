#pragma once

#include "editor/ui/author/tools/pointing_tool.h"

namespace waygate {

/// Measures between two clicks, and says whether a running jump gets from the first to the second.
class JumpRuler : public PointingTool {
    Q_OBJECT
public:
    JumpRuler(Authoring& authoring, Viewport& viewport) : PointingTool(authoring, viewport, "rulerPrompt") {}

    /// The text of the card; empty until there are two ends.
    [[nodiscard]] QString words() const;

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;

private:
    [[nodiscard]] QString instruction() const override;
    void click(const RayHit& hit) override;
    void reset() override;
    /// The second click, or until then the pointer.
    [[nodiscard]] std::optional<Vec3> landing() const;

    std::optional<Vec3> from_;
    std::optional<Vec3> to_;
};

} // namespace waygate
