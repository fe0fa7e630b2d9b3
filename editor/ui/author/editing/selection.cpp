#include "editor/ui/author/editing/selection.h"

namespace waygate {
namespace {

bool pieceExists(const Project& project, const Piece& piece) {
    return piece.part == Part::Body ? objectAt(project, piece.key) != nullptr
                                    : !isAbsent(valueAt(project, piece.key, fieldKeyOf(piece.part)));
}

} // namespace

std::vector<ObjectKey> Selection::keys() const {
    std::vector<ObjectKey> keys;
    for (const Piece& piece : pieces_) {
        if (keys.empty() || keys.back() != piece.key) {
            keys.push_back(piece.key);
        }
    }
    return keys;
}

const ObjectKey* Selection::onlyKey() const {
    return !empty() && pieces_.begin()->key == pieces_.rbegin()->key ? &pieces_.begin()->key : nullptr;
}

void Selection::set(std::set<Piece> pieces) {
    if (pieces != pieces_) {
        pieces_ = std::move(pieces);
        emit changed();
    }
}

void Selection::setObjects(std::span<const ObjectKey> keys) {
    std::set<Piece> pieces;
    for (const ObjectKey& key : keys) {
        pieces.insert({key});
    }
    set(std::move(pieces));
}

void Selection::toggle(const Piece& piece) {
    if (pieces_.erase(piece) == 0) {
        pieces_.insert(piece);
    }
    emit changed();
}

void Selection::follow(const Project& project, const Changes& changes) {
    std::set<Piece> kept;
    for (Piece piece : pieces_) {
        for (const auto& [from, to] : changes.renamed) {
            if (piece.key == from) {
                piece.key = to;
            } else if (from.kind == ObjectKind::Level && piece.key.level == from.level) {
                piece.key.level = to.level;
            }
        }
        const bool mayHaveGone = changes.wholeLevels.contains(piece.key.level) ||
                                 (changes.touches(piece.key) &&
                                  (piece.part != Part::Body || changes.reshapedLevels.contains(piece.key.level)));
        if (!mayHaveGone || pieceExists(project, piece)) {
            kept.insert(kept.end(), std::move(piece));
        }
    }
    set(std::move(kept));
}

} // namespace waygate
