#include "editor/ui/triage/triage_model.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"

namespace waygate {
namespace {

QStringList cellTexts(const std::vector<Message>& cells) {
    QStringList texts;
    for (const Message& cell : cells) {
        texts << fromUtf8(harmlessText(cell.empty() ? "" : cell.words(qtTranslator())));
    }
    return texts;
}

} // namespace

TriageModel::TriageModel(TriageTable table, IconOfRow icon, QObject* parent)
    : TableModel(cellTexts(table.columns), parent), table_(std::move(table)), icon_(std::move(icon)) {}

QVariant TriageModel::cell(int row, int column, int role) const {
    if (role == Qt::DecorationRole && column == 0 && icon_) {
        return icon_(static_cast<std::size_t>(row));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    QStringList& texts = rows_[row];
    if (texts.isEmpty()) {
        texts = cellTexts(table_.cells(static_cast<std::size_t>(row)));
    }
    return texts.value(column);
}

} // namespace waygate
