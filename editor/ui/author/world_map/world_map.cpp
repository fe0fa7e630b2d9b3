#include "editor/ui/author/world_map/world_map.h"

#include "editor/ui/author/world_map/relief_image.h"
#include "editor/world/sight.h"

#include <QMouseEvent>

namespace waygate {

WorldMap::WorldMap(Authoring& authoring, Viewport& viewport)
    : QWidget(&viewport), authoring_(authoring), viewport_(viewport), job_(authoring.context().jobs()) {
    setObjectName("worldMapView");
    setAccessibleName(tr("World map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::CrossCursor);
    hide();
    viewport.installEventFilter(this);
    connect(&authoring, &Authoring::viewChanged, this, [this] {
        setVisible(!isHidden() && authoring_.isEditing());
        collectPins();
    });
    connect(&authoring, &Authoring::frameRequested, this, &QWidget::hide);
    connect(&authoring.problems(), &ProblemFeed::changed, this, &WorldMap::collectPins);
    connect(&authoring.marks(), &ObjectMarks::changed, &reliefDue_, qOverload<>(&QTimer::start));
    connect(&authoring.context(), &EditorContext::worldsChanged, this, [this] {
        if (isVisible()) {
            isFitted_ ? fitLevel() : reliefDue_.start();
        }
    });
    for (const auto signal : {&EditorContext::documentChanged, &EditorContext::levelChanged}) {
        connect(&authoring.context(), signal, this, [this] {
            job_.cancel();
            relief_ = {};
            isFitted_ = true;
            fitLevel();
        });
    }
}

QPointF WorldMap::pixelOf(Vec3 point) const {
    return QRectF(rect()).center() + (QPointF(point.x, point.y) - centerCm_) / cmPerPixel_;
}

QPointF WorldMap::placeAt(QPointF pixel) const {
    return centerCm_ + (pixel - QRectF(rect()).center()) * cmPerPixel_;
}

void WorldMap::collectPins() {
    pins_.clear();
    if (isHidden() || !authoring_.isEditing()) {
        return;
    }
    std::map<Piece, Vec3> places;
    for (const PlacedPiece& placed : authoring_.pieces()) {
        if (authoring_.problems().worstOf(placed.piece.key)) {
            places[placed.piece] = placed.pivot();
        }
        if (placed.piece.key.kind == ObjectKind::Node && authoring_.isShown(placed.piece)) {
            pins_.push_back({placed.piece.part == Part::Target ? PinKind::Target : PinKind::Node,
                             placed.box.center,
                             placed.piece,
                             {}});
        }
    }
    for (const Problem& problem : authoring_.problems().problems()) {
        const PinKind kind = problem.severity == Severity::Error ? PinKind::Error : PinKind::Warning;
        const std::optional<Piece> piece = pieceOf(problem.subject);
        if (problem.place && problem.placeLevel == authoring_.level()->id) {
            pins_.push_back(
                {kind, *problem.place, piece && places.contains(*piece) ? piece : std::nullopt, problem.message});
        } else if (!problem.place && piece && places.contains(*piece)) {
            pins_.push_back({kind, places[*piece], piece, problem.message});
        }
    }
    std::ranges::stable_sort(pins_, {}, &Pin::kind);
    update();
}

void WorldMap::fitLevel() {
    if (isHidden() || authoring_.level() == nullptr) {
        return;
    }
    Bounds bounds = Bounds::around(authoring_.level()->born, {500, 500, 0});
    for (const PlacedPiece& placed : authoring_.pieces()) {
        if (placed.shape != ObjectShape::Volume) {
            bounds.add(placed.bounds);
        }
    }
    moveView({bounds.center().x, bounds.center().y},
             1.04 * std::max(bounds.size().x / width(), bounds.size().y / height()));
    isFitted_ = true;
}

void WorldMap::moveView(QPointF centerCm, double cmPerPixel) {
    centerCm_ = centerCm;
    cmPerPixel_ = cmPerPixel;
    isFitted_ = false;
    reliefDue_.start();
    update();
}

void WorldMap::zoom(double factor, QPointF aboutPixel) {
    const double cmPerPixel = std::clamp(cmPerPixel_ * factor, 1.0, 1e6);
    moveView(placeAt(aboutPixel) - (aboutPixel - QRectF(rect()).center()) * cmPerPixel, cmPerPixel);
}

void WorldMap::drawRelief() {
    reliefDue_.stop();
    if (isHidden() || !authoring_.isEditing() || !authoring_.context().worldsAreCurrent() ||
        authoring_.shownWorld() == nullptr) {
        return;
    }
    const QRectF areaCm(placeAt({}), placeAt(QRectF(rect()).bottomRight()));
    job_.start(
        tr("Drawing the world map"),
        [world = *authoring_.shownWorld(), geometry = authoring_.level()->geometry, areaCm,
         size = size().boundedTo(size().scaled(900, 900, Qt::KeepAspectRatio))](const JobControl& job) {
            return reliefImageOf(world, geometry, areaCm, size, job);
        },
        [this, areaCm](QImage image) {
            relief_ = std::move(image);
            reliefAreaCm_ = areaCm;
            update();
        });
}

const WorldMap::Pin* WorldMap::pinAt(QPointF pixel) const {
    const Pin* best = nullptr;
    double bestPx = 0;
    for (const Pin& pin : pins_) {
        // A problem is what one looks for among thousands of nodes, so it wins, and from farther away.
        const bool isProblem = pin.kind >= PinKind::Warning;
        const double px = QLineF(pixelOf(pin.position), pixel).length();
        if (px <= (isProblem ? 8 : 4) && (best == nullptr || px <= bestPx || (isProblem && pin.kind > best->kind))) {
            best = &pin;
            bestPx = px;
        }
    }
    return best;
}

QString WorldMap::words() const {
    if (!pointer_ || authoring_.level() == nullptr) {
        return {};
    }
    const QPointF place = placeAt(*pointer_);
    QString where = tr("X %1 m, Y %2 m").arg(qRound64(place.x() / 100)).arg(qRound64(place.y() / 100));
    if (const std::optional<Streaming>& streaming = authoring_.level()->streaming) {
        const auto cellOf = [&](double cm) { return static_cast<qint64>(std::floor(cm / streaming->cellSizeCm)); };
        where = tr("%1, in cell (%2, %3)").arg(where).arg(cellOf(place.x())).arg(cellOf(place.y()));
    }
    const Pin* pin = pinAt(*pointer_);
    if (pin == nullptr) {
        return where;
    }
    const QString id = pin->piece ? fromUtf8(pin->piece->key.id) : QString();
    return (pin->kind == PinKind::Node     ? id
            : pin->kind == PinKind::Target ? tr("%1's target").arg(id)
                                           : toQString(pin->message)) +
           '\n' + where;
}

void WorldMap::flyTo(QPointF pixel) {
    const Pin* found = pinAt(pixel);
    const std::optional<Pin> pin = found != nullptr ? std::optional(*found) : std::nullopt;
    Vec3 place = pin ? pin->position : Vec3{placeAt(pixel).x(), placeAt(pixel).y(), authoring_.level()->born.z};
    if (const CollisionWorld* world = authoring_.shownWorld(); !pin && world != nullptr && !world->bounds().empty()) {
        const auto ground = castSight(*world, {place.x, place.y, world->bounds().max.z + 1}, {0, 0, -1}, 1e9);
        place = ground ? ground->point : place;
    }
    hide();
    if (pin && pin->piece) {
        authoring_.selection().set({*pin->piece});
    }
    // Steeply enough that a hill is seldom in the way.
    Camera camera = viewport_.camera();
    camera.pitchDeg = std::min(camera.pitchDeg, -35.0);
    camera.frame({place, pin ? Vec3{1800, 1800, 0} : Vec3{5000, 5000, 0}});
    viewport_.setCamera(camera);
}

bool WorldMap::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent) {
        setGeometry(viewport_.rect());
        raise();
        setFocus();
        isFitted_ ? fitLevel() : reliefDue_.start();
        drawRelief();
        collectPins();
        emit shownChanged(true);
    } else if (event->type() == QEvent::HideToParent) {
        job_.cancel();
        pointer_.reset();
        pressed_.reset();
        if (authoring_.isEditing()) {
            viewport_.setFocus();
        }
        emit shownChanged(false);
    } else if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    }
    return QWidget::event(event);
}

bool WorldMap::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) {
        setGeometry(viewport_.rect());
        isFitted_ ? fitLevel() : reliefDue_.start();
    }
    return false;
}

void WorldMap::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    dragged_ = false;
}

void WorldMap::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (pressed_ && (dragged_ || QLineF(*pressed_, *pointer_).length() >= 4)) {
        dragged_ = true;
        moveView(centerCm_ + (*pressed_ - *pointer_) * cmPerPixel_, cmPerPixel_);
        pressed_ = pointer_;
    }
    update();
}

void WorldMap::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(pressed_, std::nullopt) && !dragged_ && event->button() == Qt::LeftButton) {
        flyTo(event->position());
    }
}

void WorldMap::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(0.75, event->angleDelta().y() / 120.0), event->position());
}

void WorldMap::keyPressEvent(QKeyEvent* event) {
    const QPointF middle = QRectF(rect()).center();
    const int key = event->key();
    if (const std::optional<Vec3> way = walkingDirection(key)) {
        moveView(centerCm_ + QPointF(way->y, -way->x) * 20 * cmPerPixel_, cmPerPixel_);
        pointer_ = middle;
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5, middle);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        flyTo(middle);
    } else if (key == Qt::Key_Escape) {
        hide();
    }
}

} // namespace waygate
