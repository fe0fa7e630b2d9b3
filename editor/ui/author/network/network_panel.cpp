#include "editor/ui/author/network/network_panel.h"

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/network/network_view.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QListWidget>

namespace waygate {

NetworkPanel::NetworkPanel(Authoring& authoring)
    : authoring_(authoring), view_(new NetworkView), ways_(new QListWidget),
      hint_(EmptyHint::over(ways_, "level", {})) {
    ways_->setObjectName("networkWays");
    ways_->setAccessibleName(tr("The ways into and out of the level"));
    ways_->setUniformItemSizes(true);
    ways_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    styleItemView(ways_);
    addWidget(view_);
    addWidget(ways_);
    setChildrenCollapsible(false);
    setSizes({2000, 1000});

    EditorContext& context = authoring.context();
    connect(&context, &EditorContext::projectChanged, this, [this] {
        if (inSight_) {
            due_.start();
        }
    });
    // Queued, since a click in the list changes the level, and that fills the list again.
    connect(&context, &EditorContext::levelChanged, this, &NetworkPanel::showLevel, Qt::QueuedConnection);
    connect(view_, &NetworkView::levelClicked, this, [this](const std::string& level) { authoring_.goTo({{level}}); });
    connect(ways_, &QListWidget::itemClicked, this, &NetworkPanel::choose);
    QAction* enter = makeAction(ways_, "openWay", {}, {}, Qt::Key_Return, [this] { choose(ways_->currentItem()); });
    enter->setShortcutContext(Qt::WidgetShortcut);
    ways_->addAction(enter);
    showLevel();
}

void NetworkPanel::setInSight(bool inSight) {
    inSight_ = inSight;
    if (inSight) {
        reload();
    }
}

void NetworkPanel::reload() {
    LevelNetwork network = authoring_.project() != nullptr ? networkOf(*authoring_.project()) : LevelNetwork();
    if (network != network_) {
        network_ = std::move(network);
        view_->showNetwork(network_);
        showLevel();
    }
}

void NetworkPanel::showLevel() {
    const std::string& level = authoring_.context().levelId();
    view_->mark(level);
    ways_->clear();
    for (const bool leaving : {true, false}) {
        for (const LevelLink& link : network_.links) {
            const std::string& from = network_.levels[link.from].id;
            const std::string& to = network_.levels[link.to].id;
            if ((leaving ? from : to) != level) {
                continue;
            }
            const QString words = !leaving       ? tr("From %2 by %1")
                                  : link.returns ? tr("Back to %2 by %1")
                                                 : tr("To %2 by %1");
            const QIcon icon = link.hasNoWayBack ? severityIcon(Severity::Warning)
                                                 : themeIcon(leaving ? "right" : "left", colors::muted);
            for (const std::string& node : link.nodes) {
                auto* item = new QListWidgetItem(icon, words.arg(fromUtf8(node), fromUtf8(leaving ? to : from)), ways_);
                item->setData(Qt::UserRole, QStringList{fromUtf8(from), fromUtf8(node)});
                item->setToolTip(plainToolTip(
                    link.hasNoWayBack ? item->text() + '\n' + tr("No chain of nodes leads back.") : item->text()));
            }
        }
    }
    hint_->setText(network_.levels.empty() ? tr("A project's levels and the nodes between them are drawn here.")
                                           : tr("No node leads into or out of %1.").arg(fromUtf8(level)));
}

void NetworkPanel::choose(const QListWidgetItem* item) {
    if (item != nullptr) {
        const QStringList names = item->data(Qt::UserRole).toStringList();
        authoring_.goTo({{names[0].toStdString(), ObjectKind::Node, names[1].toStdString()}});
    }
}

} // namespace waygate
