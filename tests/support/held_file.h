#pragma once

#include <QFile>

#include <filesystem>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace waygate::test {

/// A file that is open as Unreal holds its log, or Excel a table: others may read it, but not write or rename it.
class HeldFile {
public:
    explicit HeldFile(const std::filesystem::path& path) : file_(path) {
        constexpr auto mode = QIODevice::Append | QIODevice::Unbuffered;
#ifdef _WIN32
        const HANDLE handle =
            CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_ALWAYS, 0, nullptr);
        std::ignore = file_.open(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_APPEND | _O_BINARY), mode,
                                 QFile::AutoCloseHandle);
#else
        std::ignore = file_.open(mode);
#endif
    }

    bool append(const std::string& bytes) { return file_.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes); }

private:
    QFile file_;
};

} // namespace waygate::test
