#include "editor/ui/constants/constant_editor.h"

#include "editor/base/translation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/widgets.h"
#include "runtime/config/suggestions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>

namespace waygate {

ConstantEditor::ConstantEditor(const ConfigField& field, QWidget* parent) : QWidget(parent), field_(field) {
    QWidget* input = makeInput();
    input->setObjectName(fromUtf8(field.key));
    input->setAccessibleName(toQString(field.label));
    input->installEventFilter(this);
    setFocusProxy(input);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 1, 2, 1);
    row->setSpacing(4);
    row->addWidget(input, 1);
    if (field.type == ConfigType::Integers) {
        row->addWidget(plainLabel(fromUtf8(symbolOf(field.unit))));
    }
}

void ConstantEditor::showValue(const ConfigValue& value) {
    const QSignalBlocker quiet(this);
    show_(value);
}

QWidget* ConstantEditor::makeInput() {
    if (field_.type == ConfigType::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, [this](bool on) { emit edited(on); });
        show_ = [box](const ConfigValue& value) { box->setChecked(std::get<bool>(value)); };
        return box;
    }
    if (field_.type == ConfigType::Choice) {
        auto* choices = new QComboBox;
        for (const std::string& choice : field_.choices) {
            choices->addItem(termTextWithName(choice), fromUtf8(choice));
        }
        choices->setFocusPolicy(Qt::StrongFocus);
        connect(choices, &QComboBox::currentIndexChanged, this,
                [this, choices] { emit edited(choices->currentData().toString().toStdString()); });
        show_ = [choices](const ConfigValue& value) {
            choices->setCurrentIndex(choices->findData(fromUtf8(std::get<std::string>(value))));
        };
        return choices;
    }
    if (field_.type == ConfigType::Integer || field_.type == ConfigType::Number) {
        auto* number = new NumberField(fromUtf8(symbolOf(field_.unit)), 4);
        // A narrower range would swallow the digit that passes it, and 20000 would become 2000. The project refuses it.
        number->setRange(-1e15, 1e15);
        number->setCorrectionMode(QAbstractSpinBox::CorrectToPreviousValue);
        connect(number, &NumberField::valueChanged, this, [this](double value) { emit edited(value); });
        show_ = [number](const ConfigValue& value) {
            const auto* whole = std::get_if<std::int64_t>(&value);
            number->setValue(whole ? static_cast<double>(*whole) : std::get<double>(value));
        };
        return number;
    }
    auto* line = new QLineEdit;
    line->setAlignment(Qt::AlignRight);
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
        if (const Result<ConfigValue> value = parseValue(field_, line->text().replace(u'，', u',').toStdString())) {
            emit edited(*value);
        } else {
            emit refused(value.error());
        }
    });
    show_ = [this, line](const ConfigValue& value) {
        line->setText(fromUtf8(commaSeparated(elementsOf(field_, value))));
    };
    return line;
}

bool ConstantEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        emit visited();
    }
    // Scrolling the list must not change the choice that passes under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace waygate
