#include "editor/base/standard_streams.h"

#ifdef _WIN32
#include "editor/base/translation.h"

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace waygate {

#ifdef _WIN32

namespace {

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void prepareStandardStreams() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) &&
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

void prepareStandardStreams() {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

void writeTo(std::FILE* stream, std::string_view text) {
#ifdef _WIN32
    if (DWORD ignored = 0; GetConsoleMode(handleOf(stream), &ignored)) {
        const QString wide = fromUtf8(text);
        WriteConsoleW(handleOf(stream), wide.utf16(), static_cast<DWORD>(wide.size()), &ignored, nullptr);
        return;
    }
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

} // namespace waygate
