#pragma once

#include "editor/project/level_objects.h"
#include "editor/ui/stage/scenery_keeper.h"
#include "editor/viewport/viewport_layer.h"

#include <QCoreApplication>

#include <set>

namespace waygate {

enum class LevelPart { Targets, Cells, Labels };

/// Something that the View menu can hide.
using Hideable = std::variant<ObjectKind, LevelPart>;

/// The context's level: its geometry, nodes, areas and volumes.
class LevelLayer : public ViewportLayer {
    Q_DECLARE_TR_FUNCTIONS(LevelLayer)
public:
    explicit LevelLayer(EditorContext& context) : context_(context), scenery_(context) {}

    [[nodiscard]] bool shows(Hideable part) const { return !hidden_.contains(part); }
    void setShown(Hideable part, bool shown);
    /// The objects that the user has hidden one by one. A session shows them all the same.
    void setHiddenObjects(std::set<ObjectKey> keys);
    [[nodiscard]] const SceneryKeeper& scenery() const { return scenery_; }
    void invalidate() { built_.reset(); }

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    [[nodiscard]] std::optional<Box> focusBox() const override;
    [[nodiscard]] std::optional<Vec3> surfaceOn(const ViewRay& ray) const override;

private:
    [[nodiscard]] Scene build(const Level& level) const;
    [[nodiscard]] bool isHidden(ObjectKind kind, const std::string& id) const;
    void addNodes(Scene& scene, const Level& level) const;
    void addGeometries(Scene& scene, const Level& level) const;
    void addKillVolumes(Scene& scene, const Level& level) const;
    void addAreas(Scene& scene, const Level& level) const;
    /// What the picture lacks, and why; empty if it lacks nothing.
    [[nodiscard]] std::pair<QString, QColor> notice() const;

    EditorContext& context_;
    SceneryKeeper scenery_;
    std::set<Hideable> hidden_;
    std::set<ObjectKey> hiddenObjects_;
    std::optional<Scene> built_; ///< playing a session asks for the scene on every frame
};

} // namespace waygate
