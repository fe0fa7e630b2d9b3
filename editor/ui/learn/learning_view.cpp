#include "editor/ui/learn/learning_view.h"

#include "editor/base/translation.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

namespace waygate {
namespace {

constexpr int detailsRole = Qt::UserRole;
constexpr int tickKeyRole = Qt::UserRole + 1;
constexpr int widestColumn = 320;

} // namespace

LearningView::LearningView()
    : tabs_(new QTabWidget),
      rules_(addTable("learnedRules", {tr("Event"), tr("Prefix"), tr("State"), tr("Source position")})),
      constants_(addTable("learnedConstants", {tr("Constant"), tr("The game's name"), tr("In the game"),
                                               tr("In the project"), tr("Source position")})),
      silent_(addTable("silentEvents", {tr("Event"), tr("Line to add"), tr("Source position")})),
      findings_(addTable("learnFindings", {tr("Finding"), tr("Source position"), tr("Message")})),
      details_(new QPlainTextEdit) {
    details_->setObjectName("learnDetails");
    details_->setAccessibleName(tr("Reason"));
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    details_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    details_->setPlaceholderText(tr("Select a row to see its reason and its source."));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(tabs_);
    splitter->addWidget(details_);
    splitter->setSizes({600, 400});
    flushColumn(this, {splitter});
    connect(tabs_, &QTabWidget::currentChanged, this, &LearningView::showDetails);
}

QTreeWidget* LearningView::addTable(const QString& name, const QStringList& headers) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headers);
    table->setRootIsDecorated(false);
    styleItemView(table);
    tabs_->addTab(table, {});
    connect(table, &QTreeWidget::currentItemChanged, this, &LearningView::showDetails);
    connect(table, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        ownTicks_[row->data(0, tickKeyRole).toString()] = row->checkState(0) == Qt::Checked;
        takeTicks();
    });
    return table;
}

void LearningView::setLearning(Learning learning) {
    chosen_ = std::move(learning);
    const std::pair<QTreeWidget*, QString> tables[] = {{rules_, tr("Log rules (%1)")},
                                                       {constants_, tr("Constants (%1)")},
                                                       {silent_, tr("Lines to add (%1)")},
                                                       {findings_, tr("Findings (%1)")}};
    for (const auto& [table, title] : tables) {
        table->blockSignals(true);
        table->clear();
    }
    fillTables();
    for (const auto& [table, title] : tables) {
        table->setCurrentItem(table->topLevelItem(0));
        table->blockSignals(false);
        table->setAccessibleName(title.arg(table->topLevelItemCount()));
        tabs_->setTabText(tabs_->indexOf(table), table->accessibleName());
        for (int column = 0; column + 1 < table->columnCount(); ++column) {
            table->resizeColumnToContents(column);
            table->setColumnWidth(column, std::min(table->columnWidth(column) + 16, widestColumn));
        }
    }
    showDetails();
    takeTicks();
}

QTreeWidgetItem* LearningView::addRow(QTreeWidget* table, const QStringList& cells, const QStringList& details) {
    auto* row = new QTreeWidgetItem(table, cells);
    QStringList paragraphs = details;
    paragraphs.removeAll(QString());
    row->setData(0, detailsRole, paragraphs.join("\n\n"));
    return row;
}

void LearningView::makeTickable(QTreeWidgetItem* row, const QString& key, bool sure) {
    row->setData(0, tickKeyRole, key);
    row->setCheckState(0, ownTicks_.value(key, sure) ? Qt::Checked : Qt::Unchecked);
}

void LearningView::fillTables() {
    for (const LearnedRule& each : chosen_.rules) {
        const QString event = fromUtf8(specOf(each.kind).name);
        const QString state = !each.applied() ? tr("To confirm") : each.inProject ? tr("In the project") : tr("Sure");
        const auto pairs = [](const QString& text, const NameMap& map) {
            return map.empty() ? QString() : text.arg(fromUtf8(pairsText(map)));
        };
        QTreeWidgetItem* row =
            addRow(rules_, {event, fromUtf8(each.prefix()), state, fromUtf8(each.place.text())},
                   {toQString(each.reason()), fromUtf8(each.excerpt), pairs(tr("Fields: %1"), each.rule.fields),
                    pairs(tr("Only when: %1"), each.rule.when), pairs(tr("Owners: %1"), each.rule.owners)});
        row->setForeground(2, each.applied() ? colors::good : colors::warning);
        if (!each.prefix().empty()) {
            makeTickable(row, event + row->text(3), each.applied());
        }
    }
    for (const LearnedConstant& each : chosen_.constants) {
        const auto shown = [&](const ConfigValue& value) {
            return isAbsent(value)
                       ? QString("?")
                       : fromUtf8(formatValue(*each.field, value) + " " + std::string(symbolOf(each.field->unit)));
        };
        QTreeWidgetItem* row = addRow(constants_,
                                      {fromUtf8(each.field->key), fromUtf8(each.name), shown(each.value),
                                       shown(each.projectValue), fromUtf8(each.place.text())},
                                      {toQString(each.doubt), toQString(each.field->help)});
        row->setForeground(2, each.value == each.projectValue ? colors::text : colors::warning);
        if (each.canBeTaken()) {
            makeTickable(row, row->text(0) + row->text(4), each.applied());
        }
    }
    for (const SilentEvent& each : chosen_.silent) {
        addRow(silent_, {fromUtf8(specOf(each.kind).name), fromUtf8(each.lineToAdd), fromUtf8(each.place.text())},
               {toQString(each.where), fromUtf8(each.lineToAdd)});
    }
    for (const Finding& each : chosen_.findings) {
        addRow(findings_,
               {fromUtf8(each.code), fromUtf8(SourcePlace{each.file, each.line}.text()), toQString(each.message)},
               {toQString(each.message), toQString(each.cause), toQString(each.advice)})
            ->setIcon(0, severityIcon(each.severity));
    }
}

void LearningView::takeTicks() {
    const auto take = [](const QTreeWidget* table, auto& proposals) {
        for (int index = 0; index < table->topLevelItemCount(); ++index) {
            const bool ticked = table->topLevelItem(index)->checkState(0) == Qt::Checked;
            proposals[static_cast<std::size_t>(index)].doubt =
                ticked ? Message() : Message(Text("learn.unticked", "It is not ticked."));
        }
    };
    take(rules_, chosen_.rules);
    take(constants_, chosen_.constants);
    emit choiceChanged();
}

void LearningView::showDetails() {
    const QTreeWidgetItem* row = qobject_cast<QTreeWidget*>(tabs_->currentWidget())->currentItem();
    details_->setPlainText(row ? row->data(0, detailsRole).toString() : QString());
}

} // namespace waygate
