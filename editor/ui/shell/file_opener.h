#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

namespace waygate {

class EditorContext;
class ProjectCommands;

/// Sends each path to whoever opens its kind, and keeps the list of recent ones.
class FileOpener : public QObject {
    Q_OBJECT
public:
    using Wants = std::function<bool(const QString& path)>;
    using Open = std::function<void(const QStringList& paths)>;

    FileOpener(EditorContext& context, ProjectCommands& projectCommands);

    /// Kinds are asked in the order in which they were added, after projects.
    void addKind(Wants wants, Open open);
    /// Gets what nobody wants: logs come under any name, and in folders and archives.
    void setFallback(Open open) { fallback_ = std::move(open); }

    /// A project among the paths is opened first.
    void open(const QStringList& paths);

    /// Newest first.
    [[nodiscard]] static QStringList recentPaths();
    void remember(const QString& path);
    void forgetAll();

signals:
    void recentPathsChanged();

private:
    void openOthers(QStringList paths);

    EditorContext& context_;
    ProjectCommands& projectCommands_;
    std::vector<std::pair<Wants, Open>> kinds_;
    Open fallback_;
};

} // namespace waygate
