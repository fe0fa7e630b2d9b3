#pragma once

#include "editor/document/placing/geometry_import.h"
#include "editor/ui/author/editing/authoring.h"
#include "editor/world/meshes/geometry_file.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace waygate {

class Banner;
class NumberField;

/// Imports one mesh or heightmap. It shows the size in metres first, since wrong units are the usual mistake.
class GeometryDialog : public QDialog {
    Q_OBJECT
public:
    GeometryDialog(Authoring& authoring, const QString& path, QWidget* parent);

    void accept() override;

private:
    void addMeshRows(QFormLayout& form);
    void addHeightmapRows(QFormLayout& form);
    void read();
    void chooseUnit(double unitCm);
    void showSize();
    void finish(const StagedImport& staged, bool makesLevel);
    [[nodiscard]] Geometry chosenGeometry() const;
    [[nodiscard]] Vec3 chosenSizeM() const;

    Authoring& authoring_;
    Geometry geometry_;                      ///< as the file was read
    std::optional<GeometryPreview> preview_; ///< likewise
    QLabel* size_;
    QLabel* detail_;
    Banner* banner_;
    QComboBox* units_ = nullptr;
    NumberField* unit_ = nullptr;
    QComboBox* up_ = nullptr;       ///< only for an OBJ
    QCheckBox* overlaps_ = nullptr; ///< only for a set of tiles
    std::array<NumberField*, 3> scale_{};
    QComboBox* into_;
    QCheckBox* copies_;
    QPushButton* import_ = nullptr;
    BackgroundJob job_;
};

} // namespace waygate
