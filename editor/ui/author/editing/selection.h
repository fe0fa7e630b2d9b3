#pragma once

#include "editor/document/placing/pieces.h"

namespace waygate {

/// The key that an object has after the renames.
ObjectKey keyAfter(const Changes& changes, ObjectKey key);

/// What is selected in the viewport, the outliner and the table alike.
class Selection : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const std::set<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    [[nodiscard]] bool contains(const Piece& piece) const { return pieces_.contains(piece); }
    /// The objects of which any piece is selected, sorted.
    [[nodiscard]] std::vector<ObjectKey> keys() const;
    /// The selected object's key; null unless exactly one object is selected.
    [[nodiscard]] const ObjectKey* onlyKey() const;

    void set(std::set<Piece> pieces);
    void setObjects(std::span<const ObjectKey> keys);
    void toggle(const Piece& piece);

    /// Follows renames, and drops what has gone.
    void follow(const Project& project, const Changes& changes);

signals:
    void changed();

private:
    std::set<Piece> pieces_;
};

} // namespace waygate
