#include "editor/ui/shell/file_opener.h"

#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/ui/context/editor_context.h"
#include "editor/ui/shell/project_commands.h"

#include <QDir>
#include <QSettings>

namespace waygate {
namespace {

constexpr int mostRecentPaths = 10;
constexpr auto recentKey = "recent";

/// The project that a folder is, or that one of its own files belongs to; otherwise empty.
QString owningProjectOf(const QFileInfo& file) {
    QDir folder = file.isDir() ? QDir(file.filePath()) : file.dir();
    if (!file.isDir() && file.suffix() != "yaml") {
        return {};
    }
    if (!file.isDir() && (folder.dirName() == "levels" || folder.dirName() == "scenarios")) {
        folder.cdUp();
    }
    return folder.exists(projectFileName) ? folder.canonicalPath() : QString();
}

} // namespace

FileOpener::FileOpener(EditorContext& context, ProjectCommands& projectCommands)
    : context_(context), projectCommands_(projectCommands) {
    connect(&context, &EditorContext::documentChanged, this, [this] {
        if (context_.document() != nullptr) {
            remember(fromPath(context_.document()->folder()));
        }
    });
}

void FileOpener::addKind(Wants wants, Open open) {
    kinds_.emplace_back(std::move(wants), std::move(open));
}

void FileOpener::open(const QStringList& paths) {
    QString project;
    QStringList others;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = owningProjectOf(file);
        if (!file.exists()) {
            emit context_.failed(tr("%1 does not exist.").arg(QDir::toNativeSeparators(path)));
            continue;
        }
        if (!folder.isEmpty()) {
            project = folder;
        }
        if (folder.isEmpty() || std::ranges::any_of(kinds_, [&](const auto& kind) { return kind.first(path); })) {
            others << file.absoluteFilePath();
        }
    }
    const Document* current = context_.document();
    if (project.isEmpty() || (current != nullptr && QFileInfo(fromPath(current->folder())) == QFileInfo(project))) {
        openOthers(others);
    } else {
        projectCommands_.open(project, [this, others] { openOthers(others); });
    }
}

void FileOpener::openOthers(QStringList paths) {
    std::ranges::for_each(paths, [this](const QString& path) { remember(path); });
    for (const auto& [wants, openKind] : kinds_) {
        QStringList wanted;
        std::ranges::copy_if(paths, std::back_inserter(wanted), wants);
        paths.removeIf([&](const QString& path) { return wanted.contains(path); });
        if (!wanted.isEmpty()) {
            openKind(wanted);
        }
    }
    if (!paths.isEmpty() && fallback_) {
        fallback_(paths);
    } else if (!paths.isEmpty()) {
        emit context_.failed(tr("%1 is neither a project nor a trace.").arg(QDir::toNativeSeparators(paths.front())));
    }
}

QStringList FileOpener::recentPaths() {
    return QSettings().value(recentKey).toStringList();
}

void FileOpener::remember(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    QStringList paths = recentPaths();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue(recentKey, paths.mid(0, mostRecentPaths));
    emit recentPathsChanged();
}

void FileOpener::forgetAll() {
    QSettings().remove(recentKey);
    emit recentPathsChanged();
}

} // namespace waygate
