#include "editor/ui/classifier/questions_panel.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/logs/set/log_lines.h"
#include "editor/ui/classifier/answer_preview.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace waygate {

QuestionsPanel::QuestionsPanel(Suggester& suggester)
    : suggester_(suggester), desk_(suggester.desk()), checklist_(new QListWidget), pages_(new QStackedWidget),
      hint_(new EmptyHint("rules", {})),
      episodes_(hint_->addButton(tr("Show the Episodes"), [this] { emit desk_.panelRequested("logEpisodes"); })),
      question_(plainLabel({}, LabelRole::Heading)), offers_(new QListWidget), lines_(new AnswerView),
      preview_(paragraphLabel()), take_(new QPushButton(tr("Use These Lines"))), skip_(new QPushButton),
      job_(desk_.context().jobs()) {
    checklist_->setObjectName("checklist");
    checklist_->setIconSize({16, 16});
    checklist_->setFixedWidth(fontMetrics().horizontalAdvance(QString(23, 'n')));
    checklist_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hint_->setObjectName("questionsHint");
    pages_->addWidget(hint_);
    pages_->addWidget(makeQuestionPage());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(checklist_);
    row->addWidget(pages_, 1);

    connect(checklist_, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0 && suggester_.isCurrent()) {
            ask(&suggester_.suggestions().questions[static_cast<std::size_t>(index)]);
        }
    });
    connect(offers_, &QListWidget::currentRowChanged, this, &QuestionsPanel::showOffer);
    connect(lines_, &AnswerView::rulesEdited, this, &QuestionsPanel::preview);
    connect(lines_, &AnswerView::lineClicked, this, &QuestionsPanel::offerEventsFor);
    connect(take_, &QPushButton::clicked, this, &QuestionsPanel::take);
    connect(skip_, &QPushButton::clicked, this, &QuestionsPanel::moveOn);
    connect(&suggester, &Suggester::proposed, this, &QuestionsPanel::showProposal);
    connect(&suggester, &Suggester::changed, this, &QuestionsPanel::showSuggestions);
    connect(&desk_, &LogDesk::logsChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            passed_.clear();
            ask(nullptr);
        }
    });
    showSuggestions();
}

void QuestionsPanel::paintEvent(QPaintEvent* /*event*/) {
    suggester_.rankIfStale();
}

QWidget* QuestionsPanel::makeQuestionPage() {
    question_->setObjectName("question");
    question_->setWordWrap(true);
    offers_->setObjectName("offers");
    offers_->setIconSize(checklist_->iconSize());
    offers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offers_->setTextElideMode(Qt::ElideMiddle);
    preview_->setObjectName("answerPreview");
    take_->setObjectName("takeAnswer");
    take_->setDefault(true);
    skip_->setObjectName("skipQuestion");
    auto* page = new QWidget;
    auto* foot = new QHBoxLayout;
    foot->addWidget(preview_, 1);
    // The buttons stay in one place, however long the preview is.
    foot->addWidget(skip_, 0, Qt::AlignBottom);
    foot->addWidget(take_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addWidget(question_);
    column->addWidget(offers_);
    column->addWidget(lines_, 1);
    column->addLayout(foot);
    return page;
}

void QuestionsPanel::showSuggestions() {
    update();
    showChecklist();
    if (proposing_) {
        return;
    }
    pages_->widget(1)->setEnabled(suggester_.isCurrent());
    if (suggester_.isCurrent() || !suggester_.logs()) {
        ask(nextQuestion());
    }
}

void QuestionsPanel::showChecklist() {
    const QSignalBlocker blocker(checklist_);
    checklist_->clear();
    for (const Question& each : suggester_.suggestions().questions) {
        const bool open = !each.offers.empty() && !passed_.contains(each.topic);
        const bool partly = each.known[0] || each.known[1];
        const QIcon icon = each.isAnswered() ? themeIcon("check", colors::good)
                           : open            ? themeIcon("help", colors::accent)
                           : partly          ? themeIcon("warning", colors::warning)
                                             : themeIcon("remove", colors::faint);
        auto* item = new QListWidgetItem(icon, toQString(Message(each.topic->title)), checklist_);
        item->setForeground(each.isAnswered() || open || partly ? colors::text : colors::muted);
        QStringList states;
        for (std::size_t event = 0; event < each.topic->events.size(); ++event) {
            states << (each.known.at(event) ? tr("%1: a rule finds it") : tr("%1: no rule finds it"))
                          .arg(fromUtf8(specOf(each.topic->events[event].kind).name));
        }
        item->setToolTip(plainToolTip(states.join('\n')));
        if (each.topic == topic_) {
            checklist_->setCurrentItem(item);
        }
    }
    checklist_->setVisible(checklist_->count() > 0);
}

void QuestionsPanel::ask(const Question* question) {
    constexpr int rowsInSight = 3;
    job_.cancel();
    proposing_ = false;
    topic_ = question != nullptr ? question->topic : nullptr;
    {
        const QSignalBlocker blocker(checklist_);
        checklist_->setCurrentRow(
            question != nullptr ? static_cast<int>(question - suggester_.suggestions().questions.data()) : -1);
    }
    offers_->clear();
    const bool offers = question != nullptr && !question->offers.empty();
    const bool foundTeleports = suggester_.logs() && suggester_.suggestions().around == RankedAround::Teleports;
    pages_->setCurrentIndex(offers ? 1 : 0);
    episodes_->setVisible(foundTeleports);
    if (!offers) {
        hint_->setText(question == nullptr
                           ? (foundTeleports ? tr("No question is left. Rules shows what was learned, and saves it.")
                                             : suggester_.introduction())
                       : question->isAnswered() ? tr("A rule finds these lines already. Change it under Rules.")
                                                : tr("No line of these logs behaves so. If your game has one, "
                                                     "right-click it in the log and assign it."));
        return;
    }
    question_->setText(toQString(Message(topic_->question)));
    skip_->setText(tr("None of These"));
    for (const Offer& offer : question->offers) {
        QStringList labels;
        for (const std::optional<std::size_t> each : offer.suggestions) {
            if (each) {
                labels << fromUtf8(harmlessText(labelOf(suggester_.suggestions().ranked[*each].candidate)));
            }
        }
        auto* item = new QListWidgetItem(offer.sure ? themeIcon("ok", colors::good) : themeIcon("help", colors::faint),
                                         labels.join("  →  "), offers_);
        item->setToolTip(
            plainToolTip(labels.join('\n') + "\n" +
                         (offer.sure ? tr("Likely. %1") : tr("Possible. %1")).arg(toQString(offer.reason))));
    }
    offers_->show();
    offers_->setFixedHeight(std::min(offers_->count(), rowsInSight) * offers_->sizeHintForRow(0) +
                            2 * offers_->frameWidth());
    offers_->setCurrentRow(0);
}

void QuestionsPanel::showOffer(int row) {
    const Question* question = questionAbout(topic_);
    if (row < 0 || question == nullptr || row >= std::ssize(question->offers)) {
        return;
    }
    const Offer& offer = question->offers[static_cast<std::size_t>(row)];
    DraftAnswer answer{offer.log, {}, offer.context};
    for (std::size_t event = 0; event < topic_->events.size(); ++event) {
        if (const std::optional<std::size_t> each = offer.suggestions.at(event)) {
            const auto shown = std::ranges::find(offer.context, each, &ContextLine::suggestion);
            answer.rules.push_back(
                {ruleFor(suggester_.suggestions().ranked[*each].candidate, topic_->events[event].kind),
                 shown != offer.context.end() ? shown->line : 0});
        }
    }
    showAnswer(suggester_.logs(), std::move(answer));
}

void QuestionsPanel::showProposal(const RuleCandidate& candidate, EventKind kind) {
    constexpr std::int64_t linesAround = 4;
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    ask(nullptr);
    proposing_ = true;
    question_->setText(tr("Is this line %1?").arg(fromUtf8(specOf(kind).name)));
    skip_->setText(tr("Cancel"));
    offers_->hide();
    pages_->setCurrentIndex(1);
    pages_->widget(1)->setEnabled(true);
    DraftAnswer answer{candidate.exampleLog, {{ruleFor(candidate, kind), candidate.exampleLine}}, {}};
    const Millis ownMs = timeOfLine(*logs, answer.log, candidate.exampleLine);
    const std::int64_t last = std::min(candidate.exampleLine + linesAround, logs->logs[answer.log].scan->tally.lines);
    for (std::int64_t line = std::max<std::int64_t>(1, candidate.exampleLine - linesAround); line <= last; ++line) {
        answer.context.push_back({line, timeOfLine(*logs, answer.log, line) - ownMs, std::nullopt});
    }
    emit desk_.panelRequested("logQuestions");
    showAnswer(logs, std::move(answer));
}

void QuestionsPanel::offerEventsFor(const ContextLine& line) {
    auto* menu = new QMenu(this);
    menu->setObjectName("lineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const TopicEvent& event : topic_->events) {
        const DraftRule chosen{ruleFor(suggester_.suggestions().ranked[*line.suggestion].candidate, event.kind),
                               line.line};
        menu->addAction(tr("This line is %1").arg(fromUtf8(chosen.rule.event)), this, [this, chosen] {
            DraftAnswer answer = lines_->answer();
            std::erase_if(answer.rules, [&](const DraftRule& each) { return each.rule.event == chosen.rule.event; });
            answer.rules.insert(std::ranges::upper_bound(answer.rules, chosen.line, {}, &DraftRule::line), chosen);
            offers_->setCurrentRow(-1);
            showAnswer(suggester_.logs(), std::move(answer));
        });
    }
    menu->popup(QCursor::pos());
}

void QuestionsPanel::showAnswer(std::shared_ptr<const LogSet> logs, DraftAnswer answer) {
    take_->setText(answer.rules.size() == 1 ? tr("Use This Line") : tr("Use These Lines"));
    lines_->setAnswer(std::move(logs), std::move(answer));
    preview();
}

void QuestionsPanel::preview() {
    const auto say = [this](const QString& words, const QColor& color) {
        preview_->setText(words);
        preview_->setStyleSheet("color: " + color.name());
    };
    take_->setEnabled(false);
    say(tr("Working out what this would change…"), colors::muted);
    if (const std::shared_ptr<const LogSet> logs = desk_.logs()) {
        job_.start(
            {}, [logs, rules = rulesWithAnswer()](const JobControl& job) { return previewOf(*logs, rules, job); },
            [this, say](const Result<AnswerPreview>& found) {
                say(found ? found->words : toQString(found.error()),
                    found && !found->addsErrors ? colors::text : colors::warning);
                take_->setEnabled(static_cast<bool>(found));
            });
    }
}

void QuestionsPanel::take() {
    const LogRules rules = rulesWithAnswer();
    const bool wasProposing = std::exchange(proposing_, false);
    passed_.insert(topic_);
    const bool changes = rules != desk_.rules();
    if (const Status set = desk_.setRules(rules); !set) {
        proposing_ = wasProposing;
        passed_.erase(topic_);
        emit desk_.context().failed(toQString(set.error()));
    } else if (!changes) {
        moveOn();
    }
}

void QuestionsPanel::moveOn() {
    passed_.insert(std::exchange(topic_, nullptr));
    proposing_ = false;
    showSuggestions();
}

const Question* QuestionsPanel::nextQuestion() const {
    const auto isOpen = [this](const Question& each) { return !each.offers.empty() && !passed_.contains(each.topic); };
    if (const Question* present = questionAbout(topic_); present != nullptr && isOpen(*present)) {
        return present;
    }
    const std::vector<Question>& questions = suggester_.suggestions().questions;
    const auto found = std::ranges::find_if(questions, isOpen);
    return found == questions.end() ? nullptr : &*found;
}

const Question* QuestionsPanel::questionAbout(const Topic* topic) const {
    const std::vector<Question>& questions = suggester_.suggestions().questions;
    const auto found = std::ranges::find(questions, topic, &Question::topic);
    return found == questions.end() ? nullptr : &*found;
}

LogRules QuestionsPanel::rulesWithAnswer() const {
    LogRules rules = desk_.rules();
    for (const DraftRule& each : lines_->answer().rules) {
        rules = withRuleAdded(std::move(rules), each.rule, *desk_.logs());
    }
    return rules;
}

} // namespace waygate
