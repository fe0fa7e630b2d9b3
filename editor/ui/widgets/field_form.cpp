#include "editor/ui/widgets/field_form.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace waygate {

FieldForm::FieldForm(FieldBinding binding) : binding_(std::move(binding)) {
    flushColumn(this, {});
}

void FieldForm::display(const std::vector<const ConfigField*>& fields) {
    if (!std::ranges::equal(fields, editors_, {}, {}, [](const FieldEditor* editor) { return &editor->field(); })) {
        rebuild(fields);
    }
    std::ranges::for_each(editors_, &FieldEditor::display);
}

void FieldForm::addWideRow(QWidget* widget) {
    rows_->addRow(widget);
}

void FieldForm::rebuild(const std::vector<const ConfigField*>& fields) {
    if (QWidget* old = rows_ != nullptr ? rows_->parentWidget() : nullptr) {
        // Losing the focus would commit half-typed text to objects that it was not meant for.
        for (QLineEdit* edit : old->findChildren<QLineEdit*>()) {
            edit->setModified(false);
        }
        old->setParent(nullptr);
        old->deleteLater();
    }
    auto* page = new QWidget;
    rows_ = new QFormLayout(page);
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(5);
    rows_->setHorizontalSpacing(10);
    rows_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    editors_.clear();
    std::string_view group;
    for (const ConfigField* field : fields) {
        const std::string_view next = field->type == ConfigType::Group ? field->key : field->group();
        if (std::exchange(group, next) != next && !editors_.empty()) {
            auto* line = new QWidget;
            line->setFixedHeight(1);
            line->setStyleSheet("background: " + colors::border.name());
            addWideRow(line);
        }
        FieldEditor* editor = editors_.emplace_back(FieldEditor::make(*field, binding_));
        if (editor->hasHeading()) {
            addWideRow(editor->widget());
        } else {
            QLabel* label = plainLabel(toQString(field->label), LabelRole::Muted);
            label->setToolTip(editor->widget()->toolTip());
            rows_->addRow(label, editor->widget());
        }
        emit editorAdded(editor);
    }
    layout()->addWidget(page);
    page->show();
}

} // namespace waygate
