#pragma once

#include "editor/ui/classifier/answer_view.h"
#include "editor/ui/classifier/suggester.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace waygate {

class EmptyHint;

/// A checklist of the events that verdicts need, and one question at a time about the game's line for each.
class QuestionsPanel : public QWidget {
    Q_OBJECT
public:
    explicit QuestionsPanel(Suggester& suggester);

private:
    void paintEvent(QPaintEvent* event) override;
    QWidget* makeQuestionPage();
    void showSuggestions();
    void showChecklist();
    void ask(const Question* question);
    void showOffer(int row);
    void showProposal(const RuleCandidate& candidate, EventKind kind);
    void offerEventsFor(const ContextLine& line);
    void showAnswer(std::shared_ptr<const LogSet> logs, DraftAnswer answer);
    void preview();
    void take();
    void moveOn();
    [[nodiscard]] const Question* nextQuestion() const;
    [[nodiscard]] const Question* questionAbout(const Topic* topic) const;
    [[nodiscard]] LogRules rulesWithAnswer() const;

    Suggester& suggester_;
    LogDesk& desk_;
    QListWidget* checklist_;
    QStackedWidget* pages_;
    EmptyHint* hint_;
    QPushButton* episodes_;
    QLabel* question_;
    QListWidget* offers_;
    AnswerView* lines_;
    QLabel* preview_;
    QPushButton* take_;
    QPushButton* skip_;

    const Topic* topic_ = nullptr;  ///< of the question in sight
    bool proposing_ = false;        ///< a rule that the user asked for is in sight instead
    std::set<const Topic*> passed_; ///< answered or skipped, for these logs
    BackgroundJob job_;
};

} // namespace waygate
