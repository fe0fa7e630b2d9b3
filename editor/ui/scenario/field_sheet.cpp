#include "editor/ui/scenario/field_sheet.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace waygate {
namespace {

constexpr int typedTextRole = Qt::UserRole;
constexpr int choicesRole = Qt::UserRole + 1;

/// Hands on what was typed and leaves the cell alone: it shows the new value only once the edit has been accepted.
class TypingDelegate : public QStyledItemDelegate {
public:
    TypingDelegate(QObject* parent, std::function<void(int, const QString&)> typed)
        : QStyledItemDelegate(parent), typed_(std::move(typed)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const QStringList choices = index.data(choicesRole).toStringList();
        if (choices.isEmpty()) {
            return new QLineEdit(parent);
        }
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->addItems(choices);
        auto* self = const_cast<TypingDelegate*>(this);
        // Queued, because Return chooses too, and the view then closes the editor itself.
        const auto commit = [self, box] {
            if (box->isVisible()) {
                emit self->commitData(box);
                emit self->closeEditor(box);
            }
        };
        connect(box, &QComboBox::activated, box, commit, Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        lineOf(editor)->setText(index.data(typedTextRole).toString());
        lineOf(editor)->selectAll();
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override {
        if (const QString text = lineOf(editor)->text(); text != index.data(typedTextRole).toString()) {
            typed_(index.row(), text);
        }
    }

private:
    static QLineEdit* lineOf(QWidget* editor) {
        const auto* box = qobject_cast<QComboBox*>(editor);
        return box != nullptr ? box->lineEdit() : static_cast<QLineEdit*>(editor);
    }

    std::function<void(int, const QString&)> typed_;
};

} // namespace

QString valueText(const ConfigField& field, const ConfigValue& value) {
    const QString text = fromUtf8(formatValue(field, value));
    const bool isList =
        field.type == ConfigType::Names || field.type == ConfigType::Vector || field.type == ConfigType::MapPoint;
    QString bare = isList && text.startsWith('[') && text.size() > 2 ? text.mid(1, text.size() - 2) : text;
    if (bare.isEmpty() || field.unit == Unit::None) {
        return bare;
    }
    return bare + (field.unit == Unit::Degrees ? "" : " ") + fromUtf8(symbolOf(field.unit));
}

FieldSheet::FieldSheet() {
    setObjectName("stepFields");
    setAccessibleName(tr("Fields"));
    setColumnCount(2);
    styleItemView(this);
    horizontalHeader()->hide();
    setColumnWidth(0, 128);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setItemDelegateForColumn(
        1, new TypingDelegate(this, [this](int row, const QString& text) { emit typed(entries_[row].field, text); }));
    connect(this, &QTableWidget::activated, this, [this](const QModelIndex& index) {
        if (state() != EditingState && item(index.row(), 1)->flags().testFlag(Qt::ItemIsEditable)) {
            setCurrentCell(index.row(), 1);
            editItem(item(index.row(), 1));
        }
    });
}

void FieldSheet::setEntries(std::vector<Entry> entries, bool editable) {
    entries_ = std::move(entries);
    setRowCount(static_cast<int>(entries_.size()));
    for (int row = 0; row < rowCount(); ++row) {
        if (item(row, 0) == nullptr) {
            setItem(row, 0, new QTableWidgetItem);
            setItem(row, 1, new QTableWidgetItem);
        }
        const auto& [field, value, choices] = entries_[row];
        QTableWidgetItem* name = item(row, 0);
        name->setText(toQString(field->label));
        name->setToolTip(plainToolTip((fromUtf8(field->key) + '\n' + toQString(field->help)).trimmed()));
        name->setForeground(colors::muted);
        name->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        QTableWidgetItem* cell = item(row, 1);
        const QString text =
            value == field->defaultValue && field->type == ConfigType::Names ? "" : valueText(*field, value);
        cell->setText(text.isEmpty() ? tr("default") : text);
        cell->setForeground(text.isEmpty() ? colors::faint : colors::text);
        cell->setToolTip(plainToolTip(text));
        cell->setData(typedTextRole, text.isEmpty() || text == "[]" ? text : fromUtf8(formatValue(*field, value)));
        cell->setData(choicesRole, choices);
        cell->setFlags(name->flags().setFlag(Qt::ItemIsEditable, editable));
    }
}

int FieldSheet::rowOf(std::string_view key) const {
    const auto found =
        std::ranges::find(entries_, key, [](const Entry& entry) { return std::string_view(entry.field->key); });
    return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
}

} // namespace waygate
