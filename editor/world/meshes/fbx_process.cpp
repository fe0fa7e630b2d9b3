#include "editor/world/meshes/fbx_process.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace waygate {

Result<std::string> askFbxReader(std::string_view request, std::chrono::milliseconds timeLimit) {
    const QString program = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/waygate-fbx");
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(program, {});
    if (!reader.waitForStarted()) {
        return Error{Text("world.no_fbx_reader", "An FBX is read by {program}, which does not start: {cause}")
                         .with("program", program.toStdString())
                         .with("cause", reader.errorString().toStdString())};
    }
    reader.write(std::to_address(request.begin()), std::ssize(request));
    reader.closeWriteChannel();
    const bool finished = reader.waitForFinished(static_cast<int>(timeLimit.count()));
    if (!finished) {
        reader.kill();
        reader.waitForFinished();
    }
    if (!finished || reader.exitStatus() != QProcess::NormalExit || reader.exitCode() != 0) {
        return Error{
            Text("world.mesh_fatal", "The mesh is damaged: its reader crashed or hung on it. Export it again.")};
    }
    return reader.readAllStandardOutput().toStdString();
}

} // namespace waygate
