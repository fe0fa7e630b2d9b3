#pragma once

#include "editor/ui/author/editing/authoring.h"

class QAction;

namespace waygate {

/// The commands on the selection and on levels, as actions that are enabled when they apply.
class ObjectCommands : public QObject {
    Q_OBJECT
public:
    explicit ObjectCommands(Authoring& authoring);

    /// The actions of the Edit menu and the context menu. Their keys work only in the widgets that they are added to,
    /// since other panels have their own use for Delete and Ctrl+C.
    [[nodiscard]] const QList<QAction*>& selectionActions() const { return selectionActions_; }
    /// The actions that try a node, show its target, and add a way back.
    [[nodiscard]] const QList<QAction*>& nodeActions() const { return nodeActions_; }
    [[nodiscard]] QAction* newLevel() const { return newLevel_; }
    [[nodiscard]] QAction* newActor() const { return newActor_; }

    /// Pastes the clipboard's objects. With `ground`, they stand there.
    void paste(std::optional<Vec3> ground = {});

signals:
    void renameRequested();
    /// The clipboard holds actors that were copied in Unreal.
    void unrealPasteRequested();

private:
    QAction* add(const QString& name, const QString& icon, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run, const std::function<bool()>& applies);
    void enable();
    void copy() const;
    void copyActors() const;
    void selectAll();
    void addNewLevel();
    void addNewActor();

    Authoring& authoring_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    QList<QAction*> selectionActions_;
    QList<QAction*> nodeActions_;
    QAction* newLevel_;
    QAction* newActor_;
};

} // namespace waygate
