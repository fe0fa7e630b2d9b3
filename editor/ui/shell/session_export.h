#pragma once

#include "editor/base/output_file.h"
#include "editor/ui/context/editor_context.h"

#include <QWidget>

namespace waygate {

/// Asks where to save. Empty if the user cancels.
QString askForFileToWrite(QWidget& window, const QString& title, const QString& name, const QString& filter);

/// A guard that protects the open project, for a file that the user chose in a dialog which asks before it replaces.
OutputGuard guardForChosenFile(const EditorContext& context);

/// Writes something made of the context's session, in the background, and says how that went.
void exportSession(EditorContext& context, const QString& file, const OutputKind& kind,
                   std::function<std::string(const Session&)> content);

} // namespace waygate
