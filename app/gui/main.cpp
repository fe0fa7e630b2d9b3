#include "app/gui/wiring/wiring.h"
#include "editor/base/program_end.h"
#include "editor/base/translation.h"
#include "editor/document/document.h"
#include "editor/ui/shell/file_opener.h"
#include "editor/ui/shell/language_menu.h"
#include "editor/ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace {

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        QCoreApplication::translate("Editor", "Author teleports, debug sessions and read client logs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "paths",
        QCoreApplication::translate("Editor", "A project's folder, logs (files, folders or archives), or a trace."),
        "[PROJECT | LOG... | TRACE]");
}

/// Qt would abort, with a page about its plugins.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

int runEditor(int argc, char** argv) {
    using namespace waygate;
    const bool headless = lacksDisplay();
    const std::unique_ptr<QCoreApplication> application =
        headless ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("Waygate");
    QCoreApplication::setApplicationName("waygate-editor");
    QCoreApplication::setApplicationVersion(WAYGATE_VERSION);
    useLanguage(LanguageMenu::chosenLanguage());
    QCommandLineParser parser;
    describe(parser);
    parser.process(*application);
    if (headless) {
        const QString words = QCoreApplication::translate(
            "Editor", "The editor needs a display, and there is none. The waygate command works without one.");
        std::fprintf(stderr, "%s\n", qUtf8Printable(words));
        return 2;
    }
    applyTheme();
    for (QStringList paths = parser.positionalArguments();; useLanguage(LanguageMenu::chosenLanguage())) {
        MainWindow window;
        addWorkspaces(window);
        window.start();
        window.opener().open(paths);
        const int status = QApplication::exec();
        if (!window.findChild<LanguageMenu*>()->wantsReopening()) {
            return status;
        }
        const Document* document = window.context().document();
        paths = document != nullptr ? QStringList{fromPath(document->folder())} : QStringList();
    }
}

} // namespace

int main(int argc, char** argv) {
    return waygate::endProgram(runEditor(argc, argv));
}
