#include "editor/ui/constants/constants_panel.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/project/field_words.h"
#include "editor/ui/constants/ladder_view.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/field_editor.h"
#include "editor/ui/widgets/row_selection.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace waygate {
namespace {

enum Column { NameColumn, ValueColumn, ResetColumn, DefaultColumn, RangeColumn, ReasonColumn };

} // namespace

ConstantsPanel::ConstantsPanel(EditorContext& context)
    : context_(context), bar_(new QWidget), filter_(searchField("constantsFilter")), changedOnly_(new QCheckBox),
      banner_(new Banner), tree_(new QTreeWidget), reason_(paragraphLabel({}, LabelRole::Muted)),
      hint_(new EmptyHint("constants", tr("Open a project to tune its constants."))) {

    filter_->setFixedWidth(20 * fontMetrics().horizontalAdvance('0'));
    changedOnly_->setObjectName("constantsChangedOnly");
    reason_->setObjectName("constantsReason");
    reason_->setIndent(12);
    // The rows must not move under the pointer as the text changes.
    reason_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(6, 1, 8, 0);
    row->addWidget(filter_);
    row->addWidget(changedOnly_);
    row->addWidget(reason_, 1);

    tree_->setObjectName("constantsTree");
    tree_->setHeaderLabels({tr("Constant"), tr("Value"), {}, tr("Default"), tr("Range"), tr("Why")});
    styleItemView(tree_);
    tree_->setUniformRowHeights(false);
    tree_->setWordWrap(true);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setMouseTracking(true);
    QTreeWidgetItem* group = nullptr;
    for (const ConfigField& field : schemaOf<Constants>().fields) {
        if (field.holdsValue()) {
            addRow(field, group);
            continue;
        }
        group = new QTreeWidgetItem(tree_, {toQString(field.label)});
        group->setForeground(NameColumn, colors::accent);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
    }
    const int letter = fontMetrics().horizontalAdvance('0');
    tree_->header()->setMinimumSectionSize(26);
    for (const auto& [column, letters] :
         {std::pair(NameColumn, 30), {ValueColumn, 37}, {ResetColumn, 0}, {DefaultColumn, 21}, {RangeColumn, 13}}) {
        tree_->setColumnWidth(column, letters * letter);
    }
    flushColumn(this, {bar_, banner_, tree_, hint_});

    connect(tree_, &QTreeWidget::itemEntered, this, &ConstantsPanel::explain);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ConstantsPanel::explain);

    connect(filter_, &QLineEdit::textChanged, this, &ConstantsPanel::applyFilter);
    connect(changedOnly_, &QCheckBox::toggled, this, &ConstantsPanel::applyFilter);
    connect(&context, &EditorContext::projectChanged, this, &ConstantsPanel::refresh);
    connect(&context, &EditorContext::documentChanged, banner_, &QWidget::hide);
    refresh();
    reason_->setText(tr("Point at a constant to read the reason for its default. † marks a default that is Waygate's "
                        "choice: check it against your game."));
}

/// Where the panel is too narrow for the reasons' column, the text above the list is enough.
void ConstantsPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool narrow = width() < 150 * fontMetrics().horizontalAdvance('0');
    tree_->setColumnHidden(ReasonColumn, narrow);
    tree_->header()->setStretchLastSection(!narrow);
    tree_->header()->setSectionResizeMode(NameColumn, narrow ? QHeaderView::Stretch : QHeaderView::Interactive);
}

bool ConstantsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        reason_->setText(toQString(fieldOf<Constants>(watched->objectName().toStdString()).help));
    }
    return false;
}

void ConstantsPanel::explain(const QTreeWidgetItem* item) {
    if (const auto row = std::ranges::find(rows_, item, &Row::item); row != rows_.end()) {
        reason_->setText(item->text(ReasonColumn));
    }
}

void ConstantsPanel::addRow(const ConfigField& field, QTreeWidgetItem* group) {
    auto* item = new QTreeWidgetItem(group);
    item->setText(NameColumn, toQString(field.label) + (field.origin == Origin::Chosen ? " †" : ""));
    const QString tip = field.origin == Origin::Chosen
                            ? tr("%1\n† The default is Waygate's choice: check it against your game.")
                            : "%1";
    item->setToolTip(NameColumn, plainToolTip(tip.arg(fromUtf8(field.key))));
    if (!field.gameName.empty()) {
        item->setText(NameColumn, item->text(NameColumn) + QChar(QChar::LineSeparator) + fromUtf8(field.gameName));
        item->setToolTip(NameColumn, plainToolTip(tip.arg(fromUtf8(field.key + "\n" + field.gameName))));
        item->setSizeHint(NameColumn, {0, 2 * fontMetrics().height() + 12});
    }
    item->setText(DefaultColumn, fromUtf8(valueWithUnit(field, field.defaultValue)));
    item->setText(RangeColumn, toQString(rangeOf(field)));
    item->setText(ReasonColumn, toQString(field.help));
    for (const Column column : {DefaultColumn, RangeColumn, ReasonColumn}) {
        item->setForeground(column, colors::muted);
        item->setToolTip(column, plainToolTip(item->text(column)));
    }
    const auto values = [this](const std::string& key) { return std::vector{valueOf(constants_, key)}; };
    const auto apply = [this, &field](std::span<const FieldChange> changes, bool /*merge*/) {
        return change(field.key, changes.front().rewrite(field.get(&constants_)));
    };
    FieldEditor* editor = FieldEditor::make(field, {values, apply, banner_});
    editor->widget()->installEventFilter(this);
    auto* reset = new QToolButton;
    reset->setDefaultAction(makeAction(reset, "reset." + fromUtf8(field.key), "reset",
                                       tr("Reset to %1").arg(item->text(DefaultColumn)), {},
                                       [this, &field] { banner_->report(change(field.key, {})); }));
    // The tree shows its own cell widgets again whenever it lays them out.
    auto* resetCell = new QWidget;
    flushColumn(resetCell, {reset});
    auto* valueCell = new QWidget;
    flushColumn(valueCell, {editor->widget()})->setContentsMargins(2, 1, 2, 1);
    tree_->setItemWidget(item, ValueColumn, valueCell);
    tree_->setItemWidget(item, ResetColumn, resetCell);
    // The default of a list takes two lines.
    const int leastHeight = field.type == ConfigType::Integers ? 2 * fontMetrics().lineSpacing() + 6 : 26;
    item->setSizeHint(ValueColumn, {0, std::max(valueCell->sizeHint().height(), leastHeight)});
    rows_.push_back({&field, item, editor, reset});
    if (field.key == "load_done.window_ms") {
        addLadder(group);
    }
}

void ConstantsPanel::addLadder(QTreeWidgetItem* group) {
    ladder_ = new LadderView;
    ladderItem_ = new QTreeWidgetItem(group);
    ladderItem_->setFirstColumnSpanned(true);
    ladderItem_->setSizeHint(NameColumn, ladder_->sizeHint());
    tree_->setItemWidget(ladderItem_, NameColumn, ladder_);
}

Status ConstantsPanel::change(const std::string& key, const ConfigValue& value) {
    if (key.starts_with("load_done.")) {
        tree_->scrollToItem(ladderItem_);
    }
    return context_.document() != nullptr ? setConstant(*context_.document(), key, value, !isAbsent(value)) : Done{};
}

void ConstantsPanel::refresh() {
    const Project* project = context_.project();
    bar_->setVisible(project != nullptr);

    tree_->setVisible(project != nullptr);
    hint_->setVisible(project == nullptr);
    const Constants constants = project != nullptr ? project->constants : Constants();
    if (std::exchange(constants_, constants) == constants && !changedOnly_->text().isEmpty()) {
        return;
    }
    for (Row& row : rows_) {
        row.editor->display();
        row.isChanged = row.field->get(&constants) != row.field->defaultValue;
        QFont nameFont = font();
        nameFont.setBold(row.isChanged);
        row.item->setFont(NameColumn, nameFont);
        row.item->setForeground(NameColumn, row.isChanged ? colors::selected : colors::text);
        row.reset->setVisible(row.isChanged);
    }
    changedOnly_->setText(tr("Changed only (%1)").arg(std::ranges::count_if(rows_, &Row::isChanged)));
    ladder_->setConstants(constants.loadDone);
    applyFilter();
}

void ConstantsPanel::applyFilter() {
    QSet<const QTreeWidgetItem*> shownGroups;
    for (const Row& row : rows_) {
        const QStringList words{row.item->parent()->text(NameColumn), row.item->text(NameColumn),
                                fromUtf8(row.field->key), row.item->text(ReasonColumn)};
        const bool shown = words.join('\n').contains(filter_->text().trimmed(), Qt::CaseInsensitive) &&
                           (!changedOnly_->isChecked() || row.isChanged);
        row.item->setHidden(!shown);
        if (shown) {
            shownGroups.insert(row.item->parent());
        }
    }
    for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
        tree_->topLevelItem(index)->setHidden(!shownGroups.contains(tree_->topLevelItem(index)));
    }
}

} // namespace waygate
