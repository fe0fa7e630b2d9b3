#include "editor/learn/script_process.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace waygate {
namespace {

constexpr int cancelPollMs = 50;

Error nodeIsMissing() {
    return {Text("learn.no_node", "Reading TypeScript needs Node.js and the TypeScript compiler. On Debian or Ubuntu: "
                                  "sudo apt install nodejs node-typescript. On Windows, install Node.js; the compiler "
                                  "comes with Waygate. Elsewhere, install Node.js, run "
                                  "npm install -g typescript@4.8, and set NODE_PATH to what npm root -g prints.")};
}

QString installedFile(const char* name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/waygate/learn/" + name);
}

/// A compiler on the user's own NODE_PATH comes first, and then that of the Windows packages. Only Debian's Node looks
/// in Debian's folder unasked.
QProcessEnvironment nodeEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList folders = environment.value("NODE_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << installedFile("compiler") << "/usr/share/nodejs";
    environment.insert("NODE_PATH", folders.join(QDir::listSeparator()));
    return environment;
}

} // namespace

Result<std::string> runLearnScript(const std::string& request, const JobControl& control) {
    const QString script = installedFile("main.js");
    if (!QFileInfo::exists(script)) {
        return Error{Text("learn.no_script", "This part of Waygate is missing. Install Waygate again, or build it with "
                                             "nodejs and node-typescript installed."),
                     script.toStdString()};
    }
    QString program = QStandardPaths::findExecutable("node");
    program = program.isEmpty() ? QStandardPaths::findExecutable("nodejs") : program;
    QProcess node;
    node.setProcessEnvironment(nodeEnvironment());
    // A young generation that holds a whole file's syntax tree lets the tree die there, which is cheap.
    node.start(program, {"--max-semi-space-size=64", "--max-old-space-size=4096", script});
    if (program.isEmpty() || !node.waitForStarted()) {
        return nodeIsMissing();
    }
    node.write(request.data(), std::ssize(request));
    node.closeWriteChannel();

    std::string answer;
    for (bool running = true; running;) {
        running = !node.waitForFinished(cancelPollMs) && node.state() != QProcess::NotRunning;
        if (control.isCancelled()) {
            node.kill();
            node.waitForFinished();
            return Error{Text("learn.cancelled", "Reading the source was cancelled.")};
        }
        while (node.canReadLine()) {
            const QByteArray line = node.readLine();
            if (line.startsWith('{')) {
                answer = line.toStdString();
            } else {
                control.report(line.trimmed().toDouble());
            }
        }
    }
    const QByteArray complaint = node.readAllStandardError();
    if (complaint.contains("Cannot find module 'typescript'")) {
        return nodeIsMissing();
    }
    if (answer.empty()) {
        return Error{Text("learn.script_failed", "Node stopped before the source was read: {cause}")
                         .with("cause", complaint.simplified().left(600).toStdString())};
    }
    return answer;
}

} // namespace waygate
