#include "app/cli/command_line.h"
#include "editor/base/program_end.h"
#include "editor/base/standard_streams.h"

#include <QCoreApplication>

#include <csignal>

namespace {

int run(std::vector<std::string> arguments, char* programName) {
    waygate::prepareStandardStreams();
    // Qt would warn on every call in the "C" locale, though it switches to UTF-8 as we want.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    int count = 1;
    const QCoreApplication application(count, &programName);
    return static_cast<int>(waygate::runCommandLine(std::move(arguments)));
}

} // namespace

#ifdef _WIN32

#ifdef __MINGW32__
/// No shell expands *.log on Windows, so the C library is asked to.
int _dowildcard = -1;
#endif

int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> arguments;
    for (const wchar_t* argument : std::span(argv + 1, argv + argc)) {
        arguments.push_back(QString::fromWCharArray(argument).toStdString());
    }
    return waygate::endProgram(run(std::move(arguments), std::string("waygate").data()));
}

#else

int main(int argc, char** argv) {
    // Past a limit on the size of files, a write then fails with a cause, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // A file's name is bytes here, which a detour through QString could change.
    return run({argv + 1, argv + argc}, argv[0]);
}

#endif
