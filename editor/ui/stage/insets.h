#pragma once

#include "editor/session/replay/player_state.h"
#include "editor/viewport/scene/camera.h"

#include <QImage>

class QPainter;

namespace waygate {

/// Whether nothing of the world reaches the player's screen.
bool hidesWorld(const PlayerState& state);

/// Paints the player's screen in its real layer order, and a caption that lists the layers. `world` may be null.
void paintPlayerScreen(QPainter& painter, const QRectF& screen, const PlayerState& state, const QImage& world,
                       const QString& playerName);

/// Paints the streaming cells, if there are any, as the top view has them.
void paintCellMap(QPainter& painter, const QRectF& map, const PlayerState& state, const QColor& playerColor);

/// Cards in the upper left corner: what the runtime is doing, and the stack of reborn areas.
void paintStatus(QPainter& painter, const Projection& view, const PlayerState& state);

} // namespace waygate
