#pragma once

class QWidget;

namespace waygate {

/// The window has shortcuts on bare keys, such as Space, Home and the digits. This leaves such a key to the focused
/// widget where that needs it: to press a button, tick an item, go to the top of a list or type into a cell.
void guardFocusedKeys(QWidget& window);

} // namespace waygate
