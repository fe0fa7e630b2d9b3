#pragma once

#include "editor/document/document.h"
#include "editor/world/collision_world.h"

namespace waygate {

enum class Part { Body, Target, LookAt, Born };

/// What can be selected: an object, or one of the points that belong to it.
struct Piece {
    ObjectKey key;
    Part part = Part::Body;

    auto operator<=>(const Piece&) const = default;
};

enum class PieceForm {
    Standing, ///< a capsule's centre: a node or a target
    Marker,   ///< a point in the air
    Footing,  ///< a point on the ground
    Volume,
    Block,
    Mesh
};

/// A piece as it lies in one level.
struct PlacedPiece {
    Piece piece;
    PieceForm form = PieceForm::Standing;
    Box box;                    ///< around the position that its field holds; a mesh's has no size
    Bounds bounds;              ///< of all that it covers
    std::optional<Vec3> lookAt; ///< of an area, which carries it along

    [[nodiscard]] bool isPoint() const { return form < PieceForm::Volume; }
    [[nodiscard]] bool canTurn() const { return !isPoint() || piece.part == Part::Target; }
    [[nodiscard]] bool canResize() const { return form == PieceForm::Volume || form == PieceForm::Block; }
    /// Where its gizmo stands. A mesh's origin may lie anywhere, so a mesh has it in the middle.
    [[nodiscard]] Vec3 pivot() const { return form == PieceForm::Mesh ? bounds.center() : box.center; }
};

/// The level's pieces, with the targets that other levels' nodes have in it. The geometry comes first, in its order.
std::vector<PlacedPiece> piecesIn(const Project& project, const Level& level, const CollisionWorld* world);

/// The level in which the piece is seen.
std::string levelOf(const Project& project, const Piece& piece);

/// The node must have a target.
const std::string& targetLevelOf(const std::string& ownLevel, const Node& node);

/// Null if the key is not that of an existing node.
const Node* nodeAt(const Project& project, const ObjectKey& key);

/// Writes the pieces' boxes back to their objects, as one undo step.
Status putPieces(Document& document, const Message& label, std::span<const PlacedPiece> pieces);

Box boxAround(std::span<const PlacedPiece> pieces);

} // namespace waygate
