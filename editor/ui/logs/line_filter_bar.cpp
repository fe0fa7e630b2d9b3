#include "editor/ui/logs/line_filter_bar.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

namespace waygate {
namespace {

QComboBox* narrowChoice(const char* name, int letters) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
    return box;
}

/// Leaves an unchanged list alone, which may be open.
void offer(QComboBox* box, const QStringList& items) {
    QStringList present;
    for (int index = 0; index < box->count(); ++index) {
        present << box->itemText(index);
    }
    if (present != items) {
        const QString chosen = box->currentText();
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(std::max(0, static_cast<int>(items.indexOf(chosen))));
        box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + 30, 600));
    }
}

} // namespace

LineFilterBar::LineFilterBar()
    : log_(narrowChoice("logChoice", 12)), text_(new QLineEdit), status_(plainLabel({}, LabelRole::Muted)),
      matchCase_(makeAction(this, "matchCase", {}, tr("Match Case"))),
      expression_(makeAction(this, "regularExpression", {}, tr("Regular Expression"))),
      onlyMatches_(makeAction(this, "onlyMatches", "filter", tr("List Only the Matches"))),
      level_(narrowChoice("levelFilter", 8)), module_(narrowChoice("moduleFilter", 8)),
      event_(narrowChoice("eventFilter", 8)), lower_(new QToolBar) {
    text_->setObjectName("logSearch");
    text_->setPlaceholderText(tr("Find"));
    text_->setClearButtonEnabled(true);
    status_->setObjectName("searchStatus");
    status_->setContentsMargins(4, 0, 4, 0);
    matchCase_->setIconText("Aa");
    expression_->setIconText(".*");
    level_->addItems({tr("All levels"), tr("No verbose lines"), tr("Warnings and errors"), tr("Errors")});

    auto* upper = new QToolBar;
    upper->addWidget(log_);
    upper->addWidget(text_);
    upper->addWidget(status_);
    upper->addAction(makeAction(this, "findPrevious", "up", tr("Previous Match"), QKeySequence::FindPrevious,
                                [this] { emit stepRequested(false); }));
    upper->addAction(makeAction(this, "findNext", "down", tr("Next Match"), QKeySequence::FindNext,
                                [this] { emit stepRequested(true); }));
    for (QAction* action : {matchCase_, expression_, onlyMatches_}) {
        action->setCheckable(true);
        upper->addAction(action);
        connect(action, &QAction::toggled, this, &LineFilterBar::changed);
    }
    for (QComboBox* box : {level_, module_, event_}) {
        lower_->addWidget(box);
        connect(box, &QComboBox::activated, this, &LineFilterBar::changed);
    }
    flushColumn(this, {upper, lower_});
    connect(log_, &QComboBox::activated, this, [this](int index) { emit logChosen(static_cast<std::size_t>(index)); });
    connect(text_, &QLineEdit::textChanged, this, &LineFilterBar::changed);
    connect(text_, &QLineEdit::returnPressed, this,
            [this] { emit stepRequested(!QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    showLog(nullptr, 0);
}

void LineFilterBar::showLog(const LogSet* logs, std::size_t log) {
    QStringList files;
    QStringList modules{tr("All modules")};
    QStringList events{tr("All lines"), tr("All events")};
    if (logs != nullptr) {
        for (const ClientLog& each : logs->logs) {
            const QString file = fromUtf8(each.file.name).section('/', -1);
            files << (file.startsWith(fromUtf8(each.player)) ? file : fromUtf8(each.player) + " · " + file);
        }
        std::ranges::transform(logs->logs[log].scan->modules, std::back_inserter(modules), fromUtf8);
        std::vector<bool> seen(eventTable().size());
        for (const LogHit& hit : logs->logs[log].scan->hits) {
            seen[static_cast<std::size_t>(hit.event.kind)] = true;
        }
        for (const EventSpec& spec : eventTable()) {
            if (seen[static_cast<std::size_t>(spec.kind)]) {
                events << fromUtf8(spec.name);
            }
        }
        std::sort(events.begin() + 2, events.end());
    }
    offer(log_, files);
    log_->setCurrentIndex(static_cast<int>(log));
    offer(module_, modules);
    offer(event_, events);
    setEnabled(logs != nullptr);
}

void LineFilterBar::setStatus(const QString& text) {
    status_->setText(text);
}

void LineFilterBar::addViewActions(const QList<QAction*>& actions) {
    lower_->addActions(actions);
}

LineQuery LineFilterBar::filter() const {
    LineQuery query = search();
    if (!onlyMatches_->isChecked() || query.text.empty()) {
        query.text.clear();
        query.matchCase = query.regularExpression = false;
    }
    return query;
}

LineQuery LineFilterBar::search() const {
    return {text_->text().toStdString(),
            matchCase_->isChecked(),
            expression_->isChecked(),
            static_cast<LineLevel>(level_->currentIndex()),
            module_->currentIndex() > 0 ? module_->currentText().toStdString() : std::string(),
            event_->currentIndex() > 0,
            eventKindNamed(event_->currentText().toStdString())};
}

QRegularExpression LineFilterBar::highlight() const {
    return QRegularExpression(expression_->isChecked() ? text_->text() : QRegularExpression::escape(text_->text()),
                              matchCase_->isChecked() ? QRegularExpression::NoPatternOption
                                                      : QRegularExpression::CaseInsensitiveOption);
}

void LineFilterBar::startSearch() {
    text_->setFocus();
    text_->selectAll();
}

void LineFilterBar::clearFilters() {
    const QSignalBlocker quiet(this);
    onlyMatches_->setChecked(false);
    for (QComboBox* box : {level_, module_, event_}) {
        box->setCurrentIndex(0);
    }
}

} // namespace waygate
