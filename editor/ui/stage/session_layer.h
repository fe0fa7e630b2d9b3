#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>

namespace waygate {

/// The session at the playhead, as the watched player's client has it.
class SessionLayer : public ViewportLayer {
    Q_DECLARE_TR_FUNCTIONS(SessionLayer)
public:
    SessionLayer(EditorContext& context, Viewport& viewport) : context_(context), viewport_(viewport) {}

    void setShowsInsets(bool shows) { showsInsets_ = shows; }
    /// Where the player's screen was last painted; empty if it was not.
    [[nodiscard]] QRectF screenRect() const { return screenRect_; }

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;
    [[nodiscard]] std::optional<Box> focusBox() const override;

private:
    [[nodiscard]] std::optional<PlayerState> watchedState() const;
    [[nodiscard]] CharacterConstants character() const;
    void addPlayer(Scene& scene) const;
    void addOthers(Scene& scene) const;
    void addTrail(Scene& scene) const;
    void addTeleport(Scene& scene) const;
    void addReborn(Scene& scene) const;
    void addGhost(Scene& scene, const Pose& pose, const QString& name, const QColor& color, const QString& icon) const;
    const QImage& worldAsSeen(QSizeF size);

    EditorContext& context_;
    Viewport& viewport_;
    std::optional<PlayerState> state_;
    Scene seenScene_; ///< what the game would draw: no rays, trails or volumes
    QImage seenImage_;
    QSizeF seenSize_;
    bool seenIsStale_ = true;
    QElapsedTimer seenClock_;
    QRectF screenRect_;
    bool showsInsets_ = true;
};

} // namespace waygate
