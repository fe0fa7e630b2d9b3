#include "editor/world/meshes/fbx_process.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace waygate {

Result<std::string> askFbxReader(std::string_view request, std::chrono::milliseconds timeLimit) {
    // Tests and benchmarks are built into a folder of their own.
    const QString folder = QCoreApplication::applicationDirPath();
    const QString found = QStandardPaths::findExecutable("waygate-fbx", {folder, folder + "/../bin"});
    const QString program = found.isEmpty() ? folder + "/waygate-fbx" : found;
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
    if (!reader.waitForFinished(static_cast<int>(timeLimit.count()))) {
        reader.kill();
        reader.waitForFinished();
    }
    std::string answer = reader.readAllStandardOutput().toStdString();
    if (!answer.ends_with(fbxAnswerEnd)) {
        return Error{
            Text("world.mesh_fatal", "The mesh is damaged: its reader crashed or hung on it. Export it again.")};
    }
    answer.resize(answer.size() - fbxAnswerEnd.size());
    return answer;
}

} // namespace waygate
