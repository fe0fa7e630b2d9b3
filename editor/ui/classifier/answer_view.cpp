#include "editor/ui/classifier/answer_view.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/logs/set/log_lines.h"
#include "editor/logs/templates/template_text.h"
#include "editor/ui/theme/colors.h"
#include "runtime/events/effective_rules.h"

#include <QMenu>
#include <QScrollBar>

namespace waygate {
namespace {

QString html(std::string_view text) {
    return fromUtf8(markupText(text));
}

QString coloured(const QString& markup, const QColor& color) {
    return QString("<span style='color:%1'>%2</span>").arg(color.name(), markup);
}

} // namespace

AnswerView::AnswerView() {
    setObjectName("answerLines");
    setOpenLinks(false);
    setLineWrapMode(QTextEdit::NoWrap);
    connect(this, &QTextBrowser::anchorClicked, this, &AnswerView::follow, Qt::QueuedConnection);
}

void AnswerView::setAnswer(std::shared_ptr<const LogSet> logs, DraftAnswer answer) {
    logs_ = std::move(logs);
    answer_ = std::move(answer);
    render();
    scrollToAnchor("first");
}

void AnswerView::render() {
    constexpr std::size_t mostBytes = 1500;
    values_.clear();
    QString rows;
    for (std::size_t index = 0; logs_ && index < answer_.context.size(); ++index) {
        const ContextLine& each = answer_.context[index];
        const ClientLog& log = logs_->logs[answer_.log];
        const std::string text = readLine(log, each.line, mostBytes).text;
        const std::string_view message = wordsOf(logs_->matcher->grammar().parse(text)).message;
        const auto draft = std::ranges::find(answer_.rules, each.line, &DraftRule::line);
        const bool offered = draft != answer_.rules.end();
        const LogHit* hit = hitAtLine(log, each.line);
        const std::string_view event = offered          ? draft->rule.event
                                       : hit != nullptr ? specOf(hit->event.kind).name
                                                        : std::string_view();
        const QString words = offered ? messageHtml(message, static_cast<std::size_t>(draft - answer_.rules.begin()))
                              : each.suggestion
                                  ? QString("<a href='line:%1' style='color:%2; text-decoration:none'>%3</a>")
                                        .arg(QString::number(index), colors::text.name(), html(message))
                                  : coloured(html(message), colors::muted);
        // The line before the answer stays in sight.
        const bool leads = !answer_.rules.empty() && index + 1 < answer_.context.size() &&
                           answer_.context[index + 1].line == answer_.rules.front().line;
        rows +=
            QString("<tr%1><td align='right'>%2%3</td><td>%4</td><td width='100%' style='white-space:pre'>%5</td></tr>")
                .arg(offered ? " bgcolor='" + colors::selection.name() + "'" : QString(),
                     leads ? "<a name='first'></a>" : "",
                     coloured(QString::asprintf("%+.2f&nbsp;s&nbsp;", static_cast<double>(each.sinceStartMs) / 1000),
                              colors::muted),
                     coloured(html(event) + "&nbsp;", offered ? colors::accent : colors::muted), words);
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml("<table cellspacing='0' cellpadding='1' width='100%'>" + rows + "</table>");
    verticalScrollBar()->setValue(scrolled);
}

QString AnswerView::messageHtml(std::string_view message, std::size_t rule) {
    const LogRule& draft = answer_.rules[rule].rule;
    const auto fits = [message](const std::string& prefix) {
        std::vector<NamedText> captures;
        return matchPattern(LogPattern::parse(prefix), message, captures).has_value();
    };
    const auto prefix = std::ranges::find_if(draft.prefixes, fits);
    const LogPattern pattern = LogPattern::parse(prefix != draft.prefixes.end() ? *prefix : draft.prefixes.front());
    const EffectiveRule effective{draft, *eventKindNamed(draft.event), {}, std::nullopt};
    QString text;
    const char* done = std::to_address(message.begin());
    for (const NamedText& each : namedValues(pattern, message)) {
        if (each.value.empty() || std::to_address(each.value.begin()) < done) {
            continue;
        }
        text += html({done, std::to_address(each.value.begin())});
        text += QString("<a href='value:%1'>%2</a>").arg(QString::number(values_.size()), html(each.value));
        values_.push_back({rule, std::string(each.name), std::string(each.value)});
        if (const std::optional<Field> field = effective.fieldFor(each.name);
            field && effective.keyOf(*field) == each.name) {
            const auto owner = draft.owners.find(std::string(each.value));
            const std::string meaning =
                field == Field::Owner && owner != draft.owners.end() ? ": " + owner->second : "";
            text += coloured(" ‹" + html(std::string(specOf(*field).key) + meaning) + "›", colors::good);
        }
        done = std::to_address(each.value.end());
    }
    return text + html({done, std::to_address(message.end())});
}

void AnswerView::follow(const QUrl& link) {
    const std::size_t index = link.path().toULongLong();
    if (link.scheme() == "value" && index < values_.size()) {
        offerFields(values_[index]);
    } else if (link.scheme() == "line" && index < answer_.context.size()) {
        emit lineClicked(answer_.context[index]);
    }
}

void AnswerView::offerFields(const ShownValue& value) {
    auto* menu = new QMenu(this);
    menu->setObjectName("fieldMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, std::optional<Field> field, std::optional<Mover> owner) {
        menu->addAction(text, this, [this, value, field, owner] { mapField(value, field, owner); });
    };
    for (const Field field : specOf(*eventKindNamed(answer_.rules[value.rule].rule.event)).fields) {
        if (field == Field::Owner) {
            add(tr("owner, and this one is the teleport"), field, Mover::Teleport);
            add(tr("owner, and this one is the reborn"), field, Mover::Reborn);
            add(tr("owner, and this one is another system"), field, std::nullopt);
        } else if (readValue(specOf(field).type, value.value)) {
            add(fromUtf8(specOf(field).key), field, std::nullopt);
        }
    }
    menu->addSeparator();
    add(tr("No field"), std::nullopt, std::nullopt);
    menu->popup(QCursor::pos());
}

void AnswerView::mapField(const ShownValue& value, std::optional<Field> field, std::optional<Mover> owner) {
    // An opening and its closing keep a field under the same key.
    for (const ShownValue& same : values_) {
        LogRule& rule = answer_.rules[same.rule].rule;
        if (same.key != value.key) {
            continue;
        }
        std::erase_if(rule.fields, [&](const auto& each) { return each.second == value.key; });
        rule.owners.erase(value.value);
        if (field && std::ranges::count(specOf(*eventKindNamed(rule.event)).fields, *field) > 0) {
            rule.fields[std::string(specOf(*field).key)] = value.key;
            if (owner && nameOf(*owner) != value.value) {
                rule.owners[value.value] = nameOf(*owner);
            }
        }
    }
    render();
    emit rulesEdited();
}

} // namespace waygate
