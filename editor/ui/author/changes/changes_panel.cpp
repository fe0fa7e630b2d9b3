#include "editor/ui/author/changes/changes_panel.h"

#include "editor/document/document.h"
#include "editor/ui/author/changes/changes_tree.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

namespace waygate {

ChangesPanel::ChangesPanel(Authoring& authoring)
    : authoring_(authoring), feed_(authoring.context()), controls_(new QWidget), oldState_(new QComboBox),
      counts_(plainLabel({}, LabelRole::Muted)), tree_(new ChangesTree), hint_(EmptyHint::over(tree_, "compare", {})) {
    feed_.setParent(this);
    oldState_->setObjectName("oldState");
    oldState_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    oldState_->setMinimumContentsLength(15);
    QLabel* caption = plainLabel(tr("Compare with"));
    caption->setBuddy(oldState_);
    auto* again = new QToolButton;
    again->setAutoRaise(true);
    again->setDefaultAction(
        makeAction(this, "compareAgain", "refresh", tr("Read the older state again"), {}, [this] { feed_.refresh(); }));
    counts_->setObjectName("changeCounts");
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins(9, 3, 9, 3);
    for (QWidget* control : std::initializer_list<QWidget*>{caption, oldState_, again}) {
        row->addWidget(control);
    }
    row->addWidget(counts_, 1);
    flushColumn(this, {controls_, tree_});

    connect(oldState_, &QComboBox::activated, this, &ChangesPanel::chooseOldState);
    connect(&feed_, &ReviewFeed::reviewChanged, this, &ChangesPanel::showReview);
    connect(&feed_, &ReviewFeed::stateChanged, this, &ChangesPanel::showState);
    connect(tree_, &ChangesTree::objectChosen, this, &ChangesPanel::goTo);
    showReview();
    showState();
}

void ChangesPanel::chooseOldState(int row) {
    if (row == 0) {
        feed_.compareWith({});
    } else if (row == oldState_->count() - 1) {
        const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Choose Another Copy of the Project"), fromPath(authoring_.document()->folder().parent_path()));
        folder.isEmpty() ? showOldState() : feed_.compareWith(toPath(folder));
    }
}

void ChangesPanel::showOldState() {
    const std::filesystem::path& folder = feed_.oldFolder();
    oldState_->clear();
    oldState_->addItem(tr("The saved state"));
    if (!folder.empty()) {
        oldState_->addItem(themeIcon("folder"), fromPath(folder.filename()));
        oldState_->setCurrentIndex(1);
    }
    oldState_->addItem(tr("A folder…"));
    oldState_->setToolTip(folder.empty() ? QString() : plainToolTip(fromPath(folder)));
}

void ChangesPanel::showReview() {
    const std::optional<Result<Review>>& review = feed_.review();
    tree_->showReview(review && *review ? &**review : nullptr);
    // A result must not close the list while the user chooses from it.
    if (!review) {
        showOldState();
    }
}

void ChangesPanel::showState() {
    const std::optional<Result<Review>>& review = feed_.review();
    const bool isOpen = authoring_.project() != nullptr;
    controls_->setEnabled(isOpen);
    QString counts;
    if (!isOpen) {
        hint_->setText(tr("What your edits break, fix and change is listed here."));
    } else if (!review || !feed_.isCurrent()) {
        counts = tr("Comparing…");
        hint_->setText(counts);
    } else if (!*review) {
        hint_->setText(toQString(review->error()));
    } else {
        const Review& done = **review;
        counts = tr("New errors: %1    New warnings: %2    Fixed: %3    Changed nodes: %4")
                     .arg(done.count(FindingChange::New, Severity::Error))
                     .arg(done.count(FindingChange::New, Severity::Warning))
                     .arg(done.fixed.size())
                     .arg(done.nodes.changed.size());
        hint_->setText(tr("No finding is new or fixed, and every node plays as before."));
    }
    counts_->setText(counts);
}

void ChangesPanel::goTo(const std::string& level, const std::string& object) {
    if (object.empty()) {
        authoring_.goTo({{level}});
    } else {
        emit authoring_.context().objectRequested(level, object);
    }
}

} // namespace waygate
