#include "editor/ui/shell/start_page.h"

#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/shell/project_commands.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace waygate {
namespace {

constexpr int listedRecentPaths = 4;

} // namespace

StartPage::StartPage(MainWindow& window) : window_(window), recent_(new QVBoxLayout) {
    setObjectName("startPage");
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(56));
    auto* buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignCenter);
    const auto addButton = [&](const QString& icon, const QString& text, const std::function<void()>& clicked) {
        auto* button = new QPushButton(themeIcon(icon), text);
        connect(button, &QPushButton::clicked, this, clicked);
        buttons->addWidget(button);
        return button;
    };
    ProjectCommands* commands = &window.projectCommands();
    if (!ProjectCommands::sampleFolder().isEmpty()) {
        addButton("project", tr("Open the Sample"), [commands] {
            commands->openSample();
        })->setProperty("primary", true);
    }
    addButton("open", tr("Open Project…"), [commands] { commands->askToOpen(); });
    addButton("new", tr("New Project…"), [commands] { commands->askForNew(); });
    addButton("logs", tr("Open Logs…"),
              [this] { window_.opener().open(QFileDialog::getOpenFileNames(this, tr("Open Logs or a Trace"))); });

    QLabel* hint = paragraphLabel(
        tr("Drop a project's folder, client logs, an archive or a trace anywhere in this window."), LabelRole::Muted);
    hint->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(logo, 0, Qt::AlignCenter);
    column->addWidget(plainLabel(QStringLiteral("Waygate"), LabelRole::Title), 0, Qt::AlignCenter);
    column->addWidget(hint);
    column->addLayout(buttons);
    column->addLayout(recent_);
    column->addStretch();
    recent_->setSpacing(0);
    // It must not hold the viewport's size up once it is out of sight.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&window.opener(), &FileOpener::recentPathsChanged, this, &StartPage::listRecent, Qt::QueuedConnection);
    listRecent();
}

void StartPage::listRecent() {
    qDeleteAll(findChildren<QToolButton*>());
    for (const QString& path : FileOpener::recentPaths().mid(0, listedRecentPaths)) {
        auto* button = new QToolButton;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIcon(themeIcon("clock", colors::muted));
        button->setText(
            fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 420).replace('&', "&&"));
        button->setToolTip(plainToolTip(path));
        connect(button, &QToolButton::clicked, this, [this, path] { window_.opener().open({path}); });
        recent_->addWidget(button, 0, Qt::AlignCenter);
    }
}

} // namespace waygate
