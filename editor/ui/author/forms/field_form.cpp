#include "editor/ui/author/forms/field_form.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QFormLayout>
#include <QLabel>

namespace waygate {
namespace {

QWidget* ruleLine() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setStyleSheet("background: " + colors::border.name());
    return line;
}

} // namespace

FieldForm::FieldForm(std::vector<const ConfigField*> fields, FormHost& host,
                     const std::function<void(FieldForm&, FieldEditor&)>& decorate)
    : fields_(std::move(fields)), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(5);
    rows_->setHorizontalSpacing(10);
    rows_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    std::string_view group;
    for (const ConfigField* field : fields_) {
        const std::string_view next = field->type == ConfigType::Group ? field->key : field->group();
        if (std::exchange(group, next) != next && !editors_.empty()) {
            addWideRow(ruleLine());
        }
        FieldEditor* editor = editors_.emplace_back(makeFieldEditor(*field, host));
        editor->setToolTip(field->help.empty() ? QString() : plainToolTip(toQString(field->help)));
        if (editor->isWide()) {
            addWideRow(editor);
        } else {
            QLabel* label = plainLabel(toQString(field->label), LabelRole::Muted);
            label->setToolTip(editor->toolTip());
            editor->focusProxy()->setAccessibleName(label->text());
            rows_->addRow(label, editor);
        }
        decorate(*this, *editor);
    }
}

void FieldForm::addWideRow(QWidget* widget) {
    rows_->addRow(widget);
}

void FieldForm::display(const FormSubject& subject) {
    for (FieldEditor* editor : editors_) {
        editor->display(subject);
    }
}

} // namespace waygate
