#include "editor/ui/classifier/line_trial.h"

#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/logs/set/log_lines.h"
#include "editor/ui/classifier/event_menu.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/events/log_value.h"
#include "runtime/events/rule_faults.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace waygate {

LineTrial::LineTrial(LogDesk& desk)
    : desk_(desk), line_(new QLineEdit), header_(new QLineEdit(fromUtf8(desk.rules().header))),
      makeRule_(new QToolButton), result_(paragraphLabel({}, LabelRole::Muted)) {
    line_->setObjectName("trialLine");
    line_->setPlaceholderText(tr("Paste a line of the log"));
    header_->setObjectName("headerPattern");
    header_->setPlaceholderText(tr("Only if your script lines differ, such as <{level}|{module}> "));
    result_->setObjectName("trialResult");
    makeRule_->setObjectName("makeRule");
    makeRule_->setText(tr("Make a Rule"));
    makeRule_->setPopupMode(QToolButton::InstantPopup);
    makeRule_->setMenu(eventMenu(makeRule_, [this](EventKind kind) { makeRule(kind); }));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(3);
    grid->addWidget(plainLabel(tr("Try a line")), 0, 0);
    grid->addWidget(line_, 0, 1);
    grid->addWidget(makeRule_, 0, 2);
    grid->addWidget(plainLabel(tr("Header")), 1, 0);
    grid->addWidget(header_, 1, 1, 1, 2);
    grid->addWidget(result_, 2, 0, 1, 3);

    connect(line_, &QLineEdit::textChanged, this, &LineTrial::showResult);
    connect(header_, &QLineEdit::textChanged, this, &LineTrial::showResult);
    connect(header_, &QLineEdit::editingFinished, this, &LineTrial::commitHeader);
    connect(&desk, &LogDesk::rulesChanged, this, [this] {
        header_->setText(fromUtf8(desk_.rules().header));
        showResult();
    });
    connect(&desk, &LogDesk::lineOffered, this, [this](const QString& text) {
        line_->setText(text);
        emit desk_.panelRequested("logRules");
    });
    showResult();
}

void LineTrial::showResult() {
    constexpr int mostLetters = 90;
    const LogRules rules = typedRules();
    const std::optional<RuleFault> fault = faultOfRules(rules);
    const std::string text = sampleLine();
    makeRule_->setEnabled(!fault && !line_->text().trimmed().isEmpty());
    result_->setVisible(fault || !text.empty());
    if (fault) {
        result_->setText(toQString(fault->cause));
        return;
    }
    const RuleMatcher matcher(rules);
    const ParsedLine line = matcher.grammar().parse(text);
    QStringList sentences;
    if (!rules.header.empty()) {
        sentences << (line.projectHeader ? tr("The header pattern fits.") : tr("The header pattern does not fit."));
    }
    sentences << tr("Module \"%1\", message \"%2\".")
                     .arg(fromUtf8(line.moduleOrCategory()), fromUtf8(line.message).left(mostLetters));
    if (const std::optional<RuleMatch> match = matcher.match(line)) {
        QString event = fromUtf8(specOf(match->event.kind).name);
        for (const EventField& field : match->event.fields) {
            event += QString(" [%1: %2]")
                         .arg(fromUtf8(specOf(field.field).key), fromUtf8(logText(field.value)).left(mostLetters));
        }
        sentences << tr("It is the event %1.").arg(event);
    } else {
        sentences << tr("No rule matches it.");
    }
    result_->setText(sentences.join(' '));
}

void LineTrial::commitHeader() {
    if (const LogRules rules = typedRules(); rules != desk_.rules()) {
        if (const Status set = desk_.setRules(rules); !set) {
            result_->setText(toQString(set.error()));
        }
    }
}

void LineTrial::makeRule(EventKind kind) {
    const LogRules rules = typedRules();
    const LogRule rule = ruleFor(candidateOfLine(LineGrammar(rules.header), sampleLine()), kind);
    if (const Status set = desk_.setRules(withRuleAdded(rules, rule, desk_.logs() ? *desk_.logs() : LogSet{})); !set) {
        result_->setText(toQString(set.error()));
    }
}

LogRules LineTrial::typedRules() const {
    return {header_->text().toStdString(), desk_.rules().rules};
}

/// With nothing typed, a header pattern is tried on the first line of the log that it fits.
std::string LineTrial::sampleLine() const {
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    if (!line_->text().isEmpty() || header_->text().isEmpty() || !logs) {
        return line_->text().section('\n', 0, 0).toStdString();
    }
    std::vector<std::int64_t> numbers(2000);
    const std::int64_t stride = std::max<std::int64_t>(1, logs->logs.front().scan->tally.lines / std::ssize(numbers));
    std::ranges::generate(numbers, [number = 1 - stride, stride]() mutable { return number += stride; });
    const LineGrammar grammar(header_->text().toStdString());
    const std::vector<LineText> lines = readLines(logs->logs.front(), numbers, 1000);
    const auto fitting =
        std::ranges::find_if(lines, [&](const LineText& line) { return grammar.parse(line.text).projectHeader; });
    return (fitting != lines.end() ? *fitting : lines.front()).text;
}

} // namespace waygate
