#include "editor/ui/reasons/reasons_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/context/editor_context.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/reasons/reason_models.h"
#include "editor/ui/theme/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolBar>

namespace waygate {
namespace {

/// Offers a field's choices, and takes one as soon as it is picked.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    explicit ChoiceDelegate(DefinitionModel* model) : QStyledItemDelegate(model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const NameList& choices = model_->fieldAt(index.column())->choices;
        if (choices.empty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        for (const std::string& choice : choices) {
            box->addItem(termTextWithName(choice), fromUtf8(choice));
        }
        auto* self = const_cast<ChoiceDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* box = qobject_cast<QComboBox*>(editor)) {
            box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
        } else {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (const auto* box = qobject_cast<QComboBox*>(editor)) {
            model->setData(index, box->currentData());
        } else {
            QStyledItemDelegate::setModelData(editor, model, index);
        }
    }

private:
    DefinitionModel* model_;
};

} // namespace

ReasonsPanel::ReasonsPanel(EditorContext& context) : banner_(new Banner) {
    auto* sections = new QSplitter;
    sections->addWidget(
        makeSection(makeReasonModel(context, tr("Nodes"), this),
                    {"reasons", tr("Teleport reasons"),
                     tr("One that asks for black takes the fly or fade flow; the others are seamless."),
                     tr("Add a reason"), tr("Remove the reason"), tr("There are no reasons. Add one with +.")},
                    1));
    sections->addWidget(makeSection(
        makeRebornRuleModel(context, tr("Kill volumes"), this),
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

QWidget* ReasonsPanel::makeSection(DefinitionModel* model, const Words& words, int firstEditedColumn) {
    auto* table = new QTableView;
    table->setObjectName(words.name);
    table->setAccessibleName(words.title);
    table->setModel(model);
    table->setItemDelegate(new ChoiceDelegate(model));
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
        if (model->addDefinition()) {
            table->setCurrentIndex(model->index(model->rowCount() - 1, firstEditedColumn));
            table->scrollToBottom();
            table->edit(table->currentIndex());
        }
    }));
    QAction* remove =
        makeAction(bar, words.name + "Remove", "delete", words.remove, QKeySequence::Delete, [model, table] {
            const int row = table->currentIndex().row();
            table->setFocus();
            model->removeDefinition(row);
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
    connect(model, &DefinitionModel::refused, this, [this](const Error& error) {
        banner_->say(Banner::Kind::Error, toQString(error));
        banner_->addCloseButton();
    });
    auto* section = new QWidget;
    flushColumn(section, {bar, table, explanation});
    return section;
}

} // namespace waygate
