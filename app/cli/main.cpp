#include "app/cli/command_line.h"

#include <QCoreApplication>

#include <csignal>

#ifdef _WIN32
#include <qt_windows.h>

#endif

int main(int argc, char** argv) {
    // Qt would warn on every call in the "C" locale, though it switches to UTF-8 as we want.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
#ifdef _WIN32
    const QCoreApplication application(argc, argv);
    SetConsoleOutputCP(CP_UTF8);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }
#else
    // Past a limit on the size of files, a write then fails with a cause, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // A file's name is bytes here, which a detour through QString could change.
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const QCoreApplication application(argc, argv);
#endif
    return static_cast<int>(waygate::runCommandLine(std::move(arguments)));
}
