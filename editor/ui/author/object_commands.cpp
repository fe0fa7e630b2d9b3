#include "editor/ui/author/object_commands.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/exchange/actors/actor_export.h"
#include "editor/exchange/actors/t3d.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace waygate {

ObjectCommands::ObjectCommands(Authoring& authoring) : authoring_(authoring) {
    const auto always = [] { return true; };
    const auto any = [this] { return !authoring_.selection().empty(); };
    const auto unlocked = [this, any] { return any() && !authoring_.selectionIsLocked(); };
    const auto one = [this] { return authoring_.selection().onlyKey() != nullptr; };
    const auto copyable = [this, any] {
        return any() && std::ranges::all_of(authoring_.selection().pieces(), [](const Piece& piece) {
                   return piece.key.kind != ObjectKind::Level || piece.part == Part::Born;
               });
    };
    const auto cut = [this] {
        copy();
        deleteSelection(authoring_, References::Keep);
    };
    selectionActions_ = {
        add("cut", "cut", tr("Cu&t"), QKeySequence::Cut, cut, [=] { return copyable() && unlocked(); }),
        add(
            "copy", "copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); }, copyable),
        add(
            "copyAsActors", {}, tr("Copy as Unr&eal Actors"), {}, [this] { copyActors(); }, any),
        add(
            "paste", "paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); }, always),
        add(
            "duplicate", "duplicate", tr("Dup&licate"), Qt::CTRL | Qt::Key_D,
            [this] { duplicateSelection(authoring_, {100, 100, 0}); }, any),
        add(
            "delete", "delete", tr("&Delete"), Qt::Key_Delete, [this] { deleteSelection(authoring_); }, unlocked),
        add(
            "rename", "edit", tr("Re&name"), Qt::Key_F2, [this] { emit renameRequested(); }, one),
        add(
            "drop", "drop", tr("Drop to the &Ground"), Qt::Key_End, [this] { dropSelection(authoring_); }, unlocked),
        add("selectAll", {}, tr("Select &All"), QKeySequence::SelectAll, [this] { selectAll(); }, always)};
    for (QAction* action : std::as_const(selectionActions_)) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }

    const auto only = [this] { return ObjectKey(*authoring_.selection().onlyKey()); };
    const auto hasTarget = [this, one, only] {
        const Node* node = one() ? nodeAt(*authoring_.project(), only()) : nullptr;
        return node != nullptr && node->target;
    };
    const auto canTry = [one, only] {
        return one() && (only().kind == ObjectKind::Node || only().kind == ObjectKind::RebornArea);
    };
    const auto swapEnds = [this, only] {
        authoring_.goTo({only(), authoring_.selection().contains({only(), Part::Target}) ? Part::Body : Part::Target});
    };
    nodeActions_ = {
        add(
            "trySelected", "play", tr("&Try"), Qt::ALT | Qt::Key_T,
            [this, only] { emit authoring_.tryRequested(only()); }, canTry),
        add("otherEnd", "target", tr("Go to the &Other End"), Qt::Key_T, swapEnds, hasTarget),
        add("addWayBack", "undo", tr("Add a &Way Back"), {}, [this] { addWayBack(authoring_); }, hasTarget)};
    newLevel_ = add("newLevel", "add", tr("New &Level"), {}, [this] { addNewLevel(); }, always);
    newActor_ = add("newActor", "actor", tr("New A&ctor for Map Travel"), {}, [this] { addNewActor(); }, always);
    connect(&authoring, &Authoring::viewChanged, this, &ObjectCommands::enable);
    enable();
}

QAction* ObjectCommands::add(const QString& name, const QString& icon, const QString& text, const QKeySequence& key,
                             const std::function<void()>& run, const std::function<bool()>& applies) {
    return conditions_.emplace_back(makeAction(this, name, icon, text, key, run), applies).first;
}

void ObjectCommands::enable() {
    for (const auto& [action, applies] : conditions_) {
        action->setEnabled(authoring_.isEditing() && applies());
    }
}

void ObjectCommands::copy() const {
    QGuiApplication::clipboard()->setText(fromUtf8(copyText(*authoring_.project(), authoring_.selection().keys())));
}

void ObjectCommands::copyActors() const {
    const std::vector<ObjectKey> keys = authoring_.selection().keys();
    if (keys.front().level != keys.back().level) {
        emit authoring_.context().failed(tr("Actors are pasted into one level. Select objects of one level only."));
        return;
    }
    const Level& level = *findById(authoring_.project()->levels, keys.front().level);
    const bool whole = keys.size() == 1 && keys.front().kind == ObjectKind::Level;
    const ExportedActors actors = actorsOf(*authoring_.project(), level, [&](const ObjectKey& key) {
        return whole || std::ranges::binary_search(keys, key);
    });
    QStringList lines{actors.count == 0
                          ? tr("Nothing was copied. Nodes, reborn areas and kill volumes can become actors.")
                          : tr("Actors copied: %1. Press Ctrl+V in Unreal's viewport.").arg(actors.count)};
    std::ranges::transform(actors.notes, std::back_inserter(lines),
                           [](const Message& note) { return toQString(note); });
    if (actors.count > 0) {
        QGuiApplication::clipboard()->setText(fromUtf8(actors.text));
    }
    // The status bar is too easily missed by someone who is about to delete the old actors.
    if (actors.count > 0 && actors.isWhole) {
        emit authoring_.context().noticed(lines.join(' '));
    } else {
        emit authoring_.context().failed(lines.join(' '));
    }
}

void ObjectCommands::paste(std::optional<Vec3> ground) {
    const QString text = QGuiApplication::clipboard()->text();
    if (isT3d(text.toStdString())) {
        emit unrealPasteRequested();
    } else {
        pasteObjects(authoring_, text, ground);
    }
}

void ObjectCommands::selectAll() {
    std::set<Piece> pieces;
    for (const PlacedPiece& placed : authoring_.pieces()) {
        // Not other levels' targets, which would let Delete reach nodes that are out of sight.
        if (placed.piece.key.level == authoring_.level()->id && authoring_.isPickable(placed.piece)) {
            pieces.insert(placed.piece);
        }
    }
    authoring_.selection().set(std::move(pieces));
}

void ObjectCommands::addNewLevel() {
    const ObjectKey key{uniqueLevelId(*authoring_.project(), "level")};
    if (authoring_.accept(addLevel(*authoring_.document(), key.level))) {
        authoring_.selectAndShow({&key, 1});
        emit renameRequested();
    }
}

void ObjectCommands::addNewActor() {
    const Result<ObjectKey> key = addObject(*authoring_.document(), authoring_.level()->id, Actor{"actor"});
    if (authoring_.accept(key)) {
        authoring_.selectAndShow({&*key, 1});
        emit renameRequested();
    }
}

} // namespace waygate
