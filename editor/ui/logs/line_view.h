#pragma once

#include "editor/logs/set/log_lines.h"

#include <QAbstractScrollArea>
#include <QRegularExpression>

namespace waygate {

/// Which lines a LineView lists.
struct LineRows {
    std::shared_ptr<const LogSet> logs; ///< null: `preview`
    std::size_t log = 0;
    std::shared_ptr<const std::vector<std::int64_t>> filtered; ///< null: all
    std::vector<std::string> preview;

    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] std::int64_t lineAt(std::int64_t row) const;
    /// The row of that line, or else of the nearest before it.
    [[nodiscard]] std::int64_t rowOf(std::int64_t line) const;
    [[nodiscard]] std::vector<LineText> read(std::int64_t firstRow, std::int64_t endRow, std::size_t mostBytes) const;
};

/// A log of any length. Only the beginnings of the lines in sight are read.
class LineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    LineView();

    [[nodiscard]] const LineRows& rows() const { return rows_; }
    /// Keeps the current line, and the place in the window, as far as the rows allow.
    void setRows(LineRows rows);

    /// Whether a line is shown as it is, or as its time, module and message.
    void setWholeLines(bool whole);
    void setHighlight(const QRegularExpression& expression);
    /// A bar beside each of these lines.
    void setMarks(std::map<std::int64_t, QColor> marks);

    /// 0 if there is none.
    [[nodiscard]] std::int64_t currentLine() const { return current_; }
    void showLine(std::int64_t line);
    [[nodiscard]] bool isAtEnd() const;
    /// The first selected row and the one after the last.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> selectedRows() const;
    /// In the viewport; it may lie outside it.
    [[nodiscard]] QRect rectOfLine(std::int64_t line) const;

signals:
    /// By the mouse or the keyboard.
    void lineChosen(std::int64_t line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] int gutterWidth() const;
    [[nodiscard]] std::int64_t rowAt(int y) const;
    void choose(std::int64_t row, bool extend);
    void updateScrollBars();
    void paintRow(QPainter& painter, const QRect& rect, std::int64_t line, const LineText& text);
    int paintText(QPainter& painter, const QRect& rect, const QString& text, const QColor& color) const;

    LineRows rows_;
    bool wholeLines_ = false;
    QRegularExpression highlight_;
    std::map<std::int64_t, QColor> marks_;
    std::int64_t current_ = 0;
    std::int64_t anchor_ = 0; ///< the other end of the selection
    int widestPx_ = 0;
};

} // namespace waygate
