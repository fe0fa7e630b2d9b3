#include "editor/ui/live/live_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/live/game_table.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>
#include <QUuid>

namespace waygate {
namespace {

constexpr const char* livePanelName = "livePanel";
constexpr const char* portSetting = "live/port";

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 4, 6, 2);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return row;
}

} // namespace

void LivePanel::addTo(MainWindow& window) {
    window.addPanel({livePanelName, tr("Live"), new LivePanel(window)}, {"debug"});
}

LivePanel::LivePanel(MainWindow& window)
    : link_(window.context(), this), port_(new QSpinBox), remote_(new QCheckBox(tr("Other machines"))),
      address_(new QLineEdit("0.0.0.0")), token_(new QLineEdit), banner_(new Banner), games_(new GameTableModel(this)) {
    addCommands(window);
    flushColumn(this, {makeControls(), makeRemoteRow(), banner_, makeTable(window.context())});

    connect(&link_, &LiveLink::changed, this, &LivePanel::refresh);
    connect(&window.context().playhead(), &Playhead::moved, this, [this] { follow_->setChecked(link_.isFollowing()); });
    connect(&link_, &LiveLink::refused, this, [this](const QString& why) {
        banner_->say(Banner::Kind::Warning, why);
        banner_->addCloseButton();
    });
    refresh();
}

void LivePanel::addCommands(MainWindow& window) {
    listen_ = makeAction(this, "listenForGames", "live", tr("&Listen for Games"), {}, [this, &window] {
        window.showPanel(livePanelName);
        setListening(!link_.isListening());
    });
    follow_ = makeAction(this, "followLive", "follow", tr("&Follow the Games"), {},
                         [this] { link_.setFollowing(!link_.isFollowing()); });
    push_ =
        makeAction(this, "pushToGames", "up", tr("&Push Constants, ShowInfo and Areas"), {}, [this] { link_.push(); });
    pushEveryEdit_ = makeAction(this, "pushEveryEdit", "refresh", tr("Push &Every Edit"), {},
                                [this] { link_.setPushesEveryEdit(pushEveryEdit_->isChecked()); });
    follow_->setIconText(tr("Follow"));
    push_->setIconText(tr("Push"));
    pushEveryEdit_->setIconText(tr("Every edit"));
    for (QAction* action : {listen_, follow_, pushEveryEdit_}) {
        action->setCheckable(true);
    }
    QMenu* menu = window.addMenu(tr("L&ive"));
    menu->addActions({listen_, follow_});
    menu->addSeparator();
    menu->addActions({push_, pushEveryEdit_});
}

QWidget* LivePanel::makeControls() {
    port_->setObjectName("livePort");
    port_->setAccessibleName(tr("Port"));
    port_->setRange(0, std::numeric_limits<std::uint16_t>::max());
    port_->setSpecialValueText(tr("any"));
    port_->setValue(QSettings().value(portSetting, defaultLinkPort).toInt());
    remote_->setObjectName("liveRemote");
    remote_->setToolTip(tr("Without this, only programs on this machine can connect"));
    return rowOf({buttonFor(listen_), plainLabel(tr("Port"), LabelRole::Muted), port_, remote_, nullptr,
                  buttonFor(follow_), buttonFor(push_), buttonFor(pushEveryEdit_)});
}

QWidget* LivePanel::makeRemoteRow() {
    address_->setObjectName("liveAddress");
    address_->setAccessibleName(tr("Address"));
    address_->setMaximumWidth(140);
    token_->setObjectName("liveToken");
    token_->setAccessibleName(tr("Token"));
    QWidget* row =
        rowOf({plainLabel(tr("Address"), LabelRole::Muted), address_, plainLabel(tr("Token"), LabelRole::Muted), token_,
               plainLabel(tr("The link is not encrypted."), LabelRole::Muted)});
    row->hide();
    connect(remote_, &QCheckBox::toggled, this, [this, row](bool remote) {
        row->setVisible(remote);
        if (token_->text().isEmpty()) {
            token_->setText(QUuid::createUuid().toString(QUuid::Id128));
        }
    });
    return row;
}

QWidget* LivePanel::makeTable(EditorContext& context) {
    auto* table = new QTableView;
    table->setObjectName("liveGames");
    table->setAccessibleName(tr("Games"));
    table->setModel(games_);
    styleItemView(table);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setDefaultSectionSize(84);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setColumnWidth(GameTableModel::PlayerColumn, 120);
    hint_ = EmptyHint::over(table, "live", {});
    connect(table, &QTableView::clicked, this, [this, &context](const QModelIndex& index) {
        if (!link_.isShown()) {
            link_.setFollowing(true);
        }
        context.setPlayer(static_cast<std::uint16_t>(index.row()));
    });
    return table;
}

void LivePanel::setListening(bool listening) {
    banner_->hide();
    if (!listening) {
        link_.stop();
        return;
    }
    ListenOptions options{.port = port_->value()};
    if (remote_->isChecked()) {
        options.address = address_->text().trimmed().toStdString();
        options.token = token_->text().toStdString();
    }
    if (const Status started = link_.listen(std::move(options))) {
        QSettings().setValue(portSetting, port_->value());
    } else {
        banner_->say(Banner::Kind::Error, toQString(started.error()));
    }
}

QString LivePanel::hintText() const {
    if (!link_.isListening()) {
        return tr("Listen, and running games show in the viewport, the timeline and the findings as they play.");
    }
    if (remote_->isChecked()) {
        return tr("Waiting on %1:%2 for a game that gives the token.").arg(address_->text()).arg(link_.port());
    }
    return tr("Waiting on 127.0.0.1:%1. Start a game that links the runtime, or pipe a log in:\n"
              "adb logcat | nc 127.0.0.1 %1")
        .arg(link_.port());
}

void LivePanel::refresh() {
    const bool listening = link_.isListening();
    listen_->setChecked(listening);
    listen_->setIconText(listening ? tr("Listening on %1").arg(link_.port()) : tr("Listen"));
    follow_->setEnabled(link_.hasRecording());
    follow_->setChecked(link_.isFollowing());
    push_->setEnabled(link_.canPush());
    port_->setEnabled(!listening);
    remote_->setEnabled(!listening);
    address_->setReadOnly(listening);
    token_->setReadOnly(listening);
    hint_->setText(hintText());
    games_->setGames(link_.games());
}

} // namespace waygate
