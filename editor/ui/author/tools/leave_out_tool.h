#pragma once

#include "editor/ui/author/tools/pointing_tool.h"

namespace waygate {

/// Adds the name of the clicked object of a mesh file to its geometry's `ignore`.
class LeaveOutTool : public PointingTool {
    Q_OBJECT
public:
    LeaveOutTool(Authoring& authoring, Viewport& viewport) : PointingTool(authoring, viewport, "leaveOutPrompt") {}

    /// The text of the card; empty while the pointer is on nothing.
    [[nodiscard]] QString words() const;

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;

private:
    [[nodiscard]] QString instruction() const override;
    void click(const RayHit& hit) override;
    /// Null for a box or a landscape.
    [[nodiscard]] const GeometryFile* meshFileOf(const RayHit& hit) const;
    /// Empty unless the hit is on a named object of a mesh file.
    [[nodiscard]] std::string nameOf(const RayHit& hit) const;
};

} // namespace waygate
