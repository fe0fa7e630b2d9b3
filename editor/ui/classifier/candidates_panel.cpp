#include "editor/ui/classifier/candidates_panel.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/ui/classifier/event_menu.h"
#include "editor/ui/classifier/row_filter.h"
#include "editor/ui/episodes/compact_table.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>
#include <QToolBar>
#include <QToolButton>

namespace waygate {

CandidatesPanel::CandidatesPanel(Suggester& suggester)
    : suggester_(suggester), model_(new QStandardItemModel(this)), filtered_(filterOver(model_)),
      table_(compactTable("candidateTable", filtered_)), introduction_(paragraphLabel({}, LabelRole::Muted)),
      hint_(EmptyHint::over(table_, "search", {})), assign_(new QToolButton),
      merge_(makeAction(this, "mergeCandidates", "duplicate", tr("Merge"), {},
                        [this] { suggester_.merge(selectedKeys()); })),
      ignore_(makeAction(this, "ignoreCandidates", "remove", tr("Ignore"), QKeySequence::Delete,
                         [this] { suggester_.ignore(selectedKeys()); })),
      restore_(
          makeAction(this, "restoreCandidates", "reset", tr("Restore"), {}, [this] { suggester_.forgetChoices(); })) {
    model_->setHorizontalHeaderLabels({tr("Message"), tr("Fields"), tr("During"), tr("Elsewhere"), tr("Guess")});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    ignore_->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(ignore_);
    introduction_->setContentsMargins(8, 2, 8, 4);
    flushColumn(this, {makeToolBar(), introduction_, table_});

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CandidatesPanel::showSelection);
    connect(table_, &QAbstractItemView::activated, this, &CandidatesPanel::proposeGuess);
    connect(&suggester, &Suggester::changed, this, &CandidatesPanel::showSuggestions);
    showSuggestions();
}

void CandidatesPanel::paintEvent(QPaintEvent* /*event*/) {
    suggester_.rankIfStale();
}

QWidget* CandidatesPanel::makeToolBar() {
    auto* search = new QLineEdit;
    search->setObjectName("candidateSearch");
    search->setPlaceholderText(tr("Search the candidates"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, filtered_, &QSortFilterProxyModel::setFilterFixedString);
    assign_->setObjectName("assignCandidate");
    assign_->setText(tr("Assign to"));
    assign_->setPopupMode(QToolButton::InstantPopup);
    assign_->setMenu(eventMenu(assign_, [this](EventKind kind) {
        if (const std::vector<const Suggestion*> chosen = selected(); chosen.size() == 1) {
            emit suggester_.proposed(chosen.front()->candidate, kind);
        }
    }));
    merge_->setToolTip(tr("Treat the selected candidates as one kind of line"));
    restore_->setToolTip(tr("Bring back the ignored candidates, and part the merged ones"));
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(search);
    bar->addWidget(assign_);
    bar->addActions({merge_, ignore_, restore_});
    return bar;
}

void CandidatesPanel::showSuggestions() {
    constexpr int guessColumn = 4;
    update();
    table_->clearSelection();
    table_->setCurrentIndex({});
    model_->setRowCount(0);
    for (const Suggestion& each : suggester_.suggestions().ranked) {
        const RuleCandidate& candidate = each.candidate;
        QStringList keys;
        for (const CandidateField& field : candidate.fields) {
            keys << fromUtf8(field.key);
        }
        QList<QStandardItem*> row;
        for (const QString& text :
             {fromUtf8(harmlessText(labelOf(candidate))), keys.join(", "), QString::number(candidate.during),
              QString::number(candidate.elsewhere),
              candidate.likelyEvent ? fromUtf8(specOf(*candidate.likelyEvent).name) : QString()}) {
            row << new QStandardItem(text);
            row.back()->setToolTip(plainToolTip(row.size() > guessColumn ? toQString(each.reason)
                                                                         : fromUtf8(candidate.example).left(500)));
        }
        model_->appendRow(row);
    }
    fitColumns(table_, 110);
    table_->setColumnWidth(guessColumn, fontMetrics().horizontalAdvance("seamless_mask_opened") + 16);
    introduction_->setText(suggester_.introduction());
    introduction_->setVisible(model_->rowCount() > 0);
    hint_->setText(model_->rowCount() > 0 ? tr("No candidate holds this text.") : suggester_.introduction());
    showSelection();
}

void CandidatesPanel::showSelection() {
    const std::vector<const Suggestion*> chosen = selected();
    assign_->setEnabled(chosen.size() == 1);
    merge_->setEnabled(chosen.size() > 1);
    ignore_->setEnabled(!chosen.empty());
    restore_->setEnabled(!suggester_.choices().ignored.empty() || !suggester_.choices().merged.empty());
    if (chosen.size() == 1) {
        emit suggester_.desk().lineRequested(chosen.front()->candidate.exampleLog,
                                             chosen.front()->candidate.exampleLine);
    }
}

void CandidatesPanel::proposeGuess() {
    const std::vector<const Suggestion*> chosen = selected();
    if (chosen.size() == 1 && chosen.front()->candidate.likelyEvent) {
        emit suggester_.proposed(chosen.front()->candidate, *chosen.front()->candidate.likelyEvent);
    } else if (chosen.size() == 1) {
        assign_->menu()->popup(assign_->mapToGlobal(assign_->rect().bottomLeft()));
    }
}

std::vector<const Suggestion*> CandidatesPanel::selected() const {
    const std::vector<Suggestion>& ranked = suggester_.suggestions().ranked;
    std::vector<const Suggestion*> chosen;
    for (const QModelIndex& index : table_->selectionModel()->selectedRows()) {
        if (const auto row = static_cast<std::size_t>(filtered_->mapToSource(index).row()); row < ranked.size()) {
            chosen.push_back(&ranked[row]);
        }
    }
    return chosen;
}

std::set<std::string> CandidatesPanel::selectedKeys() const {
    std::set<std::string> keys;
    for (const Suggestion* each : selected()) {
        keys.insert(each->keys.begin(), each->keys.end());
    }
    return keys;
}

} // namespace waygate
