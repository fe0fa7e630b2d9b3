#include "editor/ui/exchange/import_preview.h"

#include "editor/base/translation.h"
#include "editor/exchange/table_folder.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

namespace waygate {

ImportPreview::ImportPreview(EditorContext& context, std::vector<ImportSource> sources, QWidget* parent)
    : QDialog(parent), context_(context),
      sources_(std::make_shared<const std::vector<ImportSource>>(std::move(sources))), job_(context.jobs()),
      summary_(new Banner), levelRow_(new QWidget), level_(new QComboBox), removeMissing_(new QCheckBox),
      changes_(new QTreeWidget), remarks_(new QListWidget) {
    setWindowTitle(tr("Import"));
    resize(900, 520);
    level_->setObjectName("importLevel");
    for (const Level& level : context.project()->levels) {
        level_->addItem(fromUtf8(level.id));
    }
    level_->setCurrentText(fromUtf8(context.levelId()));
    QLabel* levelLabel = plainLabel(tr("Put the actors into the &level"));
    levelLabel->setBuddy(level_);
    auto* levelLayout = new QHBoxLayout(levelRow_);
    levelLayout->setContentsMargins({});
    levelLayout->addWidget(levelLabel);
    levelLayout->addWidget(level_);
    levelLayout->addStretch();
    removeMissing_->setObjectName("importRemoveMissing");

    changes_->setObjectName("importChanges");
    changes_->setHeaderLabels({tr("Change"), tr("Table"), tr("Row"), tr("Field"), tr("Now"), tr("After the import")});
    changes_->setRootIsDecorated(false);
    styleItemView(changes_);
    remarks_->setObjectName("importRemarks");
    remarks_->setWordWrap(true);
    remarks_->setIconSize({16, 16});
    remarks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QDialogButtonBox;
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary_);
    column->addWidget(levelRow_);
    column->addWidget(changes_, 5);
    column->addWidget(remarks_, 2);
    column->addWidget(removeMissing_);
    column->addWidget(buttons);
    for (QWidget* optional : std::initializer_list<QWidget*>{levelRow_, remarks_, removeMissing_}) {
        optional->hide();
    }

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportPreview::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(level_, &QComboBox::currentIndexChanged, this, &ImportPreview::replan);
    connect(removeMissing_, &QCheckBox::toggled, this, &ImportPreview::replan);
    // A file may be reloaded from disk while the dialog is open.
    connect(&context, &EditorContext::projectChanged, this, &ImportPreview::replan);
    connect(&context, &EditorContext::documentChanged, this, &QDialog::reject);
    replan();
}

void ImportPreview::accept() {
    if (!plan_) {
        return;
    }
    disconnect(&context_, &EditorContext::projectChanged, this, nullptr);
    if (const Status applied = applyImport(*context_.document(), *plan_)) {
        emit context_.noticed(tr("Imported. Changes made: %1. Undo takes them all back.").arg(plan_->changes.size()));
        showFirstActor();
        for (const ImportSource& source : *sources_) {
            noteImported(source.file, source.bytes);
        }
    } else {
        emit context_.failed(toQString(applied.error()));
    }
    QDialog::accept();
}

void ImportPreview::showFirstActor() {
    const std::string level = level_->currentText().toStdString();
    const auto first = std::ranges::find_if(
        plan_->changes, [&](const PlannedChange& change) { return change.row.starts_with(level + "."); });
    if (plan_->hasActors && first != plan_->changes.end()) {
        emit context_.objectRequested(level, first->row.substr(level.size() + 1));
    }
}

void ImportPreview::replan() {
    plan_.reset();
    import_->setEnabled(false);
    if (context_.project() == nullptr) {
        return;
    }
    summary_->say(Banner::Kind::Info, tr("Comparing with the project…"));
    const ImportOptions options{level_->currentText().toStdString(), removeMissing_->isChecked()};
    job_.start(
        tr("Reading the import"),
        [project = context_.projectSnapshot(), sources = sources_, options](auto& /*progress*/) {
            return std::make_shared<const ImportPlan>(planImport(*project, *sources, options));
        },
        [this](std::shared_ptr<const ImportPlan> plan) {
            plan_ = std::move(plan);
            showPlan();
        });
}

void ImportPreview::showPlan() {
    const auto countOf = [this](PlannedChange::Action action) {
        return std::ranges::count(plan_->changes, action, &PlannedChange::action);
    };
    if (!plan_->errors.empty()) {
        summary_->say(Banner::Kind::Error, tr("Nothing can be imported until this is mended."));
    } else if (plan_->changes.empty()) {
        summary_->say(Banner::Kind::Info, tr("There is nothing to change."));
    } else {
        using enum PlannedChange::Action;
        summary_->say(plan_->notes.empty() ? Banner::Kind::Good : Banner::Kind::Warning,
                      tr("Objects to add: %1. Values to change: %2. Objects to remove: %3.")
                          .arg(countOf(Add))
                          .arg(countOf(Change))
                          .arg(countOf(Remove)));
    }
    levelRow_->setVisible(plan_->hasActors);
    removeMissing_->setText(tr("&Remove the objects that have no row (%1)").arg(plan_->missingRows));
    removeMissing_->setVisible(plan_->missingRows > 0);
    showChanges();
    showRemarks();
    import_->setEnabled(!plan_->changes.empty());
    import_->setDefault(true);
}

void ImportPreview::showChanges() {
    const std::array verbs{tr("Add"), tr("Change"), tr("Remove")};
    const std::array icons{themeIcon("add", colors::good), themeIcon("edit", colors::accent),
                           themeIcon("delete", colors::error)};
    QList<QTreeWidgetItem*> items;
    for (const PlannedChange& change : plan_->changes) {
        const auto action = static_cast<std::size_t>(change.action);
        items << new QTreeWidgetItem({verbs[action], fromUtf8(change.table), fromUtf8(change.row),
                                      fromUtf8(change.field), fromUtf8(change.before), fromUtf8(change.after)});
        items.back()->setIcon(0, icons[action]);
    }
    changes_->clear();
    changes_->addTopLevelItems(items);
    changes_->setVisible(plan_->errors.empty());
    for (int column = 0; column + 1 < changes_->columnCount(); ++column) {
        changes_->resizeColumnToContents(column);
        changes_->setColumnWidth(column, std::min(changes_->columnWidth(column) + 16, 240));
    }
}

void ImportPreview::showRemarks() {
    remarks_->clear();
    for (const auto& [remarks, severity] :
         {std::pair(&plan_->errors, Severity::Error), {&plan_->notes, Severity::Warning}}) {
        const QIcon icon = severityIcon(severity);
        for (Error remark : *remarks) {
            remark.file = QFileInfo(fromUtf8(remark.file)).fileName().toStdString();
            remarks_->addItem(new QListWidgetItem(icon, toQString(remark)));
        }
    }
    remarks_->setVisible(remarks_->count() > 0);
}

} // namespace waygate
