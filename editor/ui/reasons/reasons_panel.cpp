#include "editor/ui/reasons/reasons_panel.h"

#include "editor/ui/context/editor_context.h"
#include "editor/ui/reasons/definition_model.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/field_delegate.h"

#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableView>
#include <QToolBar>

namespace waygate {

ReasonsPanel::ReasonsPanel(EditorContext& context) : banner_(new Banner) {
    auto* sections = new QSplitter;
    sections->addWidget(
        makeSection(new DefinitionModel(context, &Project::reasons, tr("Nodes"), banner_),
                    {"reasons", tr("Teleport reasons"),
                     tr("A reason that asks for black uses the fly or fade flow. The others are seamless."),
                     tr("Add a reason"), tr("Remove the reason"), tr("There are no reasons. Add one with +.")},
                    1));
    sections->addWidget(makeSection(
        new DefinitionModel(context, &Project::rebornRules, tr("Kill volumes"), banner_),
        {"rebornRules", tr("Reborn rules"), tr("Any rule not listed uses the recorded point."), tr("Add a rule"),
         tr("Remove the rule"), tr("Every fall returns to the recorded point. Add a rule with + to use the server's.")},
        0));
    sections->setSizes({660, 340});
    sections->setChildrenCollapsible(false);
    sections->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* hint = new EmptyHint("reasons", tr("Open a project to edit its reasons and reborn rules."));
    flushColumn(this, {banner_, sections, hint});
    const auto showState = [this, &context, sections, hint] {
        sections->setVisible(context.project() != nullptr);
        hint->setVisible(context.project() == nullptr);
        banner_->hide();
    };
    connect(&context, &EditorContext::projectChanged, this, showState);
    showState();
}

template <class Model>
QWidget* ReasonsPanel::makeSection(Model* model, const Words& words, int firstEditedColumn) {
    auto* table = new QTableView;
    table->setObjectName(words.name);
    table->setAccessibleName(words.title);
    table->setModel(model);
    table->setItemDelegate(new FieldDelegate(table, std::bind_front(&Model::makeEditor, model)));
    styleItemView(table);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(table->editTriggers() | QAbstractItemView::SelectedClicked);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    table->setColumnWidth(0, fontMetrics().horizontalAdvance('0') * 8);
    EmptyHint::over(table, "reasons", words.whenEmpty);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    QLabel* title = plainLabel(words.title, LabelRole::Heading);
    title->setContentsMargins(2, 0, 8, 0);
    bar->addWidget(title);
    bar->addAction(makeAction(bar, words.name + "Add", "add", words.add, {}, [model, table, firstEditedColumn] {
        if (model->add()) {
            table->setCurrentIndex(model->index(model->rowCount() - 1, firstEditedColumn));
            table->scrollToBottom();
            table->edit(table->currentIndex());
        }
    }));
    QAction* remove =
        makeAction(bar, words.name + "Remove", "delete", words.remove, QKeySequence::Delete, [model, table] {
            table->setFocus();
            const int row = table->currentIndex().row();
            model->remove(row);
            table->setCurrentIndex(model->index(std::min(row, model->rowCount() - 1), 0));
        });
    remove->setShortcutContext(Qt::WidgetShortcut);
    table->addAction(remove);
    bar->addAction(remove);
    QLabel* explanation = paragraphLabel(words.explanation, LabelRole::Muted);
    explanation->setContentsMargins(6, 3, 6, 3);

    const auto offerRemoval = [table, remove] { remove->setEnabled(table->currentIndex().isValid()); };
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, remove, offerRemoval);
    connect(model, &QAbstractItemModel::modelReset, remove, offerRemoval);
    offerRemoval();

    auto* section = new QWidget;
    flushColumn(section, {bar, table, explanation});
    return section;
}

} // namespace waygate
