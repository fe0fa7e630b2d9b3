#pragma once

#include "editor/project/object_kinds.h"
#include "editor/ui/context/editor_context.h"
#include "editor/viewport/viewport_layer.h"

#include <QCoreApplication>

namespace waygate {

enum class LevelPart { Targets, Cells, Labels };

/// Something that the View menu can hide.
using Hideable = std::variant<ObjectKind, LevelPart>;

/// The context's level: its geometry, nodes, areas and volumes.
class LevelLayer : public ViewportLayer {
    Q_DECLARE_TR_FUNCTIONS(LevelLayer)
public:
    explicit LevelLayer(EditorContext& context) : context_(context) {}

    [[nodiscard]] bool shows(Hideable part) const { return !hidden_.contains(part); }
    void setShown(Hideable part, bool shown);
    void invalidate() { built_.reset(); }

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    [[nodiscard]] std::optional<Box> focusBox() const override;
    [[nodiscard]] std::optional<Vec3> surfaceOn(const ViewRay& ray) const override;

private:
    [[nodiscard]] Scene build(const Level& level) const;
    void addNodes(Scene& scene, const Level& level) const;

    EditorContext& context_;
    std::set<Hideable> hidden_;
    std::optional<Scene> built_; ///< playing a session asks for the scene on every frame
};

} // namespace waygate
