#include "editor/ui/author/editing/selection.h"

#include "editor/project/object_finder.h"

namespace waygate {
namespace {

bool pieceExists(ObjectFinder& finder, const Piece& piece) {
    const void* object = finder.find(piece.key);
    return object != nullptr &&
           (piece.part == Part::Body || !isAbsent(schemaOf(piece.key.kind).find(fieldKeyOf(piece.part))->get(object)));
}

} // namespace

ObjectKey keyAfter(const Changes& changes, ObjectKey key) {
    for (const auto& [from, to] : changes.renamed) {
        if (key == from) {
            key = to;
        } else if (from.kind == ObjectKind::Level && key.level == from.level) {
            key.level = to.level;
        }
    }
    return key;
}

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
    ObjectFinder finder(project);
    const auto hasGone = [&](const Piece& piece) {
        const bool mayHaveGone = piece.part != Part::Body || changes.reshapedLevels.contains(piece.key.level) ||
                                 changes.wholeLevels.contains(piece.key.level);
        return mayHaveGone && !pieceExists(finder, piece);
    };
    if (changes.renamed.empty()) {
        if (std::erase_if(pieces_, hasGone) > 0) {
            emit changed();
        }
        return;
    }
    std::set<Piece> kept;
    for (const Piece& piece : pieces_) {
        kept.insert({keyAfter(changes, piece.key), piece.part});
    }
    std::erase_if(kept, hasGone);
    set(std::move(kept));
}

} // namespace waygate
