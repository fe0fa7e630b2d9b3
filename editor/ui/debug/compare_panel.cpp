#include "editor/ui/debug/compare_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/debug/event_table.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/fields/field_table.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace waygate {

ComparePanel::ComparePanel(EditorContext& context) : context_(context), summary_(new Banner) {
    auto* hint = new EmptyHint("compare",
                               tr("Pin a run. Then change a constant, run another scenario, or open a log or a trace: "
                                  "the two are laid side by side, here and on the timeline."));
    QPushButton* pin = hint->addButton(tr("Pin This Run"), [this] { context_.compareWith(context_.shareSession()); });
    pin->setEnabled(false);
    addWidget(hint);

    summary_->setObjectName("comparisonSummary");
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int side = 0; side < 2; ++side) {
        titles_[side] = plainLabel({}, LabelRole::Heading);
        titles_[side]->setContentsMargins(5, 5, 5, 0);
        titles_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tables_[side] = new EventTable(context);
        tables_[side]->horizontalHeader()->hide();
        grid->addWidget(titles_[side], 0, side);
        grid->addWidget(tables_[side], 1, side);
    }
    auto* page = new QWidget;
    flushColumn(page, {summary_})->addLayout(grid, 1);
    addWidget(page);

    connect(&context, &EditorContext::comparisonChanged, this, &ComparePanel::showComparison);
    connect(&context, &EditorContext::sessionChanged, this, [this, pin](SessionChange change) {
        pin->setEnabled(context_.session() != nullptr);
        if (change != SessionChange::Grew) {
            showComparison();
        }
    });
}

QString ComparePanel::titleOf(const Session& session, const Session& other) const {
    QStringList parts{fromUtf8(session.title())};
    if (session.trace().constants && other.trace().constants) {
        for (const ConstantOverride& constant :
             overridesBetween(*other.trace().constants, *session.trace().constants)) {
            parts << fromUtf8(constant.key + " = " + constant.value);
        }
    }
    return parts.join(", ");
}

void ComparePanel::showComparison() {
    const Comparison* comparison = context_.comparison();
    const bool shown = comparison != nullptr && context_.session() != nullptr;
    const std::optional<Difference> difference = shown ? comparison->difference : std::nullopt;
    setCurrentIndex(shown ? 1 : 0);
    tables_[0]->setEvents(shown ? comparison->other : nullptr, {}, difference ? difference->leftEvent : std::nullopt,
                          shown ? comparison->shiftMs : 0);
    tables_[1]->setEvents(shown ? context_.shareSession() : nullptr, {},
                          difference ? difference->rightEvent : std::nullopt);
    if (!shown) {
        return;
    }
    titles_[0]->setText(tr("Pinned: %1").arg(titleOf(*comparison->other, *context_.session())));
    titles_[1]->setText(tr("Now: %1").arg(titleOf(*context_.session(), *comparison->other)));
    for (QLabel* title : titles_) {
        title->setToolTip(plainToolTip(title->text()));
    }
    if (difference) {
        QTimer::singleShot(0, this, &ComparePanel::scrollToDifference); // after the tables have followed the playhead
        summary_->say(Banner::Kind::Warning, toQString(difference->description));
        summary_->addButton(tr("Go There"), [this] { goToDifference(); })->setObjectName("goToDifference");
    } else if (comparison->other.get() == context_.session()) {
        summary_->say(Banner::Kind::Info, tr("This run is pinned. Now change a constant, or open another session."));
    } else {
        summary_->say(Banner::Kind::Good, tr("The two runs do not differ."));
    }
    summary_->addButton(tr("Unpin"), [this] { context_.compareWith(nullptr); });
}

void ComparePanel::goToDifference() {
    const Difference difference = *context_.comparison()->difference;
    context_.playhead().setPlaying(false);
    if (difference.rightEvent) {
        context_.setPlayer(context_.session()->recording().events[*difference.rightEvent].source);
        context_.playhead().seekToEvent(*difference.rightEvent);
    } else {
        context_.playhead().seek(difference.rightMs);
    }
    scrollToDifference();
}

void ComparePanel::scrollToDifference() {
    const Comparison* comparison = context_.comparison();
    const Difference difference = comparison != nullptr ? comparison->difference.value_or(Difference()) : Difference();
    for (const auto& [table, event] :
         {std::pair(tables_[0], difference.leftEvent), std::pair(tables_[1], difference.rightEvent)}) {
        if (event) {
            table->scrollTo(table->model()->index(table->events().rowUpTo(*event), 0),
                            QAbstractItemView::PositionAtCenter);
        }
    }
}

} // namespace waygate
