#pragma once

#include "editor/exchange/importing.h"
#include "editor/ui/context/editor_context.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace waygate {

class Banner;

/// Shows what an import would change, and on "Import" makes those changes as one undo step.
class ImportPreview : public QDialog {
    Q_OBJECT
public:
    ImportPreview(EditorContext& context, std::vector<ImportSource> sources, QWidget* parent);

    void accept() override;

private:
    void replan();
    void showPlan();
    void showChanges();
    void showRemarks();
    void showFirstActor();

    EditorContext& context_;
    std::shared_ptr<const std::vector<ImportSource>> sources_;
    BackgroundJob job_;
    std::shared_ptr<const ImportPlan> plan_; ///< null while it is being made
    Banner* summary_;
    QWidget* levelRow_;
    QComboBox* level_;
    QCheckBox* removeMissing_;
    QTreeWidget* changes_;
    QListWidget* remarks_;
    QPushButton* import_ = nullptr;
};

} // namespace waygate
