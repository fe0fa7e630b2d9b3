#include "editor/ui/logs/line_actions.h"

#include "editor/base/translation.h"
#include "editor/exchange/actors/unreal_text.h"
#include "editor/logs/input/log_limits.h"
#include "editor/ui/classifier/event_menu.h"
#include "editor/ui/theme/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace waygate {

LineActions::LineActions(LogDesk& desk, LineView& view) : QObject(&view), desk_(desk), view_(view) {
    QAction* vector = makeAction(this, "copyLineVector", "target", tr("Copy Position as Vector"), {},
                                 [this] { copyPosition(false); });
    QAction* bugItGo = makeAction(this, "copyLineBugItGo", "target", tr("Copy Position as BugItGo"),
                                  Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyPosition(true); });
    QAction* assign = makeAction(this, "assignLine", "rules", tr("Assign to Event"));
    assign->setMenu(eventMenu(&view, [this](EventKind kind) {
        if (view_.rows().logs && view_.rows().logs == desk_.logs() && view_.currentLine() > 0) {
            emit desk_.lineAssigned(view_.rows().log, view_.currentLine(), kind);
        }
    }));
    view.addActions(
        {makeAction(this, "copyLines", "copy", tr("Copy Lines"), QKeySequence::Copy, [this] { copyLines(); }), vector,
         bugItGo, assign, makeAction(this, "tryLine", "edit", tr("Try This Line in Rules"), {}, [this] {
             emit desk_.lineOffered(fromUtf8(currentText()));
         })});
    for (QAction* action : view.actions()) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
}

void LineActions::copyLines() {
    constexpr std::int64_t mostLines = 200'000;
    constexpr std::int64_t batchRows = 16;
    const auto [first, end] = view_.selectedRows();
    std::string text;
    std::int64_t row = first;
    while (row < std::min(end, first + mostLines) && text.size() < log_limits::wholeLineBytes) {
        const std::int64_t batchEnd = std::min(end, row + batchRows);
        for (const LineText& line : view_.rows().read(row, batchEnd, log_limits::wholeLineBytes)) {
            text.append(line.text).push_back('\n');
        }
        row = batchEnd;
    }
    if (row > first) {
        text.pop_back();
        QGuiApplication::clipboard()->setText(fromUtf8(text));
        const auto count = static_cast<int>(row - first);
        emit desk_.context().noticed(row == end ? tr("Copied %n line(s).", nullptr, count)
                                                : tr("Copied only the first %n line(s).", nullptr, count));
    }
}

void LineActions::copyPosition(bool asBugItGo) {
    const std::optional<Pose> pose = currentPose();
    if (!pose) {
        emit desk_.context().noticed(tr("This line holds no position."));
        return;
    }
    const QString text =
        fromUtf8(asBugItGo ? bugItGoText(pose->position, {.yawDeg = pose->yawDeg}) : unrealVectorText(pose->position));
    QGuiApplication::clipboard()->setText(text);
    emit desk_.context().noticed(tr("Copied %1").arg(text));
}

std::string LineActions::currentText() const {
    constexpr std::size_t mostBytes = 4096;
    const std::int64_t row = view_.rows().rowOf(view_.currentLine());
    std::vector<LineText> lines = view_.rows().read(row, row + 1, mostBytes);
    return lines.empty() ? std::string() : std::move(lines.front().text);
}

std::optional<Pose> LineActions::currentPose() const {
    const LineRows& rows = view_.rows();
    const LogHit* hit = rows.logs ? hitAtLine(rows.logs->logs[rows.log], view_.currentLine()) : nullptr;
    std::optional<Vec3> position = hit != nullptr ? hit->event.vector(Field::Position) : std::nullopt;
    position = position ? position : parsePlace(currentText()).position;
    return position ? std::optional(Pose{*position, hit != nullptr ? hit->event.number(Field::Yaw).value_or(0) : 0})
                    : std::nullopt;
}

} // namespace waygate
