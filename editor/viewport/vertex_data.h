#pragma once

#include "editor/viewport/scene.h"

#include <QByteArray>

#include <span>

namespace waygate {

// A scene's parts as the rows of floats that the shaders read, named here as they are there.

/// vertexPosition 3, vertexNormal 3, cap 1: the triangles of a form that spans -1 to 1.
QByteArray formVertices(ShapeForm form);
/// center 3, size 3, tint 4, yawAndFinish 2
QByteArray shapeInstances(std::span<const SceneShape* const> shapes);
/// vertexPosition 3: a square, 0 to 1 along it and -1 to 1 across.
QByteArray stripVertices();
/// start 3, end 3, tint 4, widthAndDash 2
QByteArray lineInstances(std::span<const SceneLine> lines);
/// vertexPosition 3, vertexNormal 3
QByteArray meshVertices(const TriangleMesh& mesh);
/// vertexPosition 3, tint 4
QByteArray tileVertices(std::span<const std::shared_ptr<const std::vector<SceneTile>>> maps);
/// vertexPosition 3: one triangle over the whole picture.
QByteArray skyVertices();

} // namespace waygate
