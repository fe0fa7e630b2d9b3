#include "editor/ui/widgets/field_editor.h"

#include "editor/base/translation.h"
#include "editor/exchange/actors/unreal_text.h"
#include "editor/project/field_words.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/value_edit.h"
#include "editor/ui/widgets/vector_editor.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>
#include <QWheelEvent>

namespace waygate {
namespace {

class TextEditor : public FieldEditor {
public:
    TextEditor(const ConfigField& field, const FieldBinding& binding)
        : FieldEditor(new ValueEdit(fromUtf8(symbolOf(field.unit))), field, binding) {
        connect(edit_, &ValueEdit::committed, this, &TextEditor::type);
        connect(edit_, &ValueEdit::stepped, this, &TextEditor::step);
        if (field.unit == Unit::Degrees) {
            edit_->takesPaste = [this](const QString& text) { return pasteRotator(text); };
            addButton("copyRotator", "copy", FieldEditor::tr("Copy as an Unreal Rotator"), &TextEditor::copyRotator);
        } else if (field.refers == Refers::File) {
            addButton("choose", "folder", FieldEditor::tr("Choose…"), &TextEditor::chooseFile);
        } else if (field.refers == Refers::Color) {
            addButton("choose", "edit", FieldEditor::tr("Choose…"), &TextEditor::chooseColor);
        } else if (field.refers != Refers::Nothing && field.refers != Refers::Itself) {
            addButton("choose", "list", FieldEditor::tr("Choose…"), &TextEditor::listSuggestions);
        }
    }

    void display() override {
        const std::optional<ConfigValue> value = sharedValue();
        edit_->display(value ? fromUtf8(typedValue(field(), *value)) : QString(),
                       value ? toQString(binding().hints(field()).blankText) : FieldEditor::tr("Multiple values"));
        // The line may be too short for a description or a list.
        constexpr int alwaysFits = 12;
        edit_->setToolTip(about_ + plainToolTip(edit_->text().size() > alwaysFits ? edit_->text() : QString()));
    }

private:
    void addButton(const QString& name, const QString& icon, const QString& text, void (TextEditor::*clicked)()) {
        edit_->addAction(makeAction(this, name, icon, text, {}, std::bind_front(clicked, this)),
                         QLineEdit::TrailingPosition);
    }

    void type(QString text) {
        if (field().type != ConfigType::Words) {
            // A Chinese keyboard gives full-width commas, and people type the unit that they see.
            text.replace(u'，', u',').remove(QRegularExpression("(?<=\\d) *" + fromUtf8(symbolOf(field().unit)) + "$"));
        }
        assign(parseValue(field(), text.toStdString()));
    }

    void step(int steps) {
        const auto stepped = [steps](const ConfigValue& old) -> ConfigValue {
            if (const auto* number = std::get_if<double>(&old)) {
                return *number + steps;
            }
            const auto* whole = std::get_if<std::int64_t>(&old);
            return whole != nullptr ? ConfigValue(*whole + steps) : old;
        };
        if (field().type == ConfigType::Number || field().type == ConfigType::Integer) {
            apply({{field().key, stepped}}, true);
        }
    }

    bool pasteRotator(const QString& text) {
        const std::optional<Rotator> rotator = parsePlace(text.toStdString()).rotator;
        if (rotator) {
            assign(ConfigValue(rotator->yawDeg));
        }
        return rotator.has_value();
    }

    void copyRotator() {
        const ConfigValue yawDeg = values().front();
        QGuiApplication::clipboard()->setText(
            fromUtf8(unrealRotatorText({0, isAbsent(yawDeg) ? 0 : std::get<double>(yawDeg), 0})));
    }

    void chooseColor() {
        if (const QColor color = QColorDialog::getColor(QColor(edit_->text()), edit_); color.isValid()) {
            type(color.name());
        }
    }

    void chooseFile() {
        const QDir folder(fromPath(binding().hints(field()).folder));
        const QString path =
            QFileDialog::getOpenFileName(edit_, toQString(field().label), folder.filePath(edit_->text()));
        if (!path.isEmpty()) {
            type(folder.relativeFilePath(path));
        }
    }

    void listSuggestions() {
        QStringList names;
        std::ranges::transform(binding().hints(field()).suggestions, std::back_inserter(names), fromUtf8);
        delete findChild<QCompleter*>();
        auto* list = new QCompleter(names, this);
        list->setWidget(edit_);
        list->popup()->setObjectName("suggestions");
        connect(list, qOverload<const QString&>(&QCompleter::activated), this, &TextEditor::type);
        list->complete();
    }

    ValueEdit* edit_ = static_cast<ValueEdit*>(widget());
    QString about_ = edit_->toolTip();
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(const ConfigField& field, const FieldBinding& binding)
        : FieldEditor(new ComboBoxWithoutWheel, field, binding) {
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box_->setMaxVisibleItems(20);
        connect(box_, &QComboBox::activated, this,
                [this](int index) { assign(ConfigValue(choices_.at(index).value)); });
    }

    void display() override {
        const std::optional<ConfigValue> value = sharedValue();
        std::vector<FieldChoice> choices = binding().hints(field()).choices;
        if (value && std::ranges::find(choices, *value, &FieldChoice::value) == choices.end()) {
            choices.push_back(
                {Text("author.choice_missing", "{name} (missing)").with("name", formatValue(field(), *value)), *value});
        }
        if (!std::ranges::equal(choices, choices_, {}, &FieldChoice::text, &FieldChoice::text)) {
            box_->clear();
            for (const FieldChoice& choice : choices) {
                box_->addItem(toQString(choice.text));
            }
        }
        choices_ = std::move(choices);
        box_->setPlaceholderText(FieldEditor::tr("Multiple values"));
        box_->setCurrentIndex(
            value ? static_cast<int>(std::ranges::find(choices_, *value, &FieldChoice::value) - choices_.begin()) : -1);
    }

private:
    /// Scrolling a form past a choice must not change it.
    class ComboBoxWithoutWheel : public QComboBox {
        void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    };

    QComboBox* box_ = static_cast<QComboBox*>(widget());
    std::vector<FieldChoice> choices_;
};

/// A flag's check box, or a group's heading with the check box that turns the group on.
class FlagEditor : public FieldEditor {
public:
    FlagEditor(const ConfigField& field, const FieldBinding& binding)
        : FieldEditor(field.holdsValue() ? new QCheckBox : new QWidget, field, binding) {
        if (!field.holdsValue()) {
            makeHeading(LabelRole::Heading)->insertWidget(0, box_);
            box_->setAccessibleName(toQString(field.label));
        }
        connect(box_, &QCheckBox::clicked, this,
                [this](bool on) { assign(on || !hasHeading() ? ConfigValue(on) : ConfigValue()); });
    }

    void display() override {
        const std::optional<ConfigValue> value = sharedValue();
        if (hasHeading()) {
            box_->setVisible(binding().hints(field()).hasSwitch);
        }
        box_->setTristate(!value);
        box_->setCheckState(!value ? Qt::PartiallyChecked : *value == ConfigValue(true) ? Qt::Checked : Qt::Unchecked);
    }

private:
    QCheckBox* box_ = field().holdsValue() ? static_cast<QCheckBox*>(widget()) : new QCheckBox;
};

} // namespace

FieldEditor* FieldEditor::make(const ConfigField& field, const FieldBinding& binding) {
    if (!binding.hints(field).choices.empty()) {
        return new ChoiceEditor(field, binding);
    }
    switch (field.type) {
    case ConfigType::Group:
    case ConfigType::Flag: return new FlagEditor(field, binding);
    case ConfigType::Vector: return new VectorEditor(field, binding);
    default: return new TextEditor(field, binding);
    }
}

FieldEditor::FieldEditor(QWidget* widget, const ConfigField& field, FieldBinding binding)
    : QObject(widget), field_(field), binding_(std::move(binding)) {
    widget->setObjectName(fromUtf8(field.key));
    widget->setAccessibleName(toQString(field.label));
    widget->setToolTip(plainToolTip((fromUtf8(field.key) + '\n' + toQString(field.help)).trimmed()));
}

QBoxLayout* FieldEditor::makeHeading(LabelRole role) {
    heading_ = new QHBoxLayout;
    heading_->setSpacing(1);
    heading_->addWidget(plainLabel(toQString(field_.label), role), 1);
    flushColumn(widget(), {})->addLayout(heading_);
    return heading_;
}

void FieldEditor::addTool(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setIconSize({14, 14});
    button->setFixedHeight(22);
    // A tool with words goes before a vector's own, which have only icons.
    const bool hasWords = action->priority() == QAction::HighPriority;
    button->setToolButtonStyle(hasWords ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    heading_->insertWidget(heading_->count() - (hasWords ? static_cast<int>(widget()->actions().size()) : 0), button);
}

std::optional<ConfigValue> FieldEditor::sharedValue() const {
    const std::vector<ConfigValue> all = values();
    return std::ranges::adjacent_find(all, std::not_equal_to()) == all.end() ? std::optional(all.front())
                                                                             : std::nullopt;
}

void FieldEditor::apply(std::initializer_list<FieldChange> changes, bool merge) {
    report(binding_.apply(changes, merge));
}

void FieldEditor::assign(const Result<ConfigValue>& value) {
    value ? apply({changeTo(field_.key, *value)}) : report(value.error());
}

void FieldEditor::report(const Status& status) {
    binding_.refusals->report(status);
    if (!status) {
        display();
    }
}

} // namespace waygate
