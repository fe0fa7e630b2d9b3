#include "editor/ui/stage/stage.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>

namespace waygate {
namespace {

/// From a little to the side, the nine rays do not hide each other.
constexpr double usualAsideDeg = 24;
constexpr double widestOverviewCm = 100'000;

/// The overview crops a long level's near end, which is where its players start.
void backOffToShow(Camera& camera, Vec3 point) {
    const QRectF picture(0, 0, 150, 100);
    const Vec3 pivot = camera.pivot();
    const auto isInSight = [&] {
        const std::optional<QPointF> at = Projection{camera, picture.size()}.project(point);
        return at && picture.adjusted(10, 10, -10, -22).contains(*at);
    };
    for (int step = 0; step < 20 && !isInSight(); ++step) {
        camera.pivotDistanceCm *= 1.06;
        camera.setPivot(pivot);
    }
}

} // namespace

Stage::Stage(EditorContext& context, Viewport& viewport)
    : QObject(&viewport), context_(context), viewport_(viewport), levelLayer_(context),
      sessionLayer_(context, viewport) {
    viewport.addLayer(&levelLayer_);
    viewport.addLayer(&sessionLayer_);
    addActions();
    connect(&context, &EditorContext::documentChanged, this, [this] {
        cameras_.clear();
        cameraLevel_.clear();
    });
    connect(&levelLayer_.scenery(), &SceneryKeeper::changed, this, &Stage::redrawLevel);
    connect(&context, &EditorContext::projectChanged, this, &Stage::redrawLevel);
    for (const auto signal :
         {&EditorContext::worldsChanged, &EditorContext::levelChanged, &EditorContext::showsSessionChanged}) {
        connect(&context, signal, this, &Stage::switchLevel);
    }
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            follow_->setChecked(true);
            closingInDeg_ = usualAsideDeg;
            switchLevel();
        } else {
            showMoment();
        }
    });
    connect(&context, &EditorContext::playerChanged, this, &Stage::showMoment);
    connect(&context, &EditorContext::comparisonChanged, this, &Stage::showMoment);
    connect(&context.playhead(), &Playhead::moved, this, &Stage::showMoment);
    connect(&context.playhead(), &Playhead::playingChanged, this, &Stage::showMoment);
    connect(&viewport, &Viewport::steeredAway, this, [this] {
        if (context_.showsSession()) {
            follow_->setChecked(false);
        }
    });
    switchLevel();
}

Stage::~Stage() {
    viewport_.removeLayer(&levelLayer_);
    viewport_.removeLayer(&sessionLayer_);
}

void Stage::addActions() {
    QAction* topView = makeAction(this, "topView", "top_view", tr("&Top View"), Qt::ALT | Qt::Key_J);
    topView->setCheckable(true);
    connect(topView, &QAction::triggered, &viewport_, &Viewport::setTopView);
    connect(&viewport_, &Viewport::cameraChanged, topView,
            [this, topView] { topView->setChecked(viewport_.camera().orthographic); });
    follow_ =
        makeAction(this, "follow", "follow", tr("F&ollow the Player"), Qt::SHIFT | Qt::Key_F, [this] { showMoment(); });
    follow_->setCheckable(true);
    cameraActions_ = {
        makeAction(this, "frame", "frame", tr("&Frame the Selection"), Qt::Key_F, [this] { viewport_.frameFocus(); }),
        makeAction(this, "frameLevel", "level", tr("Frame the &Level"), Qt::Key_Home,
                   [this] {
                       follow_->setChecked(false);
                       viewport_.frame(levelLayer_.focusBox().value_or(Box()));
                   }),
        topView, follow_};
    loadAgain_ = makeAction(this, "loadGeometryAgain", "refresh", tr("Load the Geo&metry Again"), {},
                            [this] { context_.loadWorldsAgain(); });

    const auto addSwitch = [this](const QString& name, const QString& text, const std::function<void(bool)>& apply) {
        QAction* action = makeAction(this, name, {}, text);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this, apply](bool shown) {
            apply(shown);
            viewport_.refresh();
        });
        showActions_ << action;
    };
    const auto addHiding = [&](Hideable part, const QString& name, const QString& text) {
        addSwitch(name, text, [this, part](bool shown) { levelLayer_.setShown(part, shown); });
    };
    for (const ObjectKind kind : kindsInMenuOrder()) {
        if (const Message& text = rowOf(kind).showText; !text.empty()) {
            addHiding(kind, "show." + fromUtf8(listKeyOf(kind)), toQString(text));
        }
    }
    addHiding(LevelPart::Targets, "showTargets", tr("Arcs to &Targets"));
    addHiding(LevelPart::Cells, "showCells", tr("&Cell Borders"));
    addHiding(LevelPart::Labels, "showLabels", tr("&Labels"));
    addSwitch("showInsets", tr("&Player's Screen and Cell Map"),
              [this](bool shown) { sessionLayer_.setShowsInsets(shown); });
}

void Stage::setHiddenObjects(std::set<ObjectKey> keys) {
    levelLayer_.setHiddenObjects(std::move(keys));
    viewport_.refresh();
}

void Stage::redrawLevel() {
    levelLayer_.invalidate();
    viewport_.refresh();
}

void Stage::switchLevel() {
    redrawLevel();
    follow_->setEnabled(context_.showsSession());
    loadAgain_->setEnabled(context_.worldsWereCancelled());
    const bool following = context_.showsSession() && follow_->isChecked() && sessionLayer_.focusBox();
    const std::string wanted = following ? std::string() : context_.levelId();
    if (wanted != cameraLevel_ && (following || context_.worldsAreCurrent())) {
        if (!cameraLevel_.empty()) {
            cameras_[cameraLevel_] = viewport_.camera();
        }
        cameraLevel_ = wanted;
        if (following && !closingInDeg_) {
            closingInDeg_ = usualAsideDeg;
        }
        if (const auto known = cameras_.find(wanted); known != cameras_.end()) {
            viewport_.setCamera(known->second);
        } else if (const std::optional<Box> overview = levelLayer_.focusBox(); overview && !following) {
            // From behind the born point, which is the side that a level shows to its players.
            Camera camera{.yawDeg = yawTowardsDeg(context_.level()->born, overview->center) - 20, .pitchDeg = -27};
            // From far enough to see all of an open world, nothing in it can be made out.
            const bool isVast = std::max(overview->size.x, overview->size.y) > widestOverviewCm;
            camera.frame(isVast ? Box{context_.level()->born, {6000, 6000, 0}} : *overview);
            backOffToShow(camera, context_.level()->born);
            viewport_.setCamera(camera);
        }
    }
    showMoment();
}

void Stage::followPlayer(double asideDeg) {
    follow_->setChecked(true);
    closingInDeg_ = asideDeg;
    showMoment();
}

void Stage::showMoment() {
    if (!context_.showsSession()) {
        return;
    }
    viewport_.refresh();
    if (const std::optional<Box> player = follow_->isChecked() ? sessionLayer_.focusBox() : std::nullopt) {
        Camera camera = viewport_.camera();
        if (const std::optional<double> asideDeg = std::exchange(closingInDeg_, std::nullopt)) {
            camera = {.yawDeg = context_.playhead().stateOf(context_.player()).pose->yawDeg + *asideDeg,
                      .pitchDeg = -22};
            camera.frame(*player);
        }
        camera.setPivot(player->center);
        viewport_.setCamera(camera);
    }
}

} // namespace waygate
