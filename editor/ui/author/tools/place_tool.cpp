#include "editor/ui/author/tools/place_tool.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/document/placing/motions.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/author/gizmo/picking.h"
#include "editor/ui/stage/level_scene.h"
#include "editor/ui/theme/icons.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>

namespace waygate {

PlaceTool::PlaceTool(Authoring& authoring, Viewport& viewport)
    : authoring_(authoring), viewport_(viewport), prompt_(viewport, "placePrompt") {
    connect(&authoring, &Authoring::pickRequested, this, &PlaceTool::beginPicking);
    connect(&authoring, &Authoring::gizmoModeChanged, this, &PlaceTool::end);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &PlaceTool::end);
    connect(&authoring.context(), &EditorContext::showsSessionChanged, this, &PlaceTool::end);
    connect(&authoring, &Authoring::edited, this, [this](const Changes& changes) {
        for (const auto& [from, to] : changes.renamed) {
            if (picking_ && picking_->key == from) {
                picking_->key = to;
                explain();
            }
        }
        if (picking_ &&
            (authoring_.project() == nullptr || objectAt(*authoring_.project(), picking_->key) == nullptr)) {
            end();
        }
    });
    connect(&authoring.context(), &EditorContext::levelChanged, this, [this] {
        voidZCm_.reset();
        mouseLeave();
        if (picking_ && picking_->part != Part::Target) {
            end();
        } else if (isActive()) {
            viewport_.setFocus();
        }
    });
}

void PlaceTool::beginPlacing(const Placing& what) {
    begin(&what, std::nullopt);
}

void PlaceTool::beginPicking(const Piece& piece) {
    if (piece.part != Part::Target) {
        authoring_.context().setLevel(piece.key.level);
    }
    begin(nullptr, piece);
}

void PlaceTool::end() {
    if (isActive()) {
        begin(nullptr, std::nullopt);
    }
}

void PlaceTool::begin(const Placing* what, std::optional<Piece> piece) {
    placing_ = what;
    picking_ = std::move(piece);
    resumeWith_ = nullptr;
    mergeKey_.clear();
    footprint_.reset();
    pressed_.reset();
    authoring_.setAim(std::nullopt);
    authoring_.setPlacing(isActive());
    if (isActive()) {
        viewport_.setCursor(Qt::CrossCursor);
        viewport_.setFocus();
        explain();
    } else {
        viewport_.unsetCursor();
        prompt_.hide();
    }
    viewport_.refresh();
    emit changed();
}

void PlaceTool::explain() {
    const auto say = [this](const QString& text) { prompt_.say(Banner::Kind::Info, text); };
    if (placing_ && std::holds_alternative<Node>(placing_->sample)) {
        say(tr("Click where the node stands. Hold Shift to place several."));
    } else if (placing_) {
        say(tr("Click to place it, or drag to draw it. Hold Shift to place several."));
    } else if (picking_->part == Part::Target) {
        say(tr("Click where %1 puts the player.").arg(fromUtf8(picking_->key.id)));
        offerLevels();
    } else if (picking_->part == Part::LookAt) {
        say(tr("Click what a player who is reborn in %1 should face.").arg(fromUtf8(picking_->key.id)));
    } else {
        say(tr("Click where players are born."));
    }
    prompt_.addButton("endPlacing", mergeKey_.empty() ? tr("Cancel (Esc)") : tr("Skip (Esc)"), [this] { end(); });
}

void PlaceTool::offerLevels() {
    if (authoring_.project()->levels.size() < 2) {
        return;
    }
    QPushButton* button = prompt_.addButton("targetLevel", tr("In Another Level") + "    ", [] {});
    button->setMenu(new QMenu(button));
    for (const Level& level : authoring_.project()->levels) {
        button->menu()->addAction(fromUtf8(level.id).replace('&', "&&"), this,
                                  [this, id = level.id] { authoring_.context().setLevel(id); });
    }
}

void PlaceTool::aim(QPointF pixel, const Projection& view) {
    const double stepCm = authoring_.snapping().stepCm();
    if (pressed_ && footprint_ && placing_ && !std::holds_alternative<Node>(placing_->sample)) {
        const bool dragged = footprint_->corner || QLineF(*pressed_, pixel).length() > 6;
        if (const auto corner = groundOn(view.unproject(pixel), nullptr, stepCm, 0, footprint_->ground.z);
            corner && dragged) {
            footprint_->corner = corner->position;
        }
    } else {
        const auto ground = groundOn(view.unproject(pixel), authoring_.shownWorld(), stepCm,
                                     authoring_.project()->constants.character.capsuleRadiusCm,
                                     voidZCm_.value_or(authoring_.level()->born.z));
        footprint_ = ground ? std::optional(Footprint{ground->position, {}, ground->overVoid}) : std::nullopt;
        if (ground && ground->isFloor) {
            voidZCm_ = ground->position.z;
        }
    }
    const bool aimsTarget = footprint_ && picking_ && picking_->part == Part::Target;
    authoring_.setAim(aimsTarget ? std::optional(pickedPosition()) : std::nullopt);
    viewport_.refresh();
}

Vec3 PlaceTool::pickedPosition() const {
    const ObjectShape form = picking_->part == Part::Born ? ObjectShape::Footing : ObjectShape::Standing;
    return inHundredths(raised(footprint_->ground, restingHeightCm(form, authoring_.project()->constants)));
}

void PlaceTool::placeAt(const Placing& what, const Footprint& footprint) {
    Document& document = *authoring_.document();
    const Level& level = *authoring_.level();
    LevelObject object = newObject(what, footprint, document.project().constants);
    setId(object, uniqueId(idOf(object), idsOf(level, kindOf(object))));
    followRenamedReason(document.project(), object);
    const ObjectKey key{level.id, kindOf(object), idOf(object)};
    const std::string mergeKey = "place " + key.level + ' ' + key.id;
    if (!authoring_.accept(document.edit(
            Text("author.place", "Place {id}").with("id", key.id), [&] { return document.put(key.level, object); },
            mergeKey))) {
        return;
    }
    authoring_.selection().set({{key}});
    if (const auto* node = std::get_if<Node>(&object); node != nullptr && node->target) {
        begin(nullptr, Piece{key, Part::Target});
        mergeKey_ = mergeKey;
        resumeWith_ = &what;
        explain();
    } else {
        end();
    }
}

void PlaceTool::pick() {
    const Piece piece = *picking_;
    if (authoring_.accept(putPoint(authoring_, piece, pickedPosition(), mergeKey_))) {
        authoring_.selection().set({piece});
    }
    end();
}

bool PlaceTool::mousePress(const QMouseEvent& event, const Projection& view) {
    if (!isActive() || !authoring_.isEditing() || event.modifiers().testFlag(Qt::AltModifier)) {
        return false;
    }
    aim(event.position(), view);
    pressed_ = event.position();
    return true;
}

bool PlaceTool::mouseMove(const QMouseEvent& event, const Projection& view) {
    if (isActive() && authoring_.isEditing()) {
        aim(event.position(), view);
    }
    return false;
}

void PlaceTool::mouseRelease(const QMouseEvent& event, const Projection& /*view*/) {
    if (std::exchange(pressed_, std::nullopt) && footprint_) {
        confirm(event.modifiers());
    }
}

void PlaceTool::confirm(Qt::KeyboardModifiers modifiers) {
    const Placing* again = placing_ ? placing_ : resumeWith_;
    if (placing_) {
        placeAt(*placing_, Footprint(*footprint_));
    } else {
        pick();
    }
    if (again && !isActive() && modifiers.testFlag(Qt::ShiftModifier)) {
        beginPlacing(*again);
    }
}

void PlaceTool::mouseLeave() {
    if (!pressed_ && footprint_) {
        footprint_.reset();
        authoring_.setAim(std::nullopt);
        viewport_.refresh();
    }
}

bool PlaceTool::contextMenu(const QMouseEvent& /*event*/, const Projection& /*view*/) {
    const bool wasActive = isActive();
    end();
    return wasActive;
}

bool PlaceTool::keyPress(const QKeyEvent& event) {
    if (isActive() && authoring_.isEditing() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        aim(QRectF(viewport_.rect()).center(), viewport_.projection());
        if (footprint_) {
            confirm(event.modifiers());
        }
        return true;
    }
    const bool ends = isActive() && event.key() == Qt::Key_Escape;
    if (ends) {
        end();
    }
    return ends;
}

void PlaceTool::addToScene(Scene& scene) {
    if (!footprint_ || !authoring_.isEditing()) {
        return;
    }
    const Constants& constants = authoring_.project()->constants;
    if (placing_) {
        const LevelObject object = newObject(*placing_, *footprint_, constants);
        if (const auto* node = std::get_if<Node>(&object)) {
            addNode(scene, *node, constants.character);
            scene.labels.pop_back();
        } else {
            scene.shapes.push_back({boxOf(object), withAlpha(kindColor(kindOf(object)), 60), Finish::Glass});
            scene.addOutline(boxOf(object), kindColor(kindOf(object)), 2);
        }
    } else if (picking_->part != Part::Target) {
        scene.addRing(raised(footprint_->ground, 4), 90, colors::selected);
        scene.labels.push_back({pickedPosition(),
                                {},
                                colors::selected,
                                themeIcon(picking_->part == Part::Born ? "born" : "look_at", colors::selected),
                                5});
    } else if (const Node* node = nodeAt(*authoring_.project(), picking_->key);
               picking_->key.level == authoring_.level()->id) {
        scene.addArc(node->position, pickedPosition(), colors::selected);
    }
}

} // namespace waygate
