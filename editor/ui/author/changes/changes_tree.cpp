#include "editor/ui/author/changes/changes_tree.h"

#include "editor/base/translation.h"
#include "editor/review/output/review_words.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QScrollBar>

namespace waygate {
namespace {

enum RowRole { LevelRole = Qt::UserRole, ObjectRole, GroupRole };

QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QIcon& icon, const std::string& where, const QString& what) {
    auto* row = new QTreeWidgetItem(parent, {fromUtf8(where), what});
    row->setIcon(0, icon);
    row->setToolTip(0, plainToolTip(row->text(0)));
    row->setToolTip(1, plainToolTip(what));
    return row;
}

void linkRow(QTreeWidgetItem* row, const std::string& level, const std::string& object) {
    row->setData(0, LevelRole, fromUtf8(level));
    row->setData(0, ObjectRole, fromUtf8(object));
}

} // namespace

ChangesTree::ChangesTree() {
    setObjectName("changesTree");
    setColumnCount(2);
    setHeaderHidden(true);
    styleItemView(this);
    connect(this, &QTreeWidget::itemClicked, this, &ChangesTree::choose);
    QAction* enter = makeAction(this, "openChange", {}, {}, Qt::Key_Return, [this] { choose(currentItem()); });
    enter->setShortcutContext(Qt::WidgetShortcut);
    addAction(enter);
    const auto remember = [this](const QTreeWidgetItem* item) {
        opened_[item->data(0, GroupRole).toString()] = item->isExpanded();
    };
    connect(this, &QTreeWidget::itemExpanded, this, remember);
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
}

void ChangesTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    setColumnWidth(0, std::min(width() * 3 / 10, 360));
}

void ChangesTree::showReview(const Review* review) {
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker notTheUsers(this);
    clear();
    if (review == nullptr) {
        return;
    }
    if (!review->notes.empty()) {
        QTreeWidgetItem* group = addGroup(invisibleRootItem(), review_titles::notes, review->notes.size(), true);
        for (const Message& note : review->notes) {
            addRow(group, themeIcon("info", colors::warning), note.words(qtTranslator()), {})
                ->setFirstColumnSpanned(true);
        }
    }
    addFindings(review_titles::newFindings, findingsThatAre(review->report, FindingChange::New), true);
    addChanges(review->nodes.changed);
    std::vector<const Finding*> fixed;
    std::ranges::transform(review->fixed, std::back_inserter(fixed), [](const Finding& finding) { return &finding; });
    addFindings(review_titles::fixed, fixed, true, true);
    addNodes(review_titles::added, review->nodes.added, true);
    addNodes(review_titles::removed, review->nodes.removed, false);
    if (topLevelItemCount() > 0) {
        addFindings(review_titles::same, findingsThatAre(review->report, FindingChange::Same), false);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* ChangesTree::addGroup(QTreeWidgetItem* parent, const Message& title, std::size_t count, bool open) {
    auto* group = new QTreeWidgetItem(parent, {toQString(countedTitle(title, count))});
    const QString name = toQString(title);
    group->setData(0, GroupRole, name);
    group->setFirstColumnSpanned(true);
    group->setExpanded(opened_.value(name, open));
    QFont titleFont = font();
    titleFont.setBold(parent == invisibleRootItem());
    group->setFont(0, titleFont);
    return group;
}

void ChangesTree::addFindings(const Text& title, const std::vector<const Finding*>& findings, bool open,
                              bool areFixed) {
    if (findings.empty()) {
        return;
    }
    QTreeWidgetItem* group = addGroup(invisibleRootItem(), title, findings.size(), open);
    for (const Finding* finding : findings) {
        const QIcon icon = areFixed ? themeIcon("ok", colors::good) : severityIcon(finding->severity);
        QTreeWidgetItem* row = addRow(group, icon, whereOf(*finding), toQString(finding->message));
        linkRow(row, finding->level, finding->object == finding->level ? "" : finding->object);
        if (areFixed) {
            row->setForeground(1, colors::muted);
        }
    }
}

void ChangesTree::addChanges(const std::vector<NodeChange>& changes) {
    constexpr std::size_t mostOpened = 20;
    if (changes.empty()) {
        return;
    }
    const QIcon icon = kindIcon(ObjectKind::Node);
    QTreeWidgetItem* all = addGroup(invisibleRootItem(), review_titles::changes, changes.size(), true);
    const std::vector<CauseGroup> causes = groupByCause(changes);
    for (const CauseGroup& cause : causes) {
        const bool open = causes.size() == 1 || changes.size() <= mostOpened;
        QTreeWidgetItem* group = addGroup(all, causeWords(cause.cause), cause.changes.size(), open);
        group->setIcon(0, themeIcon("edit", colors::accent));
        for (const NodeChange* change : cause.changes) {
            linkRow(addRow(group, icon, whereOf(change->node), toQString(changeWords(*change))), change->node.level,
                    change->node.id);
        }
    }
}

void ChangesTree::addNodes(const Text& title, const std::vector<ObjectKey>& nodes, bool exist) {
    if (nodes.empty()) {
        return;
    }
    const QIcon icon = themeIcon(exist ? "add" : "remove", colors::muted);
    QTreeWidgetItem* group = addGroup(invisibleRootItem(), title, nodes.size(), true);
    for (const ObjectKey& node : nodes) {
        linkRow(addRow(group, icon, whereOf(node), {}), exist ? node.level : "", node.id);
    }
}

void ChangesTree::choose(const QTreeWidgetItem* item) {
    if (item == nullptr) {
        return;
    }
    if (const QString level = item->data(0, LevelRole).toString(); !level.isEmpty()) {
        emit objectChosen(level.toStdString(), item->data(0, ObjectRole).toString().toStdString());
    }
}

} // namespace waygate
