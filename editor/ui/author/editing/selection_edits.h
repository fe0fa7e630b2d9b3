#pragma once

#include "editor/document/edits.h"
#include "editor/ui/author/editing/authoring.h"

namespace waygate {

// The commands that act on the selection. Each is one undo step, and needs an open project.

/// Deletes the selection. A target deletes its node, a LookAt marker only itself, and a born point nothing.
/// Asks first if other things refer to the objects, and would go too.
void deleteSelection(Authoring& authoring, References references = References::Drop);

/// Selects the copies. A copied node keeps its destination, which may have been hard to find.
void duplicateSelection(Authoring& authoring, Vec3 offsetCm);

/// Adds the objects of copyText() to the level in the viewport, and selects them. With `ground`, they stand there.
void pasteObjects(Authoring& authoring, const QString& text, std::optional<Vec3> ground = {});

void dropSelection(Authoring& authoring);

/// Moves a target of the level in the viewport to the nearest good spot.
void moveToGoodSpot(Authoring& authoring, PlacedPiece target);

/// Adds a node at the selected node's target that leads back.
void addWayBack(Authoring& authoring);

/// Sets a target, LookAt or born point to a position in the level in the viewport.
Status putPoint(Authoring& authoring, const Piece& piece, Vec3 position, std::string_view mergeKey = {});

} // namespace waygate
