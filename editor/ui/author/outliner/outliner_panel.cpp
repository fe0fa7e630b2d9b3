#include "editor/ui/author/outliner/outliner_panel.h"

#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/row_selection.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolBar>
#include <QTreeView>

namespace waygate {

OutlinerPanel::OutlinerPanel(Authoring& authoring)
    : authoring_(authoring), model_(new OutlinerModel(authoring, this)), bar_(new QToolBar),
      search_(searchField("outlinerSearch")), tree_(new QTreeView) {
    bar_->setIconSize({16, 16});
    bar_->addWidget(search_);
    tree_->setObjectName("outlinerTree");
    tree_->setModel(model_);
    styleItemView(tree_);
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(0);
    tree_->header()->setDefaultSectionSize(20);
    tree_->setIndentation(10);
    tree_->header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::Stretch);
    tree_->viewport()->installEventFilter(this);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    hint_ = EmptyHint::over(tree_, "level", {});
    flushColumn(this, {bar_, tree_});

    connect(search_, &QLineEdit::textChanged, model_, &OutlinerModel::setSearch);
    connect(model_, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { scrollBeforeReset_ = tree_->verticalScrollBar()->value(); });
    connect(model_, &QAbstractItemModel::modelReset, this, &OutlinerPanel::restoreRows);
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(tree_, signal, this, [this](const QModelIndex& index) {
            if (!model_->isSearching()) {
                expanded_[model_->keyAt(index)] = tree_->isExpanded(index);
            }
        });
    }
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinerPanel::takeSelection);
    connect(tree_, &QTreeView::activated, this, &OutlinerPanel::open);
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { emit authoring_.menuRequested(tree_->viewport()->mapToGlobal(at)); });
    connect(&authoring.selection(), &Selection::changed, this, &OutlinerPanel::showSelection);
    connect(&authoring.context(), &EditorContext::levelChanged, this, &OutlinerPanel::showLevel);
    connect(&authoring.context(), &EditorContext::documentChanged, this, [this] {
        expanded_.clear();
        search_->clear();
        restoreRows();
    });
    connect(&authoring.problems(), &ProblemFeed::changed, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&authoring.marks(), &ObjectMarks::changed, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&authoring, &Authoring::edited, tree_->viewport(), qOverload<>(&QWidget::update));
    restoreRows();
}

void OutlinerPanel::addTool(QAction* action) {
    bar_->addAction(action);
}

bool OutlinerPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto& press = static_cast<const QMouseEvent&>(*event);
    return press.button() == Qt::LeftButton && model_->toggleMark(tree_->indexAt(press.position().toPoint()));
}

void OutlinerPanel::restoreRow(const QModelIndex& index) {
    const int count = model_->rowCount(index);
    if (count == 0 && index.parent().isValid()) {
        return;
    }
    for (int row = 0; !model_->isList(index) && row < count; ++row) {
        restoreRow(model_->index(row, 0, index));
    }
    const ObjectKey& key = model_->keyAt(index);
    const bool usually = model_->isList(index) ? count <= (rowOf(key.kind).isScenery ? 6 : 40)
                                               : key == ObjectKey{authoring_.context().levelId()};
    const auto known = expanded_.find(key);
    tree_->setExpanded(index, model_->isSearching() || (known != expanded_.end() ? known->second : usually));
}

void OutlinerPanel::restoreRows() {
    hint_->setText(model_->isSearching() ? tr("Nothing matches this search.")
                                         : tr("A project's levels and objects are listed here."));
    for (int row = 0; row < model_->rowCount(); ++row) {
        restoreRow(model_->index(row, 0));
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrollBeforeReset_);
    showSelection();
}

void OutlinerPanel::showLevel() {
    if (authoring_.isEditing()) {
        tree_->expand(model_->indexOf({authoring_.context().levelId()}));
    }
    tree_->viewport()->update();
}

void OutlinerPanel::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QModelIndexList indices;
    for (const ObjectKey& key : authoring_.selection().keys()) {
        indices << model_->indexOf(key);
    }
    selectRows(*tree_, indices);
}

void OutlinerPanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<ObjectKey> keys;
    for (const QModelIndex& index : selectedRowsOf(*tree_)) {
        if (model_->isFolder(index)) {
            std::ranges::move(model_->objectsAt(index), std::back_inserter(keys));
        } else if (!model_->isList(index)) {
            keys.push_back(model_->keyAt(index));
        }
    }
    // A range of objects may run across a level's row, which Delete must not take along.
    if (std::ranges::any_of(keys, [](const ObjectKey& key) { return key.kind != ObjectKind::Level; })) {
        std::erase_if(keys, [](const ObjectKey& key) { return key.kind == ObjectKind::Level; });
    }
    authoring_.selectAndShow(keys);
}

void OutlinerPanel::open(const QModelIndex& cell) {
    const QModelIndex index = cell.siblingAtColumn(0);
    if (model_->isList(index) || model_->keyAt(index).kind == ObjectKind::Level) {
        tree_->setExpanded(index, !tree_->isExpanded(index));
    } else {
        authoring_.goTo({model_->keyAt(index)});
    }
}

bool OutlinerPanel::beginRenaming() {
    const ObjectKey* key = authoring_.selection().onlyKey();
    const QModelIndex index = key != nullptr && !visibleRegion().isEmpty() ? model_->indexOf(*key) : QModelIndex();
    if (index.isValid()) {
        tree_->scrollTo(index);
        tree_->edit(index);
    }
    return index.isValid();
}

} // namespace waygate
