#include "editor/ui/debug/state_panel.h"

#include "editor/base/translation.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QHeaderView>

#include <bit>

namespace waygate {
namespace {

QString orDash(const QString& text) {
    return text.isEmpty() ? QStringLiteral("–") : text;
}

QString joined(const std::vector<std::string>& names) {
    QStringList parts;
    std::ranges::transform(names, std::back_inserter(parts), fromUtf8);
    return parts.join(", ");
}

QString joinedOwners(const std::vector<std::string>& owners) {
    QStringList parts;
    for (const std::string& owner : owners) {
        parts << (enumNamed<Mover>(owner) ? termText(owner) : fromUtf8(owner));
    }
    return parts.join(", ");
}

QString placeText(Vec3 point) {
    return StatePanel::tr("%1, %2, %3 cm")
        .arg(std::llround(point.x))
        .arg(std::llround(point.y))
        .arg(std::llround(point.z));
}

} // namespace

StatePanel::StatePanel(EditorContext& context) : context_(context) {
    setObjectName("state");
    setAccessibleName(tr("State"));
    styleItemView(this);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setColumnWidth(0, 106);
    setStyleSheet("QTreeView { padding: 3px 0 0 6px; } QTreeView::item { min-height: 19px; }");
    EmptyHint::over(this, "state", tr("The runtime's state at the playhead shows here once a session is open."));
    connect(&context.playhead(), &Playhead::moved, this, &StatePanel::showState);
    connect(&context, &EditorContext::playerChanged, this, &StatePanel::showState);
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        if (change == SessionChange::Replaced) {
            clear();
        }
    });
}

StatePanel::Rows StatePanel::teleportRows(const PlayerState& state) {
    Rows rows{{tr("Flow"), state.teleporting && state.flow ? termText(*state.flow) : ""},
              {tr("Phase"), termText(state.phase)},
              {tr("Reason"), state.teleporting ? fromUtf8(state.reason) : ""},
              {tr("Locked by"),
               state.locked() && joined(state.lockOwners).isEmpty() ? tr("somebody") : joinedOwners(state.lockOwners)},
              {tr("Probe"), state.probe ? tr("%1 of 9 rays hit").arg(std::popcount(state.probe->hits)) : ""},
              {tr("LoadDone"), state.loadDone ? tr("send %1 unanswered").arg(state.loadDone->attempts) : ""}};
    if (state.teleporting && state.version) {
        rows.emplace_back(tr("Version"), QString::number(*state.version));
    }
    if (state.teleporting && state.target) {
        rows.emplace_back(tr("Target"), placeText(state.target->position));
    }
    return rows;
}

StatePanel::Rows StatePanel::screenRows(const PlayerState& state) {
    std::vector<std::string> tags;
    std::ranges::transform(state.black, std::back_inserter(tags), &BlackHold::owner);
    Rows rows{{tr("Black's tags"),
               tags.empty() ? "" : tr("%1 (%2% opaque)").arg(joined(tags)).arg(qRound(state.blackOpacity() * 100))},
              {coverName(Cover::Loading), !state.loading         ? ""
                                          : state.loadingPercent ? tr("up, at %1%").arg(*state.loadingPercent)
                                                                 : tr("up")},
              {coverName(Cover::Seamless), state.seamlessMask ? tr("up") : ""},
              {tr("Sequence"), state.sequence ? termText(*state.sequence) : ""}};
    if (!state.hiddenProps.empty()) {
        rows.emplace_back(tr("Hidden props"), joined(state.hiddenProps));
    }
    return rows;
}

StatePanel::Rows StatePanel::timerRows(const PlayerState& state) {
    Rows rows;
    for (const auto& [name, dueMs] : state.timers) {
        rows.emplace_back(fromUtf8(name),
                          tr("in %1").arg(toQString(durationWords(std::max<Millis>(0, dueMs - state.timeMs)))));
    }
    for (const auto& [version, messages] : state.buckets) {
        QStringList held;
        for (const HeldEntityMessage& message : messages) {
            held << fromUtf8(message.op + ' ' + message.entity);
        }
        rows.emplace_back(tr("Bucket %1").arg(version), held.join(", "));
    }
    return rows.isEmpty() ? Rows{{tr("Running"), {}}} : rows;
}

StatePanel::Rows StatePanel::rebornRows(const PlayerState& state) {
    return {{tr("Reborn lock"), state.rebornLock ? tr("taken") : ""},
            {tr("Safe point"), state.safePoint ? placeText(state.safePoint->pose.position) : ""},
            {tr("LookAt"), state.safePoint && state.safePoint->lookAt ? placeText(*state.safePoint->lookAt) : ""},
            {tr("Areas, top first"), joined({state.areaStack.rbegin(), state.areaStack.rend()})}};
}

StatePanel::Rows StatePanel::worldRows(const PlayerState& state) {
    const auto loaded = std::ranges::count(state.cells, true, &CellState::loaded);
    Rows rows{{tr("Level"), state.betweenWorlds ? tr("between worlds") : fromUtf8(state.level)},
              {tr("Position"), state.pose ? placeText(state.pose->position) : ""},
              {tr("Yaw"), state.pose ? tr("%1°").arg(qRound(state.pose->yawDeg)) : ""},
              {tr("Cells"), state.cells.empty() ? "" : tr("%1 of %2 loaded").arg(loaded).arg(state.cells.size())},
              {tr("Server"), state.disconnected ? tr("disconnected")
                             : state.hostMark   ? tr("may not be host")
                             : state.host       ? tr("is the host")
                                                : ""}};
    if (!state.avatar.empty()) {
        rows.emplace_back(tr("Avatar"), fromUtf8(state.avatar));
    }
    for (const auto& [player, mirror] : state.mirrors) {
        rows.emplace_back(tr("Mirror of %1").arg(fromUtf8(player)), placeText(mirror.pose.position));
    }
    return rows;
}

void StatePanel::showGroup(int position, const QString& title, const Rows& rows) {
    QTreeWidgetItem* group = topLevelItem(position);
    const bool fresh = group == nullptr;
    if (fresh) {
        group = new QTreeWidgetItem(this, {title});
        group->setForeground(0, colors::accent);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
    }
    while (group->childCount() > rows.size()) {
        delete group->child(group->childCount() - 1);
    }
    for (int index = 0; index < rows.size(); ++index) {
        QTreeWidgetItem* item = index < group->childCount() ? group->child(index) : new QTreeWidgetItem(group);
        const auto& [name, value] = rows[index];
        const bool changed = item->text(1) != orDash(value);
        item->setForeground(0, colors::muted);
        item->setForeground(1, changed && !fresh && !context_.playhead().isPlaying() ? colors::selected
                               : value.isEmpty()                                     ? colors::faint
                                                                                     : colors::text);
        if (changed || item->text(0) != name) {
            item->setText(0, name);
            item->setText(1, orDash(value));
            item->setToolTip(0, plainToolTip(name));
            item->setToolTip(1, plainToolTip(value));
        }
    }
}

void StatePanel::showState() {
    const Session* session = context_.session();
    if (!isVisible() || session == nullptr || context_.player() >= session->recording().sources.size()) {
        return;
    }
    const PlayerState state = context_.playhead().stateOf(context_.player());
    showGroup(0, tr("Teleport"), teleportRows(state));
    showGroup(1, tr("Screen"), screenRows(state));
    showGroup(2, tr("Timers and entity buckets"), timerRows(state));
    showGroup(3, tr("Falling reborn"), rebornRows(state));
    showGroup(4, tr("World"), worldRows(state));
}

void StatePanel::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    clear();
    showState();
}

QString StatePanel::valueOf(const QString& name) const {
    const QList<QTreeWidgetItem*> found = findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
    return found.isEmpty() ? QString() : found.back()->text(1);
}

} // namespace waygate
