#include "editor/ui/author/import/geometry_dialog.h"

#include "editor/base/translation.h"
#include "editor/ui/author/tools/object_words.h"
#include "editor/ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace waygate {

GeometryDialog::GeometryDialog(Authoring& authoring, const QString& path, QWidget* parent)
    : QDialog(parent), authoring_(authoring), geometry_(geometryFor(path)),
      size_(plainLabel(tr("Reading…"), LabelRole::Title)), detail_(paragraphLabel({}, LabelRole::Muted)),
      banner_(new Banner), into_(new QComboBox), copies_(new QCheckBox(tr("Copy the file into the project"))),
      job_(authoring.context().jobs()) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    setMinimumWidth(480);
    size_->setObjectName("importSize");
    detail_->setObjectName("importDetail");
    into_->setObjectName("importInto");
    auto* form = new QFormLayout;
    if (geometry_.mesh.empty()) {
        addHeightmapRows(*form);
    } else {
        addMeshRows(*form);
    }
    into_->addItems({tr("The level %1").arg(fromUtf8(authoring.context().levelId())), tr("A new level")});
    form->addRow(tr("Into"), into_);
    const QString relative =
        QDir(fromPath(authoring.document()->folder())).relativeFilePath(QFileInfo(path).absoluteFilePath());
    const bool outside = relative.startsWith("../") || QDir::isAbsolutePath(relative);
    copies_->setChecked(outside);
    copies_->setEnabled(outside);
    copies_->setToolTip(tr("Otherwise the level refers to it where it is. Either way, it reloads when it changes."));
    form->addRow(QString(), copies_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    import_->setEnabled(false);
    import_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &GeometryDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GeometryDialog::reject);
    connect(this, &QDialog::rejected, &job_, &BackgroundJob::cancel);
    connect(&authoring.context(), &EditorContext::documentChanged, this, &GeometryDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addWidget(size_);
    column->addWidget(detail_);
    column->addWidget(banner_);
    column->addLayout(form);
    column->addStretch();
    column->addWidget(buttons);
    read();
}

void GeometryDialog::addMeshRows(QFormLayout& form) {
    units_ = new QComboBox;
    units_->setObjectName("importUnits");
    units_->setPlaceholderText(tr("Other"));
    for (const auto& [name, cm] :
         {std::pair(tr("A millimetre"), 0.1), std::pair(tr("A centimetre"), 1.0), std::pair(tr("An inch"), 2.54),
          std::pair(tr("A foot"), 30.48), std::pair(tr("A metre"), 100.0)}) {
        units_->addItem(name, cm);
    }
    unit_ = new NumberField("cm", 4);
    unit_->setRange(1e-4, 1e6);
    auto* row = new QHBoxLayout;
    row->addWidget(units_, 1);
    row->addWidget(unit_);
    form.addRow(tr("One unit is"), row);
    if (needsUpAxis(geometry_)) {
        up_ = new QComboBox;
        up_->setObjectName("importUp");
        up_->addItems({tr("Y, as most exporters write it"), tr("Z, as in Unreal")});
        form.addRow(tr("Up axis"), up_);
        connect(up_, &QComboBox::currentIndexChanged, this, &GeometryDialog::showSize);
    }
    connect(units_, &QComboBox::activated, this, [this] { chooseUnit(units_->currentData().toDouble()); });
    connect(unit_, &NumberField::valueChanged, this, &GeometryDialog::chooseUnit);
}

void GeometryDialog::addHeightmapRows(QFormLayout& form) {
    auto* row = new QHBoxLayout;
    for (std::size_t axis = 0; axis < scale_.size(); ++axis) {
        NumberField* field = scale_[axis] = new NumberField;
        field->setObjectName(QStringLiteral("importScale") + "XYZ"[axis]);
        field->setPrefix(QChar("XYZ"[axis]) + QStringLiteral("  "));
        field->setRange(0.001, 1e6);
        field->setValue(100);
        connect(field, &NumberField::valueChanged, this, &GeometryDialog::showSize);
        row->addWidget(field);
    }
    form.addRow(tr("Landscape's scale"), row);
    if (geometry_.heightmap.find("{x}") != std::string::npos) {
        overlaps_ = new QCheckBox(tr("Neighbouring tiles repeat their shared edge"));
        overlaps_->setObjectName("importOverlap");
        form.addRow(QString(), overlaps_);
        connect(overlaps_, &QCheckBox::toggled, this, [this](bool on) {
            geometry_.tileOverlap = on ? 1 : 0;
            import_->setEnabled(false);
            read();
        });
    }
}

void GeometryDialog::read() {
    job_.start(
        tr("Reading %1").arg(fromUtf8(geometry_.id)),
        [geometry = geometry_, folder = authoring_.document()->folder()](const JobControl& /*job*/) {
            return previewGeometry(geometry, folder);
        },
        [this](const Result<GeometryPreview>& preview) {
            if (!preview) {
                size_->setText(tr("This file cannot be imported"));
                banner_->say(Banner::Kind::Error, toQString(preview.error()));
                return;
            }
            preview_ = *preview;
            import_->setEnabled(true);
            if (unit_ != nullptr) {
                chooseUnit(preview->unitCm);
            }
            showSize();
        });
}

void GeometryDialog::chooseUnit(double unitCm) {
    unit_->setValue(unitCm);
    units_->setCurrentIndex(units_->findData(unitCm));
    showSize();
}

Geometry GeometryDialog::chosenGeometry() const {
    Geometry geometry = geometry_;
    if (unit_ == nullptr) {
        const Vec3 scale{scale_[0]->value(), scale_[1]->value(), scale_[2]->value()};
        if (scale != geometry.scaleInForce()) {
            geometry.scale = scale;
        }
    } else {
        geometry.unitCm = unit_->value() == preview_->unitCm ? std::nullopt : std::optional(unit_->value());
        geometry.up = up_ != nullptr ? static_cast<UpAxis>(up_->currentIndex()) : geometry.up;
    }
    return geometry;
}

Vec3 GeometryDialog::chosenSizeM() const {
    const Geometry chosen = chosenGeometry();
    const Vec3 readM = preview_->sizeM;
    if (unit_ == nullptr) {
        const Vec3 scale = chosen.scaleInForce();
        return Vec3{readM.x * scale.x, readM.y * scale.y, readM.z * scale.z} * 0.01;
    }
    return (chosen.up == geometry_.up ? readM : Vec3{readM.x, readM.z, readM.y}) * (unit_->value() / preview_->unitCm);
}

void GeometryDialog::showSize() {
    if (!preview_) {
        return;
    }
    const Vec3 sizeM = chosenSizeM();
    const double characterM = authoring_.project()->constants.character.capsuleHalfHeightCm / 50;
    size_->setText(metresText(sizeM));
    const auto counted = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    QStringList lines{
        tr("That is its length, width and height. It is %1 times as tall as a character, and has %2 triangles.")
            .arg(sizeM.z / characterM, 0, 'f', 1)
            .arg(counted(preview_->triangleCount))};
    if (unit_ != nullptr) {
        lines << tr("Instances: %1. Collision hulls: %2.")
                     .arg(counted(preview_->instanceCount), counted(preview_->hullCount));
    } else if (overlaps_ != nullptr) {
        lines << tr("It is a set of tiles, and all of them are imported: %1")
                     .arg(QFileInfo(fromUtf8(geometry_.heightmap)).fileName());
    }
    detail_->setText(lines.join('\n'));
    if (const std::optional<double> likelier = preview_->likelierUnitCm;
        likelier && unit_->value() == preview_->unitCm) {
        banner_->say(Banner::Kind::Warning,
                     tr("That is an odd size for a level. One unit is more likely %1 cm.").arg(*likelier));
        QPushButton* use = banner_->addButton(tr("Use That"), [this, likelier] { chooseUnit(*likelier); });
        use->setObjectName("useLikelierUnit");
        use->setAutoDefault(false);
    } else if (up_ != nullptr && sizeM.z > 2 * sizeM.y && sizeM.x > 2 * sizeM.y) {
        banner_->say(Banner::Kind::Warning,
                     tr("It stands on its edge like a wall. If it is ground, choose the other up axis."));
    } else {
        banner_->hide();
    }
    resize(width(), std::max(height(), heightForWidth(width())));
}

void GeometryDialog::finish(const StagedImport& staged, bool makesLevel) {
    const std::string level = makesLevel || authoring_.level() == nullptr ? "" : authoring_.level()->id;
    if (const Result<ObjectKey> key = addImport(*authoring_.document(), staged, level); authoring_.accept(key)) {
        authoring_.selectAndShow({&*key, 1});
        emit authoring_.frameRequested({staged.bounds.center(), staged.bounds.size() * 0.9});
    }
}

void GeometryDialog::accept() {
    if (!import_->isEnabled()) {
        return;
    }
    import_->setEnabled(false);
    const ImportChoices choices{chosenGeometry(), copies_->isChecked(), into_->currentIndex() == 1};
    job_.start(
        tr("Importing %1").arg(fromUtf8(geometry_.id)),
        [choices, folder = authoring_.document()->folder(), constants = authoring_.project()->constants](
            const JobControl& /*job*/) { return stageImport(choices, folder, constants); },
        [this, choices](const Result<StagedImport>& staged) {
            import_->setEnabled(true);
            if (staged) {
                finish(*staged, choices.makesLevel);
                QDialog::accept();
            } else {
                banner_->say(Banner::Kind::Error, toQString(staged.error()));
            }
        });
}

} // namespace waygate
