#pragma once

#include "editor/ui/widgets/field_editor.h"

namespace waygate {

class ValueEdit;

/// Edits X, Y and Z under a heading. It copies and pastes Unreal's vectors and BugItGo.
class VectorEditor : public FieldEditor {
    Q_OBJECT
public:
    VectorEditor(const ConfigField& field, const FieldBinding& binding);

    void display() override;

private:
    void changeAxis(std::size_t axis, const std::function<double(double)>& change, bool merge);
    void type(std::size_t axis, const QString& text);
    void copy(bool asBugItGo) const;

    /// Takes the position that the text holds. Returns false if it holds none.
    bool paste(const QString& text);

    /// The key of the yaw that belongs to this position; empty if there is none.
    [[nodiscard]] std::string yawKey() const;

    std::array<ValueEdit*, 3> edits_{};
};

} // namespace waygate
