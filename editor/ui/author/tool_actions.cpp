#include "editor/ui/author/tool_actions.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace waygate {

ToolActions::ToolActions(Authoring& authoring, PlaceTool& placeTool, MapLayer& maps)
    : authoring_(authoring), placeTool_(placeTool), maps_(maps) {
    for (const auto& [name, text, key] :
         {std::tuple("select", tr("&Select"), Qt::Key_Q), std::tuple("move", tr("&Move"), Qt::Key_W),
          std::tuple("rotate", tr("T&urn"), Qt::Key_E), std::tuple("resize", tr("&Resize"), Qt::Key_R)}) {
        const auto mode = static_cast<GizmoMode>(gizmos_.size());
        gizmos_ << addSwitch(name + QStringLiteral("Gizmo"), themeIcon(name), text, key,
                             [this, mode](bool /*on*/) { authoring_.setGizmoMode(mode); });
    }
    for (const ObjectKind kind : kindsInMenuOrder()) {
        for (const Placing& placing : rowOf(kind).placings) {
            const QKeySequence digit(places_.size() < 9 ? QString::number(places_.size() + 1) : QString());
            places_ << addSwitch(
                placing.actionName, objectIcon(placing.sample), toQString(placing.menuText), digit,
                [this, &placing](bool on) { on ? placeTool_.beginPlacing(placing) : placeTool_.end(); });
            placings_.emplace_back(places_.back(), &placing);
        }
    }
    const auto showMap = [this](GroundMap map) {
        return [this, map](bool on) { maps_.show(on ? map : GroundMap::None); };
    };
    mapSwitches_ = {
        addSwitch("landingMap", themeIcon("map"), tr("Lan&ding Map"), Qt::Key_P, showMap(GroundMap::Landings)),
        addSwitch("fallMap", themeIcon("fall"), tr("F&all Map"), Qt::SHIFT | Qt::Key_P, showMap(GroundMap::Falls))};

    const QSettings settings;
    Snapping& snapping = authoring.snapping();
    snapping = {settings.value("author/snap", snapping.on).toBool(),
                settings.value("author/gridCm", snapping.gridCm).toDouble(),
                settings.value("author/angleDeg", snapping.angleDeg).toDouble()};
    snap_ = addSwitch("snap", themeIcon("snap"), tr("Sna&p"), {}, [this](bool on) {
        authoring_.snapping().on = on;
        QSettings().setValue("author/snap", on);
    });
    snap_->setToolTip(tr("Snap to the grid. Ctrl does the opposite during a drag."));

    connect(&authoring, &Authoring::viewChanged, this, &ToolActions::showState);
    connect(&authoring, &Authoring::gizmoModeChanged, this, &ToolActions::showState);
    connect(&placeTool, &PlaceTool::changed, this, &ToolActions::showState);
    connect(&maps, &MapLayer::shownChanged, this, &ToolActions::showState);
    showState();
}

QAction* ToolActions::addSwitch(const QString& name, const QIcon& icon, const QString& text, const QKeySequence& key,
                                const std::function<void(bool)>& run) {
    QAction* action = makeAction(this, name, {}, text, key);
    action->setIcon(icon);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QWidget* ToolActions::snapButton() {
    auto* button = new QToolButton;
    button->setObjectName("snapSteps");
    button->setToolTip(tr("The steps that moving and turning snap to"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    const auto showSteps = [this, button] {
        button->setText(tr("%1 cm  %2°").arg(authoring_.snapping().gridCm).arg(authoring_.snapping().angleDeg));
    };
    const auto addSteps = [&](double& step, const QString& setting, const QString& pattern,
                              std::initializer_list<double> choices) {
        auto* group = new QActionGroup(button);
        for (const double choice : choices) {
            QAction* action = button->menu()->addAction(pattern.arg(choice), this, [&step, choice, setting, showSteps] {
                step = choice;
                QSettings().setValue(setting, choice);
                showSteps();
            });
            action->setCheckable(true);
            action->setChecked(choice == step);
            group->addAction(action);
        }
        button->menu()->addSeparator();
    };
    addSteps(authoring_.snapping().gridCm, "author/gridCm", tr("%1 cm"), {1, 5, 10, 50, 100, 500, 1000});
    addSteps(authoring_.snapping().angleDeg, "author/angleDeg", tr("%1°"), {1, 5, 10, 15, 45, 90});
    showSteps();
    return button;
}

void ToolActions::fill(QToolBar& bar) {
    bar.addSeparator();
    bar.addActions(gizmos_ + QList{snap_});
    bar.addWidget(snapButton());
    bar.addSeparator();
    for (const auto& [action, placing] : placings_) {
        bar.addAction(action);
        if (!placing->buttonText.empty()) {
            action->setIconText(toQString(placing->buttonText));
            qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    bar.addSeparator();
    bar.addActions(mapSwitches_);
}

void ToolActions::showState() {
    for (int index = 0; index < gizmos_.size(); ++index) {
        gizmos_[index]->setChecked(authoring_.gizmoMode() == static_cast<GizmoMode>(index));
    }
    for (const auto& [action, placing] : placings_) {
        action->setChecked(placeTool_.placing() == placing);
    }
    mapSwitches_[0]->setChecked(maps_.shown() == GroundMap::Landings);
    mapSwitches_[1]->setChecked(maps_.shown() == GroundMap::Falls);
    snap_->setChecked(authoring_.snapping().on);
    for (QAction* action : gizmos_ + places_ + mapSwitches_) {
        action->setEnabled(authoring_.isEditing());
    }
}

} // namespace waygate
