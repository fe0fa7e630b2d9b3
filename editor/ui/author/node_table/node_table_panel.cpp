#include "editor/ui/author/node_table/node_table_panel.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/document/forms/field_change.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/row_selection.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>

namespace waygate {

NodeTablePanel::NodeTablePanel(Authoring& authoring)
    : authoring_(authoring), model_(new NodeTableModel(authoring, this)), sorted_(new QSortFilterProxyModel(this)),
      table_(new QTableView), count_(plainLabel({}, LabelRole::Muted)) {
    sorted_->setSourceModel(model_);
    sorted_->setSortRole(NodeTableModel::sortRole);
    sorted_->setFilterKeyColumn(-1);
    sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    table_->setObjectName("nodeTable");
    table_->setModel(sorted_);
    styleItemView(table_);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    EmptyHint::over(table_, "node",
                    tr("No node to list. Choose Node in the toolbar, and click on the ground to place one."));

    QLineEdit* search = searchField("nodeSearch");
    search->setMaximumWidth(220);
    count_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    count_->setIndent(6);
    auto* bar = new QToolBar;
    bar->addWidget(search);
    bar->addWidget(count_);
    for (int column = NodeTableModel::Kind; column <= NodeTableModel::Enter; ++column) {
        auto* button = new QToolButton;
        button->setObjectName("set " + fromUtf8(model_->fieldAt(column)->key));
        button->setText(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        connect(button->menu(), &QMenu::aboutToShow, this,
                [this, button, column] { listChoices(*button->menu(), column); });
        bar->addWidget(button);
        setters_ << button;
    }
    flushColumn(this, {bar, table_});

    connect(search, &QLineEdit::textChanged, sorted_, &QSortFilterProxyModel::setFilterFixedString);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &NodeTablePanel::takeSelection);
    connect(table_, &QTableView::activated, this, &NodeTablePanel::open);
    connect(table_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (const QModelIndex index = table_->indexAt(at); index.isValid() && hasChoices(index.column())) {
            open(index);
        } else {
            emit authoring_.menuRequested(table_->viewport()->mapToGlobal(at));
        }
    });
    connect(sorted_, &QAbstractItemModel::modelReset, this, &NodeTablePanel::showSelection);
    connect(table_->horizontalHeader(), &QHeaderView::sectionCountChanged, this, &NodeTablePanel::fitColumns,
            Qt::QueuedConnection);
    connect(&authoring.selection(), &Selection::changed, this, &NodeTablePanel::showSelection);
    showCount();
}

void NodeTablePanel::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void NodeTablePanel::fitColumns() {
    constexpr std::array shares{0.165, 0.085, 0.135, 0.115, 0.1, 0.1, 0.16, 0.078};
    for (int column = 0; column < std::ssize(shares); ++column) {
        table_->setColumnWidth(column, static_cast<int>(shares[column] * std::max(width() - 12, 740)));
    }
    // The last column takes what is left. The project's own columns lie beyond the edge, and are scrolled to.
    const bool hasExtras = model_->columnCount() > NodeTableModel::FirstExtra;
    table_->setColumnWidth(NodeTableModel::Duration, hasExtras ? 64 : 40);
    for (int column = NodeTableModel::FirstExtra; column < model_->columnCount(); ++column) {
        table_->setColumnWidth(column, std::max(120, table_->horizontalHeader()->sectionSizeHint(column)));
    }
}

bool NodeTablePanel::hasChoices(int column) const {
    const ConfigField* field = model_->fieldAt(column);
    return field != nullptr && !choicesOf(*field, authoring_.project()).empty();
}

std::vector<ObjectKey> NodeTablePanel::selectedNodes() const {
    std::vector<ObjectKey> keys;
    for (const QModelIndex& index : selectedRowsOf(*table_)) {
        keys.push_back(model_->keyAt(sorted_->mapToSource(index).row()));
    }
    return keys;
}

void NodeTablePanel::showSelection() {
    if (!syncing_) {
        const QScopedValueRollback guard(syncing_, true);
        QModelIndexList rows;
        for (const ObjectKey& key : authoring_.selection().keys()) {
            rows << sorted_->mapFromSource(model_->indexOf(key));
        }
        selectRows(*table_, rows);
        showCount();
    }
}

void NodeTablePanel::takeSelection() {
    // Rows that the search drops leave the table's selection, which is not the user's doing.
    if (!syncing_ && table_->hasFocus()) {
        const QScopedValueRollback guard(syncing_, true);
        authoring_.selectAndShow(selectedNodes());
    }
    showCount();
}

void NodeTablePanel::showCount() {
    const qsizetype count = selectedRowsOf(*table_).size();
    count_->setText(count == 0 ? tr("Select rows to edit them together:") : tr("Set for %1 selected:").arg(count));
    for (QWidget* setter : std::as_const(setters_)) {
        setter->setEnabled(count > 0);
    }
}

void NodeTablePanel::listChoices(QMenu& menu, int column) {
    menu.clear();
    const ConfigField* field = model_->fieldAt(column);
    for (const FieldChoice& choice : choicesOf(*field, authoring_.project())) {
        menu.addAction(toQString(choice.text).replace('&', "&&"), this, [this, field, value = choice.value] {
            authoring_.accept(setField(*authoring_.document(), selectedNodes(), field->key, value));
        });
    }
}

void NodeTablePanel::open(const QModelIndex& index) {
    if (!hasChoices(index.column())) {
        authoring_.goTo({model_->keyAt(sorted_->mapToSource(index).row())});
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    listChoices(*menu, index.column());
    menu->popup(table_->viewport()->mapToGlobal(table_->visualRect(index).bottomLeft()));
}

} // namespace waygate
