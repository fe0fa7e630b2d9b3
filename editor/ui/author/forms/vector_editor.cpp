#include "editor/ui/author/forms/vector_editor.h"

#include "editor/base/translation.h"
#include "editor/exchange/unreal_text.h"
#include "editor/ui/author/forms/value_edit.h"
#include "editor/ui/author/tools/gizmo_painting.h"
#include "editor/ui/theme/widgets.h"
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

VectorEditor::VectorEditor(const ConfigField& field, FormHost& host)
    : FieldEditor(field, host), heading_(new QHBoxLayout) {
    heading_->setSpacing(0);
    heading_->addWidget(plainLabel(toQString(field.label), LabelRole::Muted), 1);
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
    QBoxLayout* column = flushColumn(this, {});
    column->addLayout(heading_);
    column->addLayout(row);

    needValue_ << makeAction(this, "copyVector", "copy", tr("Copy as an Unreal Vector"), {}, [this] { copy(false); });
    if (field.name() != "size" && field.name() != "scale") {
        needValue_ << makeAction(this, "copyBugItGo", "camera", tr("Copy as BugItGo"), {}, [this] { copy(true); });
    }
    if (field.optional) {
        needValue_.prepend(
            makeAction(this, "clearVector", "close", tr("Remove"), {}, [this] { assign(ConfigValue()); }));
    }
    addActions(needValue_);
    addAction(makeAction(this, "pasteVector", "paste", tr("Paste an Unreal Vector or BugItGo"), {}, [this] {
        if (!paste(QGuiApplication::clipboard()->text())) {
            this->host().report(Error{Text("author.no_vector", "The clipboard holds no position, such as "
                                                               "(X=1,Y=2,Z=3) or BugItGo 1 2 3 0 90 0.")});
        }
    }));
    for (QAction* action : actions()) {
        heading_->addWidget(toolButtonFor(action));
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void VectorEditor::addTool(QAction* action) {
    heading_->insertWidget(1, toolButtonFor(action));
}

void VectorEditor::display(const FormSubject& subject) {
    const std::vector<ConfigValue> values = subject.values(field().key);
    const bool none = std::ranges::all_of(values, isAbsent);
    for (std::size_t axis = 0; axis < edits_.size(); ++axis) {
        const double first = vectorIn(values.front()).*vectorAxes[axis];
        const bool same = std::ranges::all_of(values, [&](const ConfigValue& value) {
            return !isAbsent(value) && vectorIn(value).*vectorAxes[axis] == first;
        });
        edits_[axis]->display(same ? fromUtf8(formatNumber(first)) : QString(), none ? tr("none") : tr("Multiple"));
    }
    for (QAction* action : std::as_const(needValue_)) {
        action->setEnabled(!none && (allSame(values) || action->objectName() == "clearVector"));
    }
}

void VectorEditor::changeAxis(std::size_t axis, const std::function<double(double)>& change, bool merge) {
    const auto changed = [&](const ConfigValue& old) {
        Vec3 vector = vectorIn(old);
        vector.*vectorAxes[axis] = change(vector.*vectorAxes[axis]);
        return ConfigValue(vector);
    };
    host().report(host().subject().rewrite(field().key, changed, merge));
}

void VectorEditor::type(std::size_t axis, const QString& text) {
    if (const std::optional<double> number = parseNumber(text.toStdString())) {
        changeAxis(axis, [&](double /*old*/) { return *number; }, false);
    } else if (!text.isEmpty() && !paste(text)) {
        host().report(Error{Text("author.not_a_number", "\"{text}\" is neither a number nor a position.")
                                .with("text", text.left(80).toStdString())});
    }
}

std::string VectorEditor::yawKey() const {
    const std::string key = field().group().empty() ? "yaw" : std::string(field().group()) + ".yaw";
    const std::vector<const ConfigField*> fields = host().subject().fields();
    const bool hasYaw = (field().name() == "position" || field().name() == "center") &&
                        std::ranges::find(fields, key, &ConfigField::key) != fields.end();
    return hasYaw ? key : std::string();
}

void VectorEditor::copy(bool asBugItGo) const {
    const FormSubject subject = host().subject();
    const Vec3 vector = vectorIn(subject.values(field().key).front());
    const double yawDeg = yawKey().empty() ? 0 : std::get<double>(subject.values(yawKey()).front());
    QGuiApplication::clipboard()->setText(
        fromUtf8(asBugItGo ? bugItGoText(vector, {0, yawDeg, 0}) : unrealVectorText(vector)));
}

bool VectorEditor::paste(const QString& text) {
    const PastedPlace place = parsePlace(text.toStdString());
    if (!place.position) {
        return false;
    }
    const auto set = [this](const std::string& key, const ConfigValue& value) {
        return host().subject().rewrite(key, [&](const ConfigValue& /*old*/) { return value; });
    };
    host().report(host().subject().document().edit(Text("author.paste_position", "Paste a position"), [&] {
        const Status moved = set(field().key, *place.position);
        return moved && place.rotator && !yawKey().empty() ? set(yawKey(), place.rotator->yawDeg) : moved;
    }));
    return true;
}

} // namespace waygate
