#pragma once

#include "editor/viewport/scene/culling.h"

#include <QByteArray>

#include <span>

namespace waygate {

// A scene's parts as the rows of floats that the shaders read, named here as they are there.

/// The triangles of a form that spans -1 to 1: vertexPosition 3, vertexNormal 3, cap 1.
QByteArray formVertices(ShapeForm form);
/// A row for each shape: center 3, size 3, tint 4, yawAndFinish 2.
QByteArray shapeInstances(std::span<const SceneShape* const> shapes);
/// A square, 0 to 1 along it and -1 to 1 across: vertexPosition 3.
QByteArray stripVertices();
/// A row for each line: start 3, end 3, tint 4, widthAndDash 2.
QByteArray lineInstances(std::span<const SceneLine> lines);
/// A row for each instance: axisX 3, axisY 3, axisZ 3, origin 3, tint 4, heights 2.
QByteArray meshInstances(std::span<const PlacedMesh> instances);
/// Two triangles for each tile: vertexPosition 3, tint 4.
QByteArray tileVertices(std::span<const std::shared_ptr<const std::vector<SceneTile>>> maps);
/// One triangle over the whole picture: vertexPosition 3.
QByteArray skyVertices();

} // namespace waygate
