#include "editor/ui/author/inspector/show_strip.h"

#include "editor/base/translation.h"
#include "editor/sim/simulation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace waygate {
namespace {

constexpr int stripRowPx = 19;

void paintSpan(QPainter& painter, const QRectF& span, const QBrush& brush, const QString& name) {
    painter.fillRect(span, brush);
    QRectF plate = painter.boundingRect(span, Qt::AlignCenter, name).adjusted(-3, 1, 3, -1);
    if (plate.width() <= span.width()) {
        painter.fillRect(plate, withAlpha(colors::window, 215));
        painter.setPen(colors::text);
        painter.drawText(span, Qt::AlignCenter, name);
    }
}

} // namespace

StripView::StripView() {
    setFixedHeight(2 * (stripRowPx + 2));
    setToolTip(tr("Above: what covers the screen. Below: the sequences. The line marks the move."));
}

void StripView::setTrial(std::optional<NodeTrial> trial) {
    trial_ = std::move(trial);
    update();
}

void StripView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    painter.setFont(smallFont);
    const auto rowAt = [this](int row) { return QRectF(0, row * (stripRowPx + 2), width(), stripRowPx); };
    for (const int row : {0, 1}) {
        painter.fillRect(rowAt(row), colors::field);
    }
    if (!trial_) {
        return;
    }
    const Episode& episode = trial_->episode;
    Millis endMs = std::max(episode.endMs.value_or(trial_->scenario.durationMs), episode.startMs + 1);
    endMs = trial_->sequences.empty() ? endMs : std::max(endMs, trial_->sequences.back().toMs);
    const auto xAt = [&](Millis timeMs) {
        return std::clamp(static_cast<double>(timeMs - episode.startMs) / static_cast<double>(endMs - episode.startMs),
                          0.0, 1.0) *
               width();
    };
    const auto spanOf = [&](int row, Millis fromMs, Millis toMs) {
        return QRectF(xAt(fromMs), rowAt(row).top(), std::max(xAt(toMs) - xAt(fromMs) - 1, 2.0), stripRowPx);
    };
    for (const MaskSpan& mask : episode.masks) {
        paintSpan(painter, spanOf(0, mask.fromMs, mask.toMs.value_or(endMs)), coverBrush(mask.cover),
                  coverName(mask.cover));
    }
    if (trial_->flyUpMs && !episode.masks.empty()) {
        paintSpan(painter, spanOf(1, *trial_->flyUpMs, episode.masks.front().fromMs), colors::raised, tr("Fly-up"));
    }
    for (const SequenceSpan& span : trial_->sequences) {
        paintSpan(painter, spanOf(1, span.fromMs, span.toMs), colors::selection,
                  tr("Seq%1").arg(static_cast<int>(span.sequence) + 1));
    }
    painter.setPen(colors::muted);
    painter.drawText(rowAt(0), Qt::AlignCenter, episode.masks.empty() ? tr("nothing covers the screen") : QString());
    painter.drawText(rowAt(1), Qt::AlignCenter,
                     trial_->sequences.empty() && !trial_->flyUpMs ? tr("no sequences") : QString());
    if (episode.movedMs) {
        painter.fillRect(QRectF(std::min(xAt(*episode.movedMs), width() - 2.0), stripRowPx - 4, 2, 10), colors::text);
    }
}

ShowStrip::ShowStrip(Authoring& authoring)
    : authoring_(authoring), view_(new StripView), caption_(paragraphLabel({}, LabelRole::Muted)),
      job_(authoring.context().jobs()) {
    caption_->setObjectName("stripCaption");
    flushColumn(this, {view_, caption_})->setSpacing(2);
    due_.follow(authoring, &Authoring::edited);
    due_.follow(authoring.context(), &EditorContext::worldsChanged);
    connect(&authoring.selection(), &Selection::changed, this, &ShowStrip::simulate);
    simulate();
}

void ShowStrip::simulate() {
    const EditorContext& context = authoring_.context();
    const ObjectKey* key = authoring_.selection().onlyKey();
    if (key == nullptr || context.project() == nullptr || nodeAt(*context.project(), *key) == nullptr ||
        !context.worldsAreCurrent()) {
        job_.cancel();
        return;
    }
    job_.start(
        {},
        [project = context.projectSnapshot(), worlds = context.worlds(), node = *key](const JobControl& /*job*/) {
            return tryNode(*project, worlds, node);
        },
        [this](const Result<NodeTrial>& trial) { take(trial); });
}

void ShowStrip::take(const Result<NodeTrial>& trial) {
    view_->setTrial(trial ? std::optional(*trial) : std::nullopt);
    if (!trial) {
        caption_->setText(toQString(trial.error().cause));
        return;
    }
    const Episode& episode = trial->episode;
    const QString flow = episode.flow ? termText(*episode.flow) : QString();
    const QString path = termText(episode.maskPath.value_or(MaskPath::Unknown));
    if (trial->isStuck()) {
        caption_->setText(tr("The %1 flow never ends: it finds no ground.").arg(flow));
    } else if (episode.outcome != Outcome::Completed) {
        caption_->setText(tr("The teleport ends as %1.").arg(termText(episode.outcome)));
    } else {
        caption_->setText(
            tr("%1 flow, %2, %3 s").arg(flow, path).arg(static_cast<double>(*episode.durationMs()) / 1000, 0, 'f', 1));
    }
}

} // namespace waygate
