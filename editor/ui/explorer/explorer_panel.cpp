#include "editor/ui/explorer/explorer_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/explorer/coverage_tree.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

#include <mutex>

namespace waygate {

struct ExplorerPanel::SharedWithSearch {
    std::stop_source stop; ///< unlike cancelling the job, this keeps what has been found
    std::mutex mutex;
    ExplorerProgress progress;
};

ExplorerPanel::ExplorerPanel(EditorContext& context)
    : context_(context), runs_(new NumberField({}, 0)), seed_(new NumberField({}, 0)), button_(new QPushButton),
      progress_(new QProgressBar), status_(plainLabel({}, LabelRole::Muted)), failureList_(new QTreeWidget),
      coverage_(new CoverageTree), job_(context.jobs()) {
    buildFailureList();
    auto* results = new QSplitter;
    results->addWidget(failureList_);
    results->addWidget(coverage_);
    results->setStretchFactor(0, 1);
    results->setChildrenCollapsible(false);
    flushColumn(this, {buildControls(), results})->setStretch(1, 1);

    refreshTimer_.setInterval(200);
    connect(&refreshTimer_, &QTimer::timeout, this, &ExplorerPanel::showProgress);
    connect(&job_, &BackgroundJob::cancelled, this, &ExplorerPanel::reset);
    connect(&context, &EditorContext::documentChanged, this, [this] {
        job_.cancel();
        reset();
    });
    connect(&context, &EditorContext::projectChanged, this, [this] {
        outdated_ = true;
        showState();
    });
    reset();
}

QWidget* ExplorerPanel::buildControls() {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(9, 6, 9, 6);
    const auto addField = [row](NumberField* field, const char* name, const QString& label, double least,
                                double value) {
        field->setObjectName(name);
        field->setRange(least, 1e9);
        field->setValue(value);
        QLabel* caption = plainLabel(label);
        caption->setBuddy(field);
        row->addWidget(caption);
        row->addWidget(field);
    };
    addField(runs_, "explorerRuns", tr("Sessions"), 1, 10000);
    addField(seed_, "explorerSeed", tr("Seed"), 0, 1);
    seed_->setToolTip(tr("The same seed gives the same sessions, here and in waygate explore."));
    button_->setObjectName("explorerButton");
    connect(button_, &QPushButton::clicked, this, [this] { search_ ? stop() : start(); });
    progress_->setObjectName("explorerProgress");
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    status_->setObjectName("explorerStatus");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(button_);
    row->addWidget(progress_);
    row->addWidget(status_, 1);
    return controls;
}

void ExplorerPanel::buildFailureList() {
    failureList_->setObjectName("explorerFailures");
    failureList_->setAccessibleName(tr("Failures"));
    failureList_->setHeaderLabels({tr("Failure"), tr("Steps"), tr("Sessions"), tr("What the player saw")});
    styleItemView(failureList_);
    failureList_->setRootIsDecorated(false);
    const int letterWidth = fontMetrics().horizontalAdvance('0');
    for (const auto& [column, letters] : {std::pair(0, 26), {1, 8}, {2, 11}}) {
        failureList_->setColumnWidth(column, letters * letterWidth);
    }
    failureList_->header()->setStretchLastSection(true);
    hint_ = EmptyHint::over(failureList_, "explorer", {});
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(failureList_, signal, this, [this](const QModelIndex& index) { open(index.row()); });
    }
}

void ExplorerPanel::start() {
    runs_->interpretText();
    seed_->interpretText();
    reset();
    search_ = std::make_shared<SharedWithSearch>();
    const ExplorerOptions options{.runs = std::llround(runs_->value()),
                                  .seed = static_cast<std::uint64_t>(seed_->value()),
                                  .control = {.stop = search_->stop.get_token()}};
    const auto search = [project = context_.projectSnapshot(), older = context_.worlds(), shared = search_,
                         options](const JobControl& control) -> Result<Exploration> {
        const ProjectWorlds worlds = older.updated(*project);
        if (!worlds.problems().empty()) {
            return worlds.problems().front().error;
        }
        ExplorerOptions watched = options;
        watched.control.onProgress = control.onProgress;
        const std::stop_callback cancelled(control.stop, [&] { shared->stop.request_stop(); });
        watched.onTally = [&](const ExplorerProgress& progress) {
            const std::lock_guard lock(shared->mutex);
            shared->progress = progress;
        };
        return explore(*project, worlds, watched);
    };
    job_.start(tr("Exploring"), search, [this](Result<Exploration> result) { finish(std::move(result)); });
    refreshTimer_.start();
    progress_->setRange(0, 0);
    showState();
}

void ExplorerPanel::stop() {
    search_->stop.request_stop();
    showState();
}

void ExplorerPanel::showProgress() {
    const std::lock_guard lock(search_->mutex);
    const ExplorerProgress& progress = search_->progress;
    if (progress.plannedRuns == 0) {
        return;
    }
    progress_->setRange(0, static_cast<int>(progress.plannedRuns));
    progress_->setValue(static_cast<int>(progress.summary.runs));
    status_->setText(tr("Played: %L1 of %L2. Failed: %L3.")
                         .arg(progress.summary.runs)
                         .arg(progress.plannedRuns)
                         .arg(progress.failedRuns));
    coverage_->showSummary(progress.summary);
    coverage_->show();
}

void ExplorerPanel::finish(Result<Exploration> result) {
    if (!result) {
        reset();
        emit context_.failed(toQString(result.error()));
        return;
    }
    refreshTimer_.stop();
    search_.reset();
    exploration_ = *std::move(result);
    for (const ExplorerFailure& failure : exploration_->failures) {
        const Finding& finding = failure.finding;
        auto* item = new QTreeWidgetItem(
            failureList_, {termText(finding.code), QString::number(failure.scenario.steps.size()),
                           locale().toString(static_cast<qlonglong>(failure.sessions)), toQString(finding.message)});
        item->setIcon(0, severityIcon(finding.severity));
        item->setToolTip(0, tr("Click to open it in the debugger."));
        item->setToolTip(3, plainToolTip(toQString(finding.message) + "\n" + toQString(finding.cause)));
    }
    coverage_->showSummary(exploration_->summary);
    coverage_->show();
    showState();
}

void ExplorerPanel::reset() {
    refreshTimer_.stop();
    search_.reset();
    exploration_.reset();
    outdated_ = false;
    failureList_->clear();
    coverage_->clear();
    coverage_->hide();
    status_->clear();
    showState();
}

void ExplorerPanel::showState() {
    const bool running = search_ != nullptr;
    button_->setText(running ? tr("Stop") : tr("Explore"));
    button_->setIcon(themeIcon(running ? "stop" : "explorer"));
    button_->setEnabled(running ? !search_->stop.stop_requested() : context_.project() != nullptr);
    runs_->setEnabled(!running);
    seed_->setEnabled(!running);
    progress_->setVisible(running);
    if (exploration_) {
        const QString counts = outdated_ ? tr("Played: %L1. Failed: %L2. The project has changed since.")
                                         : tr("Played: %L1. Failed: %L2.");
        status_->setText(counts.arg(exploration_->summary.runs).arg(exploration_->failedRuns));
        hint_->setText(tr("No session failed. Another seed gives other sessions."));
    } else if (running) {
        hint_->setText(tr("Failures appear here once they have been shrunk. Stop keeps what has been found."));
    } else {
        hint_->setText(context_.project() != nullptr
                           ? tr("Choose Explore to play generated sessions with lost messages, hangs and "
                                "disconnects, and find one that strands a player.")
                           : tr("Open a project to search it for a failing session."));
    }
}

void ExplorerPanel::open(int row) {
    context_.debugScenario(exploration_->failures[static_cast<std::size_t>(row)].scenario);
    emit failureOpened();
}

} // namespace waygate
