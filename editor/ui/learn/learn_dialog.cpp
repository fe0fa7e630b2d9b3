#include "editor/ui/learn/learn_dialog.h"

#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/learn/taking_over.h"
#include "editor/ui/context/editor_context.h"
#include "editor/ui/learn/learning_view.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace waygate {
namespace {

constexpr const char* sourceFolderSetting = "learn/source";

} // namespace

void LearnDialog::addTo(MainWindow& window) {
    EditorContext& context = window.context();
    QAction* action = makeAction(&window, "learnFromSource", "search", tr("Learn from the Game's Source…"), {}, [&] {
        if (context.document() == nullptr) {
            emit context.failed(tr("Open or create the project that is to keep the rules and constants first."));
            return;
        }
        auto* dialog = new LearnDialog(context, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    action->setIconText(tr("Learn"));
    window.addMenuActions(MenuPlace::FileExchange, {action});
    window.workspace("logs")->toolBar().addAction(action);
}

LearnDialog::LearnDialog(EditorContext& context, QWidget* parent)
    : QDialog(parent), context_(context), job_(context.jobs()), source_(new QLineEdit), logs_(new QLineEdit),
      state_(new Banner), view_(new LearningView) {
    setWindowTitle(tr("Learn from the Game's Source"));
    resize(1040, 680);
    auto* buttons = new QDialogButtonBox;
    takeOver_ = buttons->addButton(tr("&Take Over"), QDialogButtonBox::AcceptRole);
    takeOver_->setObjectName("learnTakeOver");
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);

    auto* column = new QVBoxLayout(this);
    column->addLayout(inputRows());
    column->addWidget(state_);
    column->addWidget(plainLabel(tr("3. Check the proposals. Those that are ticked are taken over.")));
    column->addWidget(view_, 1);
    column->addWidget(buttons);
    // Enter in the folder's box reads the folder, and must press no button.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }

    connect(buttons, &QDialogButtonBox::accepted, this, &LearnDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &LearningView::choiceChanged, this, &LearnDialog::showChoice);
    connect(&job_, &BackgroundJob::cancelled, this,
            [this] { state_->say(Banner::Kind::Info, tr("Reading was cancelled.")); });
    connect(&context, &EditorContext::projectChanged, this, &LearnDialog::compareWithProject);
    connect(&context, &EditorContext::documentChanged, this, &QDialog::reject);
    source_->setText(QSettings().value(sourceFolderSetting).toString());
    readSource();
}

QLayout* LearnDialog::inputRows() {
    source_->setObjectName("learnSource");
    logs_->setReadOnly(true);
    logs_->setPlaceholderText(tr("Optional. They confirm or reject proposals."));
    connect(source_, &QLineEdit::editingFinished, this, [this] {
        if (source_->text() != readFolder_) {
            readSource();
        }
    });
    auto* grid = new QGridLayout;
    const auto addButton = [&](int row, int column, const QString& text, const std::function<void()>& clicked) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, clicked);
        grid->addWidget(button, row, column);
    };
    const auto addRow = [&](int row, const QString& title, QLineEdit* box) {
        QLabel* label = plainLabel(title);
        label->setBuddy(box);
        grid->addWidget(label, row, 0);
        grid->addWidget(box, row, 1);
    };
    addRow(0, tr("1. The game's TypeScript &folder"), source_);
    addButton(0, 2, tr("Choose a Folder…"), [this] { askForSource(); });
    addButton(0, 3, tr("Read Again"), [this] { readSource(); });
    addRow(1, tr("2. Sample &logs"), logs_);
    addButton(1, 2, tr("Choose Logs…"), [this] { askForLogs(); });
    addButton(1, 3, tr("Use No Logs"), [this] {
        logPaths_.clear();
        compareWithProject();
    });
    return grid;
}

void LearnDialog::askForSource() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("The Game's TypeScript"), source_->text());
    if (!folder.isEmpty()) {
        source_->setText(QDir::toNativeSeparators(folder));
        readSource();
    }
}

void LearnDialog::askForLogs() {
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Sample Logs")); !paths.isEmpty()) {
        logPaths_ = paths;
        compareWithProject();
    }
}

void LearnDialog::readSource() {
    readFolder_ = source_->text();
    scan_.reset();
    job_.cancel();
    view_->setLearning({});
    if (readFolder_.isEmpty()) {
        state_->say(Banner::Kind::Info, tr("Choose the folder. Its files are only read, and none of its code is run."));
        return;
    }
    state_->say(Banner::Kind::Info, tr("Reading the source…"));
    job_.start(
        tr("Reading the game's source"),
        [folder = toPath(readFolder_)](const JobControl& control) { return scanSource({&folder, 1}, control); },
        [this](Result<SourceScan> scan) {
            if (!scan) {
                showFailure(scan.error());
                return;
            }
            QSettings().setValue(sourceFolderSetting, readFolder_);
            scan_ = std::make_shared<const SourceScan>(*std::move(scan));
            compareWithProject();
        });
}

void LearnDialog::compareWithProject() {
    logs_->setText(QDir::toNativeSeparators(logPaths_.join("; ")));
    if (!scan_ || context_.project() == nullptr) {
        return;
    }
    takeOver_->setEnabled(false);
    std::vector<std::filesystem::path> logs;
    std::ranges::transform(logPaths_, std::back_inserter(logs), toPath);
    job_.start(
        tr("Comparing the source with the project"),
        [scan = scan_, project = context_.projectSnapshot(), logs](const JobControl& control) {
            return learn(*scan, *project, logs, control);
        },
        [this](Result<Learning> learning) {
            if (!learning) {
                showFailure(learning.error());
                return;
            }
            state_->say(learning->findings.empty() ? Banner::Kind::Good : Banner::Kind::Warning,
                        toQString(learning->summary()));
            view_->setLearning(*std::move(learning));
        });
}

void LearnDialog::showFailure(const Error& error) {
    state_->say(Banner::Kind::Error, toQString(error));
    view_->setLearning({});
}

void LearnDialog::showChoice() {
    const Learning& chosen = view_->chosen();
    takeOver_->setEnabled(!job_.isRunning() && (std::ranges::any_of(chosen.rules, &LearnedRule::applied) ||
                                                std::ranges::any_of(chosen.constants, &LearnedConstant::applied)));
}

void LearnDialog::accept() {
    if (!takeOver_->isEnabled()) {
        return;
    }
    const Project before = *context_.project();
    // The edit sets off a new comparison, which must not replace what is being taken over.
    const Learning chosen = view_->chosen();
    if (const Status taken = takeOver(*context_.document(), chosen); !taken) {
        state_->say(Banner::Kind::Error, toQString(taken.error()));
        return;
    }
    const bool same =
        before.logRules == context_.project()->logRules && before.constants == context_.project()->constants;
    emit context_.noticed(same ? tr("The project has all of this already.")
                               : tr("The rules and constants were taken over. Save the project to keep them."));
    QDialog::accept();
}

} // namespace waygate
