#include "editor/ui/classifier/candidates_panel.h"

#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/ui/classifier/event_menu.h"
#include "editor/ui/episodes/compact_table.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>

namespace waygate {
namespace {

constexpr std::size_t mostCandidates = 50;
constexpr int assignColumn = 4;

} // namespace

CandidatesPanel::CandidatesPanel(LogDesk& desk)
    : desk_(desk), model_(new QStandardItemModel(this)), table_(compactTable("candidateTable", model_)),
      introduction_(paragraphLabel({}, LabelRole::Muted)),
      hint_(EmptyHint::over(table_, "search",
                            tr("Open a log to rank the lines around its teleports that no rule matches."))),
      job_(desk.context().jobs()) {
    model_->setHorizontalHeaderLabels({tr("Message"), tr("Fields"), tr("During"), tr("Elsewhere"), tr("Assign to")});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    introduction_->setContentsMargins(8, 6, 8, 6);
    introduction_->hide();
    flushColumn(this, {introduction_, table_});

    connect(
        table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
            if (!selected.isEmpty() && desk_.logs()) {
                const RuleCandidate& candidate = candidates_.ranked[static_cast<std::size_t>(selected.front().top())];
                emit desk_.lineRequested(candidate.exampleLog, candidate.exampleLine);
            }
        });
    connect(table_, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        static_cast<QToolButton*>(table_->indexWidget(index.siblingAtColumn(assignColumn)))->showMenu();
    });
    connect(&desk, &LogDesk::logsChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            job_.cancel();
            showCandidates({});
            introduction_->hide();
        }
        stale_ = stale_ || change != SessionChange::Grew || visibleRegion().isEmpty();
        update();
    });
}

void CandidatesPanel::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(stale_, false)) {
        QMetaObject::invokeMethod(this, &CandidatesPanel::rank, Qt::QueuedConnection);
    }
}

void CandidatesPanel::rank() {
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    if (!logs) {
        return;
    }
    hint_->setText(tr("Ranking the lines that no rule matches…"));
    job_.start(
        tr("Ranking candidates"), [logs](const JobControl& job) { return findCandidates(*logs, mostCandidates, job); },
        [this](Result<RuleCandidates> found) {
            const QString words = found ? toQString(introductionOf(*found)) : toQString(found.error());
            showCandidates(found ? *std::move(found) : RuleCandidates{});
            hint_->setText(words);
            introduction_->setText(words);
            introduction_->setVisible(!candidates_.ranked.empty());
        });
}

void CandidatesPanel::showCandidates(RuleCandidates candidates) {
    table_->clearSelection();
    table_->setCurrentIndex({});
    model_->setRowCount(0);
    candidates_ = std::move(candidates);
    for (const RuleCandidate& candidate : candidates_.ranked) {
        QStringList keys;
        for (const CandidateField& field : candidate.fields) {
            keys << fromUtf8(field.key);
        }
        QList<QStandardItem*> row;
        for (const QString& text : {fromUtf8(candidate.prefix), keys.join(", "), QString::number(candidate.during),
                                    QString::number(candidate.elsewhere), QString()}) {
            row << new QStandardItem(text);
            row.back()->setToolTip(plainToolTip(fromUtf8(candidate.example).left(500)));
        }
        model_->appendRow(row);
        table_->setIndexWidget(row[assignColumn]->index(), assignButton(candidate));
    }
    fitColumns(table_, 110);
    table_->setColumnWidth(assignColumn, fontMetrics().horizontalAdvance("seamless_mask_opened") + 44);
}

QWidget* CandidatesPanel::assignButton(const RuleCandidate& candidate) {
    auto* button = new QToolButton;
    button->setObjectName("assignCandidate");
    button->setFocusPolicy(Qt::NoFocus); // Tab would stop at fifty of them, so Return on the row opens its menu
    button->setStyleSheet(
        QString("QToolButton { margin: 1px 4px; padding: 0 12px 0 0; border: 1px solid %1; color: %2; }")
            .arg(colors::border.name(), (candidate.likelyEvent ? colors::accent : colors::muted).name()));
    button->setMenu(eventMenu(button, [this, candidate](EventKind kind) { assign(candidate, kind); }));
    button->setPopupMode(candidate.likelyEvent ? QToolButton::MenuButtonPopup : QToolButton::InstantPopup);
    button->setText(candidate.likelyEvent ? fromUtf8(specOf(*candidate.likelyEvent).name) : tr("Choose…"));
    if (candidate.likelyEvent) {
        button->setToolTip(tr("A guess from its words. Click to make it a rule, or use the arrow for another event."));
        connect(button, &QToolButton::clicked, this, [this, candidate] { assign(candidate, *candidate.likelyEvent); });
    }
    return button;
}

void CandidatesPanel::assign(const RuleCandidate& candidate, EventKind kind) {
    const Status set = desk_.setRules(withRuleAdded(desk_.rules(), ruleFor(candidate, kind), *desk_.logs()));
    if (set) {
        emit desk_.context().noticed(tr("\"%1\" now means %2. See Rules to change or save it.")
                                         .arg(fromUtf8(candidate.prefix), fromUtf8(specOf(kind).name)));
    } else {
        emit desk_.context().failed(toQString(set.error()));
    }
}

} // namespace waygate
