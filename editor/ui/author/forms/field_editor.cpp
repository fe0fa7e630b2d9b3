#include "editor/ui/author/forms/field_editor.h"

#include "editor/base/translation.h"
#include "editor/exchange/unreal_text.h"
#include "editor/ui/author/forms/value_edit.h"
#include "editor/ui/author/forms/vector_editor.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>
#include <QWheelEvent>

namespace waygate {
namespace {

class TextEditor : public FieldEditor {
public:
    TextEditor(const ConfigField& field, FormHost& host)
        : FieldEditor(field, host), edit_(new ValueEdit(fromUtf8(symbolOf(field.unit)))) {
        flushColumn(this, {edit_});
        setFocusProxy(edit_);
        connect(edit_, &ValueEdit::committed, this, [this](const QString& text) { type(text); });
        connect(edit_, &ValueEdit::stepped, this, [this](int steps) { step(steps); });
        if (field.unit == Unit::Degrees) {
            edit_->takesPaste = [this](const QString& text) {
                const std::optional<Rotator> rotator = parsePlace(text.toStdString()).rotator;
                if (rotator) {
                    assign(ConfigValue(rotator->yawDeg));
                }
                return rotator.has_value();
            };
            edit_->addAction(makeAction(this, "copyRotator", "copy", FieldEditor::tr("Copy as an Unreal Rotator"), {},
                                        [this] { copyRotator(); }),
                             QLineEdit::TrailingPosition);
        }
        if (field.refers == Refers::File || field.refers == Refers::Color) {
            const QString icon = field.refers == Refers::File ? "folder" : "edit";
            edit_->addAction(makeAction(this, "choose", icon, FieldEditor::tr("Choose…"), {}, [this] { choose(); }),
                             QLineEdit::TrailingPosition);
        }
    }

    void display(const FormSubject& subject) override {
        const std::vector<ConfigValue> values = subject.values(field().key);
        edit_->display(allSame(values) ? fromUtf8(formatValue(field(), values.front())) : QString(),
                       allSame(values) ? blankText(subject) : mixedText());
    }

private:
    /// What holds while the field is blank.
    [[nodiscard]] QString blankText(const FormSubject& subject) const {
        const RebornConstants& reborn = subject.project().constants.reborn;
        if (field().key == "interval_ms") {
            return FieldEditor::tr("default (%1)").arg(reborn.fastIntervalMs);
        }
        if (field().key == "min_z") {
            return FieldEditor::tr("default (%1)").arg(reborn.defaultMinZCm);
        }
        return field().optional || field().refers == Refers::Color ? FieldEditor::tr("automatic") : QString();
    }

    void type(const QString& text) { assign(parseValue(field(), text.toStdString())); }

    void copyRotator() const {
        const double yawDeg = std::get<double>(host().subject().values(field().key).front());
        QGuiApplication::clipboard()->setText(fromUtf8(unrealRotatorText({0, yawDeg, 0})));
    }

    void step(int steps) {
        const auto stepped = [steps](const ConfigValue& old) -> ConfigValue {
            if (const auto* number = std::get_if<double>(&old)) {
                return *number + steps;
            }
            const auto* whole = std::get_if<std::int64_t>(&old);
            return whole != nullptr ? ConfigValue(*whole + steps) : old;
        };
        if (field().type != ConfigType::Words) {
            host().report(host().subject().rewrite(field().key, stepped, true));
        }
    }

    void choose() {
        if (field().refers == Refers::Color) {
            if (const QColor color = QColorDialog::getColor(QColor(edit_->text()), this); color.isValid()) {
                type(color.name());
            }
            return;
        }
        const QDir folder(fromPath(host().subject().document().folder()));
        if (const QString path =
                QFileDialog::getOpenFileName(this, toQString(field().label), folder.filePath(edit_->text()));
            !path.isEmpty()) {
            type(folder.relativeFilePath(path));
        }
    }

    ValueEdit* edit_;
};

/// Scrolling the form past it must not change a value.
class CalmComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(const ConfigField& field, FormHost& host) : FieldEditor(field, host), box_(new CalmComboBox) {
        flushColumn(this, {box_});
        setFocusProxy(box_);
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box_->setMaxVisibleItems(20);
        connect(box_, &QComboBox::activated, this,
                [this](int index) { assign(ConfigValue(choices_.at(index).value)); });
    }

    void display(const FormSubject& subject) override {
        const std::vector<ConfigValue> values = subject.values(field().key);
        std::vector<FieldChoice> choices = choicesOf(field(), subject.project());
        if (allSame(values) && std::ranges::find(choices, values.front(), &FieldChoice::value) == choices.end()) {
            choices.push_back(
                {Text("author.choice_missing", "{name} (missing)").with("name", formatValue(field(), values.front())),
                 values.front()});
        }
        if (!std::ranges::equal(choices, choices_, {}, &FieldChoice::text, &FieldChoice::text)) {
            box_->clear();
            for (const FieldChoice& choice : choices) {
                box_->addItem(toQString(choice.text));
            }
        }
        choices_ = std::move(choices);
        box_->setPlaceholderText(mixedText());
        const auto current = std::ranges::find(choices_, values.front(), &FieldChoice::value);
        box_->setCurrentIndex(allSame(values) ? static_cast<int>(current - choices_.begin()) : -1);
    }

private:
    QComboBox* box_;
    std::vector<FieldChoice> choices_;
};

class FlagEditor : public FieldEditor {
public:
    FlagEditor(const ConfigField& field, FormHost& host) : FieldEditor(field, host), box_(new QCheckBox) {
        flushColumn(this, {box_});
        setFocusProxy(box_);
        connect(box_, &QCheckBox::clicked, this, [this] { assign(ConfigValue(box_->checkState() != Qt::Unchecked)); });
    }

    void display(const FormSubject& subject) override {
        const std::vector<ConfigValue> values = subject.values(field().key);
        box_->setTristate(!allSame(values));
        box_->setCheckState(!allSame(values)                      ? Qt::PartiallyChecked
                            : values.front() == ConfigValue(true) ? Qt::Checked
                                                                  : Qt::Unchecked);
    }

private:
    QCheckBox* box_;
};

/// A group's heading, with a switch if the group can be left out.
class GroupEditor : public FieldEditor {
public:
    GroupEditor(const ConfigField& field, FormHost& host)
        : FieldEditor(field, host), row_(new QHBoxLayout(this)), box_(new QCheckBox) {
        row_->setContentsMargins({});
        row_->setSpacing(2);
        row_->addWidget(box_);
        row_->addWidget(plainLabel(toQString(field.label), LabelRole::Heading), 1);
        box_->setAccessibleName(toQString(field.label));
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { turn(on); });
    }

    void display(const FormSubject& subject) override {
        const std::vector<ConfigValue> kinds = subject.values("kind");
        const auto isExit = [](const ConfigValue& kind) {
            return kind == ConfigValue(std::string(nameOf(NodeKind::ExitDungeon)));
        };
        box_->setVisible(field().key == "streaming" || (field().key == "target" && std::ranges::all_of(kinds, isExit)));
        box_->setChecked(std::ranges::none_of(subject.values(field().key), isAbsent));
    }

    [[nodiscard]] bool isWide() const override { return true; }
    void addTool(QAction* action) override { row_->addWidget(toolButtonFor(action)); }

private:
    void turn(bool on) {
        if (on && field().key == "target") {
            // Any of its fields brings a target into being, where the node stands.
            const auto kept = [](const ConfigValue& old) { return isAbsent(old) ? ConfigValue(0.0) : old; };
            host().report(host().subject().rewrite("target.yaw", kept));
        } else {
            assign(on ? ConfigValue(true) : ConfigValue());
        }
    }

    QHBoxLayout* row_;
    QCheckBox* box_;
};

} // namespace

FieldEditor::FieldEditor(const ConfigField& field, FormHost& host) : field_(field), host_(host) {
    setObjectName(fromUtf8(field.key));
}

void FieldEditor::assign(const Result<ConfigValue>& value) {
    host_.report(value ? host_.subject().rewrite(field_.key, [&](const ConfigValue& /*old*/) { return *value; })
                       : value.error());
}

bool FieldEditor::allSame(const std::vector<ConfigValue>& values) {
    return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

FieldEditor* makeFieldEditor(const ConfigField& field, FormHost& host) {
    switch (field.type) {
    case ConfigType::Group: return new GroupEditor(field, host);
    case ConfigType::Vector: return new VectorEditor(field, host);
    case ConfigType::Flag: return new FlagEditor(field, host);
    default: break;
    }
    if (choicesOf(field, host.subject().project()).empty()) {
        return new TextEditor(field, host);
    }
    return new ChoiceEditor(field, host);
}

QWidget* toolButtonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setIconSize({14, 14});
    button->setFixedHeight(22);
    if (action->priority() == QAction::HighPriority) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

} // namespace waygate
