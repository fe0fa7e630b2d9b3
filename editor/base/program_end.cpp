#include "editor/base/program_end.h"

#ifdef _WIN32
#include <qt_windows.h>

#include <cstdio>
#endif

namespace waygate {

int endProgram(int status) {
#ifdef _WIN32
    // An ordinary exit kills Qt's and Embree's threads, and then unloads MinGW's DLLs. Those wait for ever for a lock
    // if one of the threads held it.
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    return status;
}

} // namespace waygate
