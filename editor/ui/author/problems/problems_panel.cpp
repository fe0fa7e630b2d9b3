#include "editor/ui/author/problems/problems_panel.h"

#include "editor/checks/acceptances.h"
#include "editor/document/placing/problem_fixes.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/row_selection.h"

#include <QApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QToolBar>

namespace waygate {

ProblemsPanel::ProblemsPanel(Authoring& authoring)
    : authoring_(authoring), model_(new ProblemsModel(authoring.problems(), this)), table_(new QTableView),
      counts_(plainLabel({}, LabelRole::Muted)),
      fixAll_(makeAction(this, "fixAll", "fix", tr("Fix All"), {}, [this] { fix(model_->problems()); })),
      accept_(makeAction(this, "acceptWarning", "check", tr("Accept…"), {}, [this] { acceptWarning(); })),
      showAccepted_(makeAction(this, "showAccepted", "eye", {})) {
    table_->setObjectName("problemsTable");
    table_->setModel(model_);
    styleItemView(table_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setWordWrap(true);
    table_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 8);
    table_->horizontalHeader()->setStretchLastSection(false);
    table_->horizontalHeader()->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);
    table_->setMouseTracking(true);
    hint_ = EmptyHint::over(table_, "ok", {});

    QLineEdit* search = searchField("problemSearch");
    search->setMaximumWidth(220);
    counts_->setIndent(8);
    counts_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    fixAll_->setToolTip(tr("Apply every listed fix, as one step that can be undone"));
    accept_->setToolTip(tr("Accept the selected warning, with a reason. It is kept in accepted.yaml."));
    showAccepted_->setToolTip(tr("List the accepted warnings instead of the problems"));
    showAccepted_->setCheckable(true);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(search);
    bar->addWidget(counts_);
    bar->addActions({showAccepted_, accept_, fixAll_});
    flushColumn(this, {bar, table_});

    const auto isFix = [this](const QModelIndex& index) {
        return index.column() == ProblemsModel::FixColumn && model_->problems()[index.row()].fix;
    };
    connect(search, &QLineEdit::textChanged, model_, &ProblemsModel::setSearch);
    connect(showAccepted_, &QAction::toggled, model_, &ProblemsModel::setShowsAccepted);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { accept_->setEnabled(acceptableProblem() != nullptr); });
    connect(model_, &QAbstractItemModel::modelReset, this, &ProblemsPanel::showCounts);
    connect(table_, &QTableView::entered, this, [this, isFix](const QModelIndex& index) {
        table_->viewport()->setCursor(isFix(index) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(table_, &QTableView::clicked, this, [this, isFix](const QModelIndex& index) {
        if (isFix(index)) {
            fix({&model_->problems()[index.row()], 1});
        } else {
            open(index);
        }
    });
    QAction* enter = makeAction(table_, "openProblem", {}, {}, Qt::Key_Return, [this] {
        if (const QModelIndex index = table_->currentIndex(); index.isValid()) {
            emit table_->clicked(index);
        }
    });
    enter->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(enter);
    showCounts();
}

void ProblemsPanel::resizeEvent(QResizeEvent* /*event*/) {
    table_->setColumnWidth(ProblemsModel::ObjectColumn, std::min(width() / 5, 280));
    table_->setColumnWidth(ProblemsModel::FixColumn, std::min(width() / 5, 320));
}

void ProblemsPanel::showCounts() {
    const std::vector<Problem>& all = authoring_.problems().problems();
    const auto errors = std::ranges::count(all, Severity::Error, &Problem::severity);
    counts_->setText(all.empty() ? QString()
                                 : tr("Errors: %1    Warnings: %2").arg(errors).arg(std::ssize(all) - errors));
    const std::size_t accepted = authoring_.problems().accepted().size();
    showAccepted_->setText(tr("Accepted (%1)").arg(accepted));
    showAccepted_->setVisible(accepted > 0);
    showAccepted_->setChecked(showAccepted_->isChecked() && accepted > 0);
    accept_->setEnabled(acceptableProblem() != nullptr);
    fixAll_->setEnabled(!showAccepted_->isChecked() && std::ranges::any_of(model_->problems(), [](const Problem& one) {
        return one.fix.has_value();
    }));
    hint_->setText(authoring_.project() == nullptr ? tr("A project's problems are listed here as you edit it.")
                   : !all.empty() || showAccepted_->isChecked() ? tr("No problem matches this search.")
                   : authoring_.problems().hasChecked()         ? tr("No problems. They are listed here as you edit.")
                                                                : tr("Checking…"));
    emit countChanged(all.size());
}

const Problem* ProblemsPanel::acceptableProblem() const {
    const QModelIndex index = table_->currentIndex();
    const Problem* problem =
        index.isValid() && !showAccepted_->isChecked() ? &model_->problems()[index.row()] : nullptr;
    return problem != nullptr && problem->severity == Severity::Warning &&
                   problem->subject.part.kind != ProjectPart::Kind::Accepted
               ? problem
               : nullptr;
}

void ProblemsPanel::acceptWarning() {
    // A copy, since the list goes on changing behind the dialog.
    const Problem problem = *acceptableProblem();
    QString question = tr("Why is this warning harmless? Reviewers will read it.");
    QString why;
    for (bool confirmed = true; why.isEmpty(); question = tr("A warning is accepted only with a reason:")) {
        why = QInputDialog::getText(this, tr("Accept the Warning"), question, QLineEdit::Normal, {}, &confirmed)
                  .trimmed();
        if (!confirmed) {
            return;
        }
    }
    authoring_.accept(applyFixes(*authoring_.document(), std::array{fixByAccepting(problem, why.toStdString())}));
}

void ProblemsPanel::open(const QModelIndex& index) {
    const Problem problem = model_->problems()[index.row()];
    if (const std::optional<Piece> piece = pieceOf(problem.subject)) {
        // A target's place may lie in another level than its node.
        const bool isThere =
            problem.place && problem.placeLevel != piece->key.level && piece->key.kind == ObjectKind::Node;
        authoring_.goTo(isThere ? Piece{piece->key, Part::Target} : *piece, problem.place);
    } else if (problem.subject.part.kind == ProjectPart::Kind::Constants) {
        emit authoring_.panelRequested("constantsPanel");
    } else if (problem.subject.part.kind == ProjectPart::Kind::Reasons) {
        emit authoring_.panelRequested("reasonsPanel");
    } else if (problem.subject.part.kind == ProjectPart::Kind::Scenario) {
        if (const Scenario* scenario = findById(authoring_.project()->scenarios, problem.subject.id)) {
            authoring_.context().debugScenario(*scenario);
        }
    } else {
        authoring_.selection().set({});
    }
}

void ProblemsPanel::fix(std::span<const Problem> problems) {
    // The second half of a double click would meet the row that has moved up.
    if (sinceFix_.isValid() && !sinceFix_.hasExpired(QApplication::doubleClickInterval())) {
        return;
    }
    sinceFix_.start();
    std::vector<ProblemFix> fixes;
    for (const Problem& problem : problems) {
        if (problem.fix) {
            fixes.push_back(*problem.fix);
        }
    }
    authoring_.accept(applyFixes(*authoring_.document(), fixes));
}

} // namespace waygate
