#pragma once

class QMainWindow;

namespace waygate {

/// The mouse's gestures, and every shortcut that the menus have now.
void showControls(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace waygate
