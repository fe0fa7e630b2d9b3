#include "editor/ui/timeline/timeline_panel.h"

#include "editor/base/clock_text.h"
#include "editor/base/translation.h"
#include "editor/session/comparison.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>

namespace waygate {

TimelinePanel::TimelinePanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), context_(context), view_(new TimelineView(context)), hint_(new EmptyHint("timeline", {})),
      pages_(new QStackedWidget), bar_(new QToolBar), speed_(new QComboBox), clock_(plainLabel()),
      moment_(plainLabel({}, LabelRole::Muted)) {
    pages_->addWidget(hint_);
    pages_->addWidget(view_);
    flushColumn(this, {bar_, pages_});
    bar_->setIconSize({16, 16});
    addTransport();
    clock_->setFont(monospaceFont());
    clock_->setContentsMargins(10, 0, 10, 0);
    bar_->addWidget(clock_);
    moment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy policy = moment_->sizePolicy();
    policy.setHorizontalStretch(1);
    moment_->setSizePolicy(policy);
    moment_->installEventFilter(this);
    bar_->addWidget(moment_);
    addZoom();
    connect(&context, &EditorContext::sessionChanged, this, &TimelinePanel::showState);
    connect(&context.playhead(), &Playhead::playingChanged, this, &TimelinePanel::showState);
    connect(&context.playhead(), &Playhead::moved, this, &TimelinePanel::showMoment);
    showState();
}

void TimelinePanel::addTransport() {
    Playhead* playhead = &context_.playhead();
    play_ = makeAction(this, "play", "play", tr("&Play or Pause"), Qt::Key_Space,
                       [playhead] { playhead->setPlaying(!playhead->isPlaying()); });
    playbackActions_ = {makeAction(this, "toStart", "to_start", tr("Go to &Start"), Qt::CTRL | Qt::Key_Home,
                                   [playhead] { playhead->seek(-neverMs); }),
                        makeAction(this, "eventBack", "event_back", tr("One Event Back"), Qt::Key_BracketLeft,
                                   [playhead] { playhead->stepEvent(Direction::Back); }),
                        makeAction(this, "tickBack", "tick_back", tr("One Tick Back"), Qt::Key_Comma,
                                   [playhead] { playhead->stepTick(Direction::Back); }),
                        play_,
                        makeAction(this, "tickForward", "tick_forward", tr("One &Tick Forward"), Qt::Key_Period,
                                   [playhead] { playhead->stepTick(Direction::Forward); }),
                        makeAction(this, "eventForward", "event_forward", tr("One E&vent Forward"),
                                   Qt::Key_BracketRight, [playhead] { playhead->stepEvent(Direction::Forward); }),
                        makeAction(this, "toEnd", "to_end", tr("Go to &End"), Qt::CTRL | Qt::Key_End,
                                   [playhead] { playhead->seek(neverMs); })};
    bar_->addActions(playbackActions_);

    speed_->setObjectName("speed");
    speed_->setToolTip(tr("Speed of playing"));
    for (const double speed : {0.02, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0}) {
        speed_->addItem(QStringLiteral("%1×").arg(speed), speed);
    }
    connect(speed_, &QComboBox::activated, this,
            [this, playhead] { playhead->setSpeed(speed_->currentData().toDouble()); });
    bar_->addSeparator();
    bar_->addWidget(speed_);
}

void TimelinePanel::addZoom() {
    const QList<QAction*> zooming{
        makeAction(this, "zoomOut", "zoom_out", tr("Zoom Timeline &Out"), Qt::Key_Minus, [this] { view_->zoom(2); }),
        makeAction(this, "zoomIn", "zoom_in", tr("Zoom Timeline &In"), Qt::Key_Equal, [this] { view_->zoom(0.5); }),
        makeAction(this, "zoomAll", "zoom_fit", tr("Show &Whole Session"), Qt::Key_0, [this] { view_->showAll(); })};
    bar_->addActions(zooming);
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    playbackActions_ << separator << zooming;
}

void TimelinePanel::setEmptyText(const QString& text) {
    hint_->setText(text);
}

void TimelinePanel::showState() {
    const bool hasSession = context_.session() != nullptr;
    pages_->setCurrentIndex(hasSession ? 1 : 0);
    for (QAction* action : playbackActions_) {
        action->setEnabled(hasSession);
    }
    play_->setIcon(themeIcon(context_.playhead().isPlaying() ? "pause" : "play", colors::accent));
    speed_->setCurrentIndex(speed_->findData(context_.playhead().speed()));
    showMoment();
}

void TimelinePanel::showMoment() {
    const Session* session = context_.session();
    const Playhead& playhead = context_.playhead();
    clock_->setText(session != nullptr ? fromUtf8(clockText(playhead.timeMs())) + " / " +
                                             fromUtf8(clockText(session->replay().endMs()))
                                       : "");
    QString text = session != nullptr ? fromUtf8(session->title()) : QString();
    if (session != nullptr && playhead.event()) {
        const Event& event = session->recording().events[*playhead.event()];
        text = fromUtf8(session->playerName(event.source)) + ": " + fromUtf8(eventText(event));
    }
    moment_->setText(moment_->fontMetrics().elidedText(text, Qt::ElideRight, moment_->width()));
    moment_->setToolTip(plainToolTip(text));
}

bool TimelinePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showMoment();
    }
    return false;
}

} // namespace waygate
