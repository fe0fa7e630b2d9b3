#include "editor/ui/author/tools/select_tool.h"

#include "editor/base/translation.h"
#include "editor/ui/author/editing/selection_edits.h"
#include "editor/ui/author/gizmo/picking.h"
#include "editor/ui/author/tools/gizmo_painting.h"
#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace waygate {
namespace {

constexpr double dragStartPx = 4;
constexpr std::size_t mostDetailedPieces = 300;

bool addsToSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

SelectTool::SelectTool(Authoring& authoring, Viewport& viewport) : authoring_(authoring), viewport_(viewport) {
    connect(&authoring, &Authoring::gizmoModeChanged, &viewport, qOverload<>(&QWidget::update));
    connect(&authoring.context(), &EditorContext::documentChanged, this, &SelectTool::cancel);
}

void SelectTool::cancel() {
    const bool dragged = transaction_.has_value();
    endPress();
    if (dragged && authoring_.project() != nullptr) {
        authoring_.selection().set(selectionBeforeDrag_);
    }
}

void SelectTool::endPress() {
    press_.reset();
    drag_.reset();
    pending_.clear();
    transaction_.reset();
    authoring_.setDragging(false);
    viewport_.update();
}

Gizmo SelectTool::gizmo() const {
    return authoring_.isPlacing() || authoring_.selectionIsLocked()
               ? Gizmo()
               : gizmoFor(held(), authoring_.gizmoMode(), viewport_.projection());
}

std::vector<const PlacedPiece*> SelectTool::under(QPointF pixel) const {
    const EditorContext& context = authoring_.context();
    std::vector<const PlacedPiece*> found =
        piecesUnder(authoring_.pieces(), context.worldsAreCurrent() ? authoring_.shownWorld() : nullptr,
                    viewport_.projection(), pixel);
    for (const LabelPill& pill :
         layOutLabels(viewport_.fontMetrics(), viewport_.projection(), viewport_.scene().labels)) {
        const SceneLabel& label = *pill.label;
        if (const PlacedPiece* named = pill.rect.contains(pixel) ? pieceLabelledAt(authoring_.pieces(), label.position,
                                                                                   label.text.toStdString())
                                                                 : nullptr) {
            std::erase(found, named);
            found.insert(found.begin(), named);
        }
    }
    std::erase_if(found, [this](const PlacedPiece* placed) { return !authoring_.isPickable(placed->piece); });
    return found;
}

void SelectTool::addToScene(Scene& scene) {
    if (!authoring_.isEditing()) {
        return;
    }
    const std::vector<PlacedPiece>& pieces = held();
    if (const ObjectKey* only = authoring_.selection().onlyKey()) {
        // Or a neighbour's label would stand beside the gizmo.
        const QString id = fromUtf8(only->id);
        for (SceneLabel& label : scene.labels) {
            label.priority += !id.isEmpty() && label.text == id ? 4 : 0;
        }
    }
    for (const PlacedPiece& placed : pieces) {
        const Vec3 foot =
            raised(placed.box.center, placed.shape == ObjectShape::Standing ? 14 - placed.box.size.z / 2 : 4);
        if (!placed.isPoint()) {
            scene.addOutline(placed.shape == ObjectShape::Mesh ? boxAround({&placed, 1}) : placed.box, colors::selected,
                             2.2);
        } else if (pieces.size() <= mostDetailedPieces) {
            scene.addRing(foot, placed.box.size.x, colors::selected, 2.6);
        } else {
            scene.lines.push_back({foot, raised(foot, 2 * placed.box.size.z), colors::selected, 2.6});
        }
    }
}

void SelectTool::paintOverlay(QPainter& painter, const Projection& view) {
    if (!authoring_.isEditing()) {
        return;
    }
    if (!drag_ || drag_->handle().grip != Grip::Surface) { // it would hide the rays
        paintGizmo(painter, gizmo(), drag_ ? &drag_->handle() : hot_ ? &*hot_ : nullptr);
    }
    if (drag_ && !drag_->progress().empty()) {
        paintCard(painter, view, {10, 8}, Qt::AlignLeft | Qt::AlignTop,
                  tr("%1. Esc cancels.").arg(toQString(drag_->progress())));
    } else if (press_ && press_->moved && !press_->handle) {
        painter.setPen(QPen(colors::selected, 1));
        painter.setBrush(withAlpha(colors::selected, 30));
        painter.drawRect(QRectF(press_->pixel, pointer_).normalized());
    }
}

bool SelectTool::mousePress(const QMouseEvent& event, const Projection& /*view*/) {
    if (!authoring_.isEditing()) {
        return false;
    }
    Press press{event.position(), event.modifiers()};
    const Gizmo shown = gizmo();
    if (const GizmoHandle* handle = shown.handleAt(press.pixel)) {
        press.handle = *handle;
    } else if (event.modifiers().testFlag(Qt::AltModifier)) {
        return false; // the camera orbits
    } else if (const auto found = under(press.pixel);
               !found.empty() && found.front()->isPoint() && !addsToSelection(press.modifiers)) {
        // Of several points in one place, the selected one is the one to drag.
        const auto chosen = std::ranges::find_if(found, [this](const PlacedPiece* placed) {
            return placed->isPoint() && authoring_.selection().contains(placed->piece);
        });
        press.handle = GizmoHandle{Grip::Surface};
        press.selected = chosen == found.end();
        press.lead = (press.selected ? found.front() : *chosen)->piece;
        if (press.selected) {
            authoring_.selection().set({*press.lead});
        }
    }
    press_ = std::move(press);
    return true;
}

void SelectTool::beginDrag(const Projection& view) {
    selectionBeforeDrag_ = authoring_.selection().pieces();
    const Gizmo shown = gizmo();
    const bool isMove = press_->handle->grip != Grip::Face;
    const bool copies =
        isMove && press_->modifiers.testFlag(Qt::AltModifier) &&
        std::ranges::all_of(selectionBeforeDrag_, [](const Piece& one) { return one.part == Part::Body; });
    const GizmoDrag probe({}, shown, *press_->handle, view, press_->pixel);
    transaction_.emplace(*authoring_.document(), copies ? Text("author.drag_copy", "Drag a copy") : probe.label());
    if (copies) {
        duplicateSelection(authoring_, {});
    }
    std::vector<PlacedPiece> pieces = authoring_.selectedPieces();
    if (press_->lead) {
        // Only points can slide over the ground.
        std::ranges::stable_partition(pieces, [this](const PlacedPiece& one) { return one.piece == *press_->lead; });
        std::erase_if(pieces, [](const PlacedPiece& one) { return !one.isPoint(); });
    }
    if (pieces.empty()) {
        cancel();
        return;
    }
    drag_.emplace(std::move(pieces), shown, *press_->handle, view, press_->pixel);
    authoring_.setDragging(true);
}

void SelectTool::dragTo(const QMouseEvent& event) {
    GizmoDrag::Conditions conditions{authoring_.snapping(), authoring_.shownWorld(), authoring_.project()->constants,
                                     event.modifiers().testFlag(Qt::ShiftModifier)};
    conditions.snapping.on = conditions.snapping.on != event.modifiers().testFlag(Qt::ControlModifier);
    std::optional<std::vector<PlacedPiece>> pieces = drag_->dragTo(event.position(), conditions);
    if (pieces && pieces->size() > mostDetailedPieces) {
        pending_ = std::move(*pieces);
        viewport_.refresh();
    } else if (pieces) {
        authoring_.accept(putPieces(*authoring_.document(), drag_->label(), *pieces));
    }
}

bool SelectTool::mouseMove(const QMouseEvent& event, const Projection& view) {
    pointer_ = event.position();
    if (!press_) {
        const Gizmo shown = authoring_.isEditing() ? gizmo() : Gizmo();
        const GizmoHandle* handle = shown.handleAt(pointer_);
        if (handle != nullptr || hot_) {
            hot_ = handle != nullptr ? std::optional(*handle) : std::nullopt;
            viewport_.update();
        }
        return false;
    }
    if (!press_->moved && QLineF(press_->pixel, pointer_).length() >= dragStartPx) {
        press_->moved = true;
        if (press_->handle && !authoring_.selectionIsLocked()) {
            beginDrag(view);
        }
    }
    if (drag_) {
        dragTo(event);
    }
    viewport_.update();
    return true;
}

void SelectTool::click(const Press& press) {
    const std::vector<const PlacedPiece*> found = under(press.pixel);
    Selection& selection = authoring_.selection();
    if (addsToSelection(press.modifiers)) {
        if (!found.empty()) {
            selection.toggle(Piece(found.front()->piece));
        }
        return;
    }
    if (found.empty()) {
        selection.set({});
        return;
    }
    // Clicking again in the same place reaches what lies behind.
    const bool again = lastClick_ && QLineF(*lastClick_, press.pixel).length() < dragStartPx;
    const auto current =
        std::ranges::find_if(found, [&](const PlacedPiece* one) { return selection.contains(one->piece); });
    const bool goesOn = again && current != found.end() && current + 1 != found.end();
    if (again || !press.handle || press.lead) {
        selection.set({(goesOn ? current[1] : found.front())->piece});
    }
}

void SelectTool::mouseRelease(const QMouseEvent& event, const Projection& view) {
    if (!press_) {
        return;
    }
    const Press press = *press_;
    if (transaction_) {
        authoring_.accept(putPieces(*authoring_.document(), drag_->label(), pending_));
        transaction_->commit();
    } else if (press.moved) {
        std::set<Piece> pieces =
            piecesWithin(authoring_.pieces(), view, QRectF(press.pixel, event.position()).normalized());
        std::erase_if(pieces, [this](const Piece& piece) { return !authoring_.isPickable(piece); });
        if (addsToSelection(press.modifiers)) {
            pieces.insert(authoring_.selection().pieces().begin(), authoring_.selection().pieces().end());
        }
        authoring_.selection().set(std::move(pieces));
    } else if (!press.selected) {
        click(press);
    }
    lastClick_ = press.moved ? std::nullopt : std::optional(press.pixel);
    endPress();
}

void SelectTool::mouseLeave() {
    hot_.reset();
    viewport_.update();
}

bool SelectTool::contextMenu(const QMouseEvent& event, const Projection& view) {
    if (!authoring_.isEditing()) {
        return false;
    }
    const std::vector<const PlacedPiece*> found = under(event.position());
    const auto isSelected = [this](const PlacedPiece* one) { return authoring_.selection().contains(one->piece); };
    if (!found.empty() && std::ranges::none_of(found, isSelected)) {
        authoring_.selection().set({found.front()->piece});
    }
    const auto ground =
        groundOn(view.unproject(event.position()), authoring_.shownWorld(), authoring_.snapping().stepCm(),
                 authoring_.project()->constants.character.capsuleRadiusCm, authoring_.level()->born.z);
    emit menuRequested(event.globalPosition().toPoint(), ground ? std::optional(ground->position) : std::nullopt);
    return true;
}

bool SelectTool::claimsKey(const QKeyEvent& /*event*/) const {
    return press_.has_value();
}

bool SelectTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape || !authoring_.isEditing()) {
        return press_.has_value();
    }
    if (press_) {
        cancel();
    } else {
        authoring_.selection().set({});
    }
    return true;
}

std::optional<Box> SelectTool::focusBox() const {
    if (!authoring_.isEditing() || authoring_.selectedPieces().empty()) {
        return std::nullopt;
    }
    Box box = boxAround(authoring_.selectedPieces());
    box.size = {std::max(box.size.x, 900.0), std::max(box.size.y, 900.0), box.size.z};
    return box;
}

} // namespace waygate
