#pragma once

#include "editor/ui/author/forms/field_editor.h"

class QBoxLayout;

namespace waygate {

class ValueEdit;

/// X, Y and Z under a heading. It copies and pastes Unreal's vectors and BugItGo.
class VectorEditor : public FieldEditor {
    Q_OBJECT
public:
    VectorEditor(const ConfigField& field, FormHost& host);

    void display(const FormSubject& subject) override;
    [[nodiscard]] bool isWide() const override { return true; }
    void addTool(QAction* action) override;

private:
    void changeAxis(std::size_t axis, const std::function<double(double)>& change, bool merge);
    void type(std::size_t axis, const QString& text);
    void copy(bool asBugItGo) const;
    /// False if the text names no position.
    bool paste(const QString& text);
    /// Of the yaw that belongs to this position; empty if it has none.
    [[nodiscard]] std::string yawKey() const;

    QBoxLayout* heading_;
    std::array<ValueEdit*, 3> edits_{};
    QList<QAction*> needValue_;
};

} // namespace waygate
