#include "editor/ui/widgets/vector_editor.h"

#include "editor/base/translation.h"
#include "editor/exchange/actors/unreal_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/widgets/value_edit.h"
#include "runtime/base/numbers.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace waygate {
namespace {

constexpr std::array vectorAxes{&Vec3::x, &Vec3::y, &Vec3::z};

Vec3 vectorIn(const ConfigValue& value) {
    return isAbsent(value) ? Vec3() : std::get<Vec3>(value);
}

} // namespace

VectorEditor::VectorEditor(const ConfigField& field, const FieldBinding& binding)
    : FieldEditor(new QWidget, field, binding) {
    makeHeading(LabelRole::Muted);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (std::size_t axis = 0; axis < edits_.size(); ++axis) {
        ValueEdit* edit = edits_[axis] = new ValueEdit({}, axisColor(axis));
        edit->setObjectName(QChar("XYZ"[axis]));
        edit->setToolTip(edit->objectName());
        edit->setAccessibleName(toQString(field.label) + ' ' + edit->objectName());
        edit->takesPaste = [this](const QString& text) { return paste(text); };
        connect(edit, &ValueEdit::committed, this, [this, axis](const QString& text) { type(axis, text); });
        connect(edit, &ValueEdit::stepped, this,
                [this, axis](int steps) { changeAxis(axis, [steps](double old) { return old + steps; }, true); });
        row->addWidget(edit, 1);
    }
    row->addWidget(plainLabel(fromUtf8(symbolOf(field.unit)), LabelRole::Muted));
    static_cast<QBoxLayout*>(widget()->layout())->addLayout(row);

    const auto offer = [this](const QString& name, const QString& icon, const QString& text, const auto& run) {
        widget()->addAction(makeAction(this, name, icon, text, {}, run));
        addTool(widget()->actions().back());
    };
    if (field.optional) {
        offer("clearVector", "close", tr("Remove"), [this] { assign(ConfigValue()); });
    }
    offer("copyVector", "copy", tr("Copy as an Unreal Vector"), [this] { copy(false); });
    if (field.name() != "size" && field.name() != "scale") {
        offer("copyBugItGo", "camera", tr("Copy as BugItGo"), [this] { copy(true); });
    }
    offer("pasteVector", "paste", tr("Paste an Unreal Vector or BugItGo"), [this] {
        if (!paste(QGuiApplication::clipboard()->text())) {
            assign(Error{Text("author.no_vector",
                              "The clipboard holds no position, such as (X=1,Y=2,Z=3) or BugItGo 1 2 3 0 90 0.")});
        }
    });
    widget()->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void VectorEditor::display() {
    const std::vector<ConfigValue> values = this->values();
    const bool none = std::ranges::all_of(values, isAbsent);
    for (std::size_t axis = 0; axis < edits_.size(); ++axis) {
        const double first = vectorIn(values.front()).*vectorAxes[axis];
        const bool same = std::ranges::all_of(values, [&](const ConfigValue& value) {
            return !isAbsent(value) && vectorIn(value).*vectorAxes[axis] == first;
        });
        edits_[axis]->display(same ? fromUtf8(formatNumber(first)) : QString(), none ? tr("none") : tr("Multiple"));
    }
    for (QAction* action : widget()->actions()) {
        const QString name = action->objectName();
        action->setEnabled(name == "pasteVector" || (!none && (name == "clearVector" || sharedValue())));
    }
}

void VectorEditor::changeAxis(std::size_t axis, const std::function<double(double)>& change, bool merge) {
    const auto changed = [&](const ConfigValue& old) {
        Vec3 vector = vectorIn(old);
        vector.*vectorAxes[axis] = change(vector.*vectorAxes[axis]);
        return ConfigValue(vector);
    };
    apply({{field().key, changed}}, merge);
}

void VectorEditor::type(std::size_t axis, const QString& text) {
    if (const std::optional<double> number = parseNumber(text.toStdString())) {
        changeAxis(axis, [&](double /*old*/) { return *number; }, false);
    } else if (!text.isEmpty() && !paste(text)) {
        assign(Error{Text("author.not_a_number", "\"{text}\" is neither a number nor a position.")
                         .with("text", text.left(80).toStdString())});
    }
}

std::string VectorEditor::yawKey() const {
    const std::string key = field().group().empty() ? "yaw" : std::string(field().group()) + ".yaw";
    const bool hasYaw = (field().name() == "position" || field().name() == "center") &&
                        std::ranges::none_of(binding().values(key), isAbsent);
    return hasYaw ? key : std::string();
}

void VectorEditor::copy(bool asBugItGo) const {
    const Vec3 vector = vectorIn(values().front());
    const double yawDeg = yawKey().empty() ? 0 : std::get<double>(binding().values(yawKey()).front());
    QGuiApplication::clipboard()->setText(
        fromUtf8(asBugItGo ? bugItGoText(vector, {0, yawDeg, 0}) : unrealVectorText(vector)));
}

bool VectorEditor::paste(const QString& text) {
    const PastedPlace place = parsePlace(text.toStdString());
    if (place.position && place.rotator && !yawKey().empty()) {
        apply({changeTo(field().key, *place.position), changeTo(yawKey(), place.rotator->yawDeg)});
    } else if (place.position) {
        assign(ConfigValue(*place.position));
    }
    return place.position.has_value();
}

} // namespace waygate
