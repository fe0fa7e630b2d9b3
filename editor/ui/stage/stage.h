#pragma once

#include "editor/ui/stage/level_layer.h"
#include "editor/ui/stage/session_layer.h"

#include <map>

class QAction;

namespace waygate {

/// Puts the context's level and session in the viewport, keeps a camera for each level, and follows the player.
class Stage : public QObject {
    Q_OBJECT
public:
    Stage(EditorContext& context, Viewport& viewport);
    ~Stage() override;

    [[nodiscard]] const LevelLayer& levelLayer() const { return levelLayer_; }
    [[nodiscard]] const SessionLayer& sessionLayer() const { return sessionLayer_; }

    /// The actions that frame, look from above and follow the player.
    [[nodiscard]] const QList<QAction*>& cameraActions() const { return cameraActions_; }
    /// The switches for what is drawn.
    [[nodiscard]] const QList<QAction*>& showActions() const { return showActions_; }

    /// The action that ends a cancelled loading of the geometry.
    [[nodiscard]] QAction* loadAgainAction() const { return loadAgain_; }
    void setHiddenObjects(std::set<ObjectKey> keys);

    /// Moves the camera close to the watched player, that far round from straight behind, and keeps it with them.
    void followPlayer(double asideDeg);

private:
    void addActions();
    void redrawLevel();
    void switchLevel();
    void showMoment();

    EditorContext& context_;
    Viewport& viewport_;
    LevelLayer levelLayer_;
    SessionLayer sessionLayer_;
    std::map<std::string, Camera> cameras_; ///< by level, as the user left them
    std::string cameraLevel_;               ///< empty while the camera is the player's, or has not been placed
    std::optional<double> closingInDeg_;    ///< set while the camera has yet to go to the player
    QAction* follow_ = nullptr;
    QAction* loadAgain_ = nullptr;
    QList<QAction*> cameraActions_;
    QList<QAction*> showActions_;
};

} // namespace waygate
