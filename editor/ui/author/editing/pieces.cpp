#include "editor/ui/author/editing/pieces.h"

namespace waygate {
namespace {

PlacedPiece pieceOf(Piece piece, PieceForm form, const Box& box) {
    return {std::move(piece), form, box, Bounds::of(box)};
}

PlacedPiece geometryPiece(const Level& level, std::size_t index, const CollisionWorld* world) {
    const Geometry& geometry = level.geometry[index];
    const Piece piece{{level.id, ObjectKind::Geometry, geometry.id}};
    if (geometry.box) {
        return pieceOf(piece, PieceForm::Block, *geometry.box);
    }
    PlacedPiece placed = pieceOf(piece, PieceForm::Mesh, {geometry.position, {}, geometry.yawDeg});
    if (world != nullptr && index < world->meshes().size() && !world->meshes()[index].bounds.empty()) {
        placed.bounds = world->meshes()[index].bounds;
    }
    return placed;
}

void place(Geometry& geometry, const PlacedPiece& placed) {
    if (geometry.box) {
        geometry.box = placed.box;
    } else {
        geometry.position = placed.box.center;
        geometry.yawDeg = placed.box.yawDeg;
    }
}

void place(Node& node, const PlacedPiece& placed) {
    if (placed.piece.part == Part::Body) {
        node.position = placed.box.center;
    } else if (node.target) {
        node.target->position = placed.box.center;
        node.target->yawDeg = placed.box.yawDeg;
    }
}

void place(RebornArea& area, const PlacedPiece& placed) {
    if (placed.piece.part == Part::LookAt) {
        area.lookAt = placed.box.center;
    } else {
        area.box = placed.box;
        area.lookAt = placed.lookAt;
    }
}

void place(KillVolume& volume, const PlacedPiece& placed) {
    volume.box = placed.box;
}

void place(Actor& /*actor*/, const PlacedPiece& /*placed*/) {}

Status putPiece(Document& document, const PlacedPiece& placed) {
    const ObjectKey& key = placed.piece.key;
    if (placed.piece.part == Part::Born) {
        return document.set(key, "born", placed.box.center);
    }
    std::optional<LevelObject> object = findObject(document.project(), key);
    if (!object) {
        return Done{};
    }
    std::visit([&](auto& one) { place(one, placed); }, *object);
    return document.put(key.level, std::move(*object));
}

} // namespace

std::vector<PlacedPiece> piecesIn(const Project& project, const Level& level, const CollisionWorld* world) {
    const CharacterConstants& character = project.constants.character;
    const Vec3 capsule = Vec3{character.capsuleRadiusCm, character.capsuleRadiusCm, character.capsuleHalfHeightCm} * 2;
    constexpr Vec3 marker{60, 60, 60};
    std::vector<PlacedPiece> pieces;
    pieces.reserve(level.geometry.size() + 2 * (level.nodes.size() + level.rebornAreas.size()));
    for (std::size_t index = 0; index < level.geometry.size(); ++index) {
        pieces.push_back(geometryPiece(level, index, world));
    }
    pieces.push_back(pieceOf({{level.id}, Part::Born}, PieceForm::Footing, {level.born, marker}));
    for (const Node& node : level.nodes) {
        pieces.push_back(
            pieceOf({{level.id, ObjectKind::Node, node.id}}, PieceForm::Standing, {node.position, capsule}));
    }
    for (const Level& home : project.levels) {
        for (const Node& node : home.nodes) {
            if (node.target && targetLevelOf(home.id, node) == level.id) {
                pieces.push_back(pieceOf({{home.id, ObjectKind::Node, node.id}, Part::Target}, PieceForm::Standing,
                                         {node.target->position, capsule, node.target->yawDeg}));
            }
        }
    }
    for (const RebornArea& area : level.rebornAreas) {
        const ObjectKey key{level.id, ObjectKind::RebornArea, area.id};
        pieces.push_back(pieceOf({key}, PieceForm::Volume, area.box));
        pieces.back().lookAt = area.lookAt;
        if (area.lookAt) {
            pieces.push_back(pieceOf({key, Part::LookAt}, PieceForm::Marker, {*area.lookAt, marker}));
        }
    }
    for (const KillVolume& volume : level.killVolumes) {
        pieces.push_back(pieceOf({{level.id, ObjectKind::KillVolume, volume.id}}, PieceForm::Volume, volume.box));
    }
    return pieces;
}

const std::string& targetLevelOf(const std::string& ownLevel, const Node& node) {
    return node.target->level.empty() ? ownLevel : node.target->level;
}

const Node* nodeAt(const Project& project, const ObjectKey& key) {
    return key.kind == ObjectKind::Node ? static_cast<const Node*>(objectAt(project, key)) : nullptr;
}

std::string levelOf(const Project& project, const Piece& piece) {
    const Node* node = piece.part == Part::Target ? nodeAt(project, piece.key) : nullptr;
    return node != nullptr && node->target ? targetLevelOf(piece.key.level, *node) : piece.key.level;
}

Status putPieces(Document& document, const Message& label, std::span<const PlacedPiece> pieces) {
    return document.edit(label, [&]() -> Status {
        for (const PlacedPiece& placed : pieces) {
            if (Status status = putPiece(document, placed); !status) {
                return status;
            }
        }
        return Done{};
    });
}

Box boxAround(std::span<const PlacedPiece> pieces) {
    Bounds bounds;
    for (const PlacedPiece& placed : pieces) {
        bounds.add(placed.bounds);
    }
    return bounds.empty() ? Box() : Box{bounds.center(), bounds.size()};
}

} // namespace waygate
