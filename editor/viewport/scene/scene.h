#pragma once

#include "editor/world/meshes/transform.h"

#include <QColor>
#include <QIcon>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace waygate {

class Scenery;

/// The forms of a shape. Each fills the shape's box, and stands upright.
enum class ShapeForm { Box, Capsule, Cylinder, Cone };

/// The shaders know these by number.
enum class Finish {
    Solid,  ///< lit and opaque
    Ground, ///< lit, gridded, and greyed where its cell is not loaded
    Glass,  ///< as see-through as its colour's alpha
    Water,  ///< only the top of its box is drawn
    Hazard  ///< see-through, with warning stripes
};

struct SceneShape {
    Box box;
    QColor color;
    Finish finish = Finish::Solid;
    ShapeForm form = ShapeForm::Box;

    bool operator==(const SceneShape&) const = default;
};

/// A mesh file or a landscape. Keep the pointer from one scene to the next, or it is uploaded again.
struct SceneModel {
    std::shared_ptr<const Scenery> scenery;
    QColor color; ///< invalid: by height and slope
    Transform placement;
    std::vector<std::size_t> skippedInstances; ///< into GeometryFile::instances

    bool operator==(const SceneModel&) const = default;
};

/// What lies behind something else shows faintly.
struct SceneLine {
    Vec3 from;
    Vec3 to;
    QColor color;
    double widthPx = 1.5;
    bool dashed = false;
    double ownerRadiusCm = 0; ///< of the thing that it outlines, if it may be dropped from a far crowd

    bool operator==(const SceneLine&) const = default;
};

/// A square of a map that is painted on the ground.
struct SceneTile {
    Vec3 center;
    double sizeCm = 100;
    QRgb color = 0; ///< with alpha
    Vec3 normal{0, 0, 1};
};

/// A pill above a point, with a stem down to it. Where labels overlap, those of lower priority lose their text.
struct SceneLabel {
    Vec3 position;
    QString text;
    QColor color;
    QIcon icon;
    int priority = 0;
};

/// Which cells of a streamed level have their ground.
struct LoadedCells {
    double sizeCm = 0;
    std::vector<QPoint> cells;

    bool operator==(const LoadedCells&) const = default;
};

/// Everything in one picture, as plain values.
struct Scene {
    std::vector<SceneModel> models;
    std::vector<SceneShape> shapes;
    std::vector<SceneLine> lines;
    std::vector<SceneLabel> labels;
    std::vector<std::shared_ptr<const std::vector<SceneTile>>> tiles; ///< uploaded again only when a pointer changes
    std::optional<LoadedCells> loadedCells;                           ///< absent: all ground is there
    double cellGridCm = 0;                                            ///< the cells' borders are drawn on the ground
    std::optional<double> shoreZCm;                                   ///< terrain is sand up to a little above this

    /// Whether all but the labels, which are painted on top, are equal.
    [[nodiscard]] bool rendersLike(const Scene& other) const;

    void addOutline(const Box& box, const QColor& color, double widthPx = 1.5, bool dashed = false);
    void addArrow(Vec3 from, Vec3 to, const QColor& color, double widthPx = 2);
    /// Adds an arrow that rises between its ends like a throw.
    void addArc(Vec3 from, Vec3 to, const QColor& color, double widthPx = 2, bool dashed = false);
    /// Adds a horizontal circle.
    void addRing(Vec3 center, double radiusCm, const QColor& color, double widthPx = 2);
    /// Adds a character, with a visor on the side that it faces. It is see-through if its colour is.
    void addCharacter(const Pose& pose, double radiusCm, double halfHeightCm, const QColor& color);
};

} // namespace waygate
