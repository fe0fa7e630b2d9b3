#include "editor/ui/logs/line_view.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "runtime/events/log_line.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace waygate {
namespace {

constexpr std::size_t shownBytes = 1500;
constexpr int gapPx = 8;
constexpr int markPx = 3;

QColor colorOfLevel(LineLevel level, bool isEvent) {
    return level == LineLevel::Error     ? colors::error
           : level == LineLevel::Warning ? colors::warning
           : isEvent                     ? colors::text
                                         : colors::muted;
}

QString shownText(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '\t', ' ');
    return fromUtf8(harmlessText(spaced));
}

} // namespace

std::int64_t LineRows::count() const {
    return !logs ? std::ssize(preview) : filtered ? std::ssize(*filtered) : logs->logs[log].scan->index.lineCount();
}

std::int64_t LineRows::lineAt(std::int64_t row) const {
    return filtered ? (*filtered)[static_cast<std::size_t>(row)] : row + 1;
}

std::int64_t LineRows::rowOf(std::int64_t line) const {
    const std::int64_t upTo =
        filtered ? std::ranges::upper_bound(*filtered, line) - filtered->begin() : std::min(line, count());
    return std::max<std::int64_t>(upTo - 1, 0);
}

std::vector<LineText> LineRows::read(std::int64_t firstRow, std::int64_t endRow, std::size_t mostBytes) const {
    std::vector<std::int64_t> lines;
    std::vector<LineText> texts;
    for (std::int64_t row = firstRow; row < std::min(endRow, count()); ++row) {
        if (logs) {
            lines.push_back(lineAt(row));
        } else {
            texts.push_back({std::string(cutAtCharacter(preview[static_cast<std::size_t>(row)], mostBytes))});
        }
    }
    return logs ? readLines(logs->logs[log], lines, mostBytes) : texts;
}

LineView::LineView() {
    setObjectName("lineView");
    setFont(monospaceFont());
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    horizontalScrollBar()->setSingleStep(4 * gapPx);
}

void LineView::setRows(LineRows rows) {
    const std::int64_t topLine = rows_.count() > 0 ? rows_.lineAt(rowAt(0)) : 1;
    const bool sameFilter = (rows.filtered == nullptr) == (rows_.filtered == nullptr);
    rows_ = std::move(rows);
    updateScrollBars();
    verticalScrollBar()->setValue(static_cast<int>(sameFilter || current_ == 0
                                                       ? rows_.rowOf(topLine)
                                                       : rows_.rowOf(current_) - verticalScrollBar()->pageStep() / 3));
    viewport()->update();
}

void LineView::setWholeLines(bool whole) {
    wholeLines_ = whole;
    widestPx_ = 0;
    viewport()->update();
}

void LineView::setHighlight(const QRegularExpression& expression) {
    highlight_ = expression.isValid() ? expression : QRegularExpression();
    viewport()->update();
}

void LineView::setMarks(std::map<std::int64_t, QColor> marks) {
    marks_ = std::move(marks);
    viewport()->update();
}

void LineView::showLine(std::int64_t line) {
    current_ = anchor_ = rows_.count() > 0 && line > 0 ? rows_.lineAt(rows_.rowOf(line)) : 0;
    QScrollBar* bar = verticalScrollBar();
    if (const std::int64_t row = rows_.rowOf(line); row < bar->value() || row >= bar->value() + bar->pageStep()) {
        bar->setValue(static_cast<int>(row - bar->pageStep() / 3));
    }
    viewport()->update();
}

bool LineView::isAtEnd() const {
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

std::pair<std::int64_t, std::int64_t> LineView::selectedRows() const {
    if (current_ == 0 || rows_.count() == 0) {
        return {};
    }
    return {rows_.rowOf(std::min(current_, anchor_)), rows_.rowOf(std::max(current_, anchor_)) + 1};
}

QRect LineView::rectOfLine(std::int64_t line) const {
    const std::int64_t place = std::clamp<std::int64_t>(rows_.rowOf(line) - verticalScrollBar()->value(), -1, 10'000);
    return {0, static_cast<int>(place) * rowHeight(), viewport()->width(), rowHeight()};
}

bool LineView::event(QEvent* event) {
    // Elsewhere in the window these keys move the playhead.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Left || key == Qt::Key_Right) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void LineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), colors::field);
    std::int64_t row = verticalScrollBar()->value();
    const auto [firstSelected, endSelected] = selectedRows();
    const int widestBefore = widestPx_;
    for (const LineText& text : rows_.read(row, row + verticalScrollBar()->pageStep() + 1, shownBytes)) {
        const std::int64_t line = rows_.lineAt(row);
        const QRect rect = rectOfLine(line);
        if (const auto mark = marks_.find(line); mark != marks_.end()) {
            painter.fillRect(rect, withAlpha(mark->second, 28));
        }
        if (row >= firstSelected && row < endSelected) {
            painter.fillRect(rect, colors::selection);
        }
        paintRow(painter, rect, line, text);
        ++row;
    }
    if (widestPx_ != widestBefore) {
        QMetaObject::invokeMethod(this, &LineView::updateScrollBars, Qt::QueuedConnection);
    }
}

void LineView::paintRow(QPainter& painter, const QRect& rect, std::int64_t line, const LineText& text) {
    if (const auto mark = marks_.find(line); mark != marks_.end()) {
        painter.fillRect(QRect(rect.topLeft(), QSize(markPx, rect.height())), mark->second);
    }
    painter.setClipping(false);
    painter.setPen(colors::faint);
    painter.drawText(QRect(0, rect.y(), gutterWidth() - gapPx, rect.height()), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(line));
    painter.setClipRect(rect.adjusted(gutterWidth(), 0, 0, 0));

    const ParsedLine parsed =
        rows_.logs ? rows_.logs->matcher->grammar().parse(text.text) : LineGrammar().parse(text.text);
    const LogHit* hit = rows_.logs ? hitAtLine(rows_.logs->logs[rows_.log], line) : nullptr;
    const QColor color = colorOfLevel(parsed.level(), hit != nullptr);
    QRect place = rect.translated(gutterWidth() - horizontalScrollBar()->value(), 0);
    const auto add = [&](const QString& part, const QColor& partColor) {
        place.translate(paintText(painter, place, part, partColor) + gapPx, 0);
    };
    const bool headed = parsed.clock != LogClock::None || parsed.script || !parsed.category.empty();
    if (wholeLines_ || !headed) {
        add(shownText(text.text), color);
    } else {
        if (parsed.clock != LogClock::None) {
            add(fromUtf8(formatLogStamp(parsed.stamp().ms)).right(12), colors::faint);
        }
        add(shownText(parsed.moduleOrCategory()).leftJustified(8), colors::faint);
        if (parsed.level() >= LineLevel::Warning) {
            add(parsed.level() == LineLevel::Error ? tr("Error:") : tr("Warning:"), color);
        }
        add(shownText(parsed.message), color);
    }
    if (text.hiddenBytes > 0) {
        add(tr("… and %1 more. Copying takes the whole line.")
                .arg(locale().formattedDataSize(static_cast<qint64>(text.hiddenBytes))),
            colors::accent);
    }
    if (hit != nullptr) {
        add("→ " + fromUtf8(specOf(hit->event.kind).name), colors::accent);
        const LogRule& rule = rows_.logs->matcher->rules()[hit->rule].rule;
        if (const auto source = rule.sources.find(rule.prefixes[hit->prefix]); source != rule.sources.end()) {
            add(shownText(source->second), colors::muted);
        }
    }
    widestPx_ = std::max(widestPx_, place.x() + horizontalScrollBar()->value());
    painter.setClipping(false);
}

int LineView::paintText(QPainter& painter, const QRect& rect, const QString& text, const QColor& color) const {
    constexpr int mostHighlights = 30;
    const QFontMetrics metrics = fontMetrics();
    if (!highlight_.pattern().isEmpty()) {
        QRegularExpressionMatchIterator matches = highlight_.globalMatch(text);
        for (int count = 0; count < mostHighlights && matches.hasNext(); ++count) {
            const QRegularExpressionMatch match = matches.next();
            painter.fillRect(rect.x() + metrics.horizontalAdvance(text.left(match.capturedStart())), rect.y() + 1,
                             metrics.horizontalAdvance(match.captured()), rect.height() - 2,
                             withAlpha(colors::selected, 80));
        }
    }
    painter.setPen(color);
    painter.drawText(rect.x(), rect.y() + 1 + metrics.ascent(), text);
    return metrics.horizontalAdvance(text);
}

void LineView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void LineView::mousePressEvent(QMouseEvent* event) {
    const std::int64_t row = rowAt(event->position().toPoint().y());
    const auto [first, end] = selectedRows();
    if (event->button() == Qt::LeftButton || row < first || row >= end) {
        choose(row, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void LineView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const int y = event->position().toPoint().y();
        choose(y < 0 ? verticalScrollBar()->value() - 1 : rowAt(y), true);
    }
}

void LineView::keyPressEvent(QKeyEvent* event) {
    const std::int64_t row = rows_.rowOf(current_);
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->matches(QKeySequence::SelectAll) && rows_.count() > 0) {
        anchor_ = rows_.lineAt(0);
        current_ = rows_.lineAt(rows_.count() - 1);
        viewport()->update();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: choose(row - 1, extend); break;
    case Qt::Key_Down: choose(row + 1, extend); break;
    case Qt::Key_PageUp: choose(row - verticalScrollBar()->pageStep(), extend); break;
    case Qt::Key_PageDown: choose(row + verticalScrollBar()->pageStep(), extend); break;
    case Qt::Key_Home: choose(0, extend); break;
    case Qt::Key_End: choose(rows_.count(), extend); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

int LineView::gutterWidth() const {
    const std::int64_t lastLine = rows_.count() > 0 ? rows_.lineAt(rows_.count() - 1) : 1;
    return markPx + 2 * gapPx + fontMetrics().horizontalAdvance(QString::number(lastLine));
}

std::int64_t LineView::rowAt(int y) const {
    return std::min<std::int64_t>(verticalScrollBar()->value() + y / rowHeight(), rows_.count() - 1);
}

void LineView::choose(std::int64_t row, bool extend) {
    if (rows_.count() == 0) {
        return;
    }
    row = std::clamp<std::int64_t>(row, 0, rows_.count() - 1);
    current_ = rows_.lineAt(row);
    anchor_ = extend && anchor_ > 0 ? anchor_ : current_;
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(static_cast<int>(std::clamp<std::int64_t>(bar->value(), row - bar->pageStep() + 1, row)));
    viewport()->update();
    emit lineChosen(current_);
}

void LineView::updateScrollBars() {
    const int pageRows = std::max(1, viewport()->height() / rowHeight());
    verticalScrollBar()->setPageStep(pageRows);
    verticalScrollBar()->setRange(0, static_cast<int>(std::clamp<std::int64_t>(rows_.count() - pageRows, 0,
                                                                               std::numeric_limits<int>::max() / 2)));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, std::max(0, widestPx_ - viewport()->width()));
}

} // namespace waygate
