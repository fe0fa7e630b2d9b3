#include "editor/ui/logs/episodes_panel.h"

#include "editor/base/translation.h"
#include "editor/session/model/mask_summary.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace waygate {

EpisodesPanel::EpisodesPanel(EditorContext& context, QAction* openFiles, QAction* openFolder)
    : context_(context), table_(new EpisodeTable(context, EpisodeTable::Width::Wide)), top_(new QWidget),
      headline_(paragraphLabel()), withFindings_(new QCheckBox(tr("Only with findings"))), summary_(new QGridLayout),
      hint_(EmptyHint::over(table_, "logs", {})) {
    headline_->setObjectName("logHeadline");
    withFindings_->setObjectName("onlyWithFindings");
    auto* grid = new QGridLayout(top_);
    grid->setContentsMargins(8, 6, 8, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(withFindings_, 0, 1, Qt::AlignTop);
    grid->addLayout(summary_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    summary_->setSpacing(0);
    summary_->setColumnStretch(0, 1);
    summary_->setColumnStretch(1, 1);
    flushColumn(this, {top_, table_});
    for (QAction* action : {openFiles, openFolder}) {
        hintButtons_ << hint_->addButton(action->text(), [action] { action->trigger(); });
    }

    connect(withFindings_, &QCheckBox::toggled, this, &EpisodesPanel::showRows);
    connect(&context_, &EditorContext::sessionChanged, this, &EpisodesPanel::showSession);

    showSession(SessionChange::Replaced);
}

void EpisodesPanel::showSession(SessionChange change) {
    const Session* session = context_.session();
    if (change != SessionChange::Grew) {
        path_.reset();
    }
    if (change == SessionChange::Replaced) {
        withFindings_->setChecked(false);
    }
    top_->setVisible(session != nullptr);
    headline_->setText(session != nullptr ? toQString(headlineOf(session->report())) : QString());
    for (QWidget* button : std::as_const(hintButtons_)) {
        button->setVisible(session == nullptr);
    }
    showSummary();
    if (change != SessionChange::Grew) {
        showRows();
    }
}

void EpisodesPanel::showSummary() {
    while (const std::unique_ptr<QLayoutItem> item{summary_->takeAt(0)}) {
        delete item->widget();
    }
    if (context_.session() == nullptr) {
        return;
    }
    int place = 0;
    for (const MaskPathSummary& row : summariseMaskPaths(context_.session()->report().episodes)) {
        const QString name = termText(row.path);
        auto* button = new QToolButton;
        button->setObjectName("path_" + fromUtf8(nameOf(row.path)));
        button->setText(row.medianMs && row.worstMs
                            ? tr("%1 × %2: median %3, worst %4")
                                  .arg(QString::number(row.count), name, toQString(durationWords(*row.medianMs)),
                                       toQString(durationWords(*row.worstMs)))
                            : tr("%1 × %2: no end is known").arg(QString::number(row.count), name));
        button->setToolTip(tr("Show only these teleports"));
        button->setIcon(maskPathIcon(row.path));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setStyleSheet("padding: 0 2px");
        button->setCheckable(true);
        button->setChecked(path_ == row.path);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        summary_->addWidget(button, place / 2, place % 2);
        ++place;
        connect(button, &QToolButton::clicked, this, [this, button, path = row.path](bool checked) {
            path_ = checked ? std::optional(path) : std::nullopt;
            for (QToolButton* other : top_->findChildren<QToolButton*>()) {
                other->setChecked(checked && other == button);
            }
            showRows();
        });
    }
}

void EpisodesPanel::showRows() {
    const Session* session = context_.session();
    hint_->setText(
        session == nullptr ? tr("Drop client logs here: files, a folder or a zip.")
        : session->report().episodes.empty()
            ? tr("No line is known as a teleport or a map travel. If your game words them differently, see Candidates.")
            : tr("No episode passes the filter."));
    table_->setFilter({path_, withFindings_->isChecked()});
}

} // namespace waygate
