#include "editor/base/file_reading.h"

#include "editor/base/file_names.h"
#include "editor/base/translation.h"

#include <QDateTime>
#include <QFileInfo>
#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace waygate {
namespace {

/// Negative if the file cannot be opened.
int openDescriptor(const std::filesystem::path& file) {
#ifdef _WIN32
    if (file == standardInputName) {
        _setmode(0, _O_BINARY);
        return _dup(0);
    }
    // Neither the C library nor Qt shares a file for deleting, which a rename needs.
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    return handle == INVALID_HANDLE_VALUE
               ? -1
               : _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
#else
    return open(file.c_str(), O_RDONLY | O_CLOEXEC);
#endif
}

} // namespace

FileReader::FileReader(const std::filesystem::path& file) {
    if (const int descriptor = openDescriptor(file); descriptor >= 0) {
        std::ignore = file_.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
    }
}

std::size_t FileReader::read(std::uint64_t offset, std::span<char> into) {
    const bool there = isOpen() && !file_.isSequential() && file_.seek(static_cast<qint64>(offset));
    return there ? readOn(into).value_or(0) : 0;
}

std::string FileReader::read(ByteRange range) {
    std::string bytes(range.size(), '\0');
    bytes.resize(read(range.from, bytes));
    return bytes;
}

std::optional<std::size_t> FileReader::readOn(std::span<char> into) {
    const qint64 bytes = isOpen() ? file_.read(into.data(), std::ssize(into)) : -1;
    return bytes < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(bytes));
}

std::optional<FileStamp> stampOf(const std::filesystem::path& file) {
#ifdef _WIN32
    // MinGW's std::filesystem has whole seconds only, and reads the folder's entry, which lags while a file is open.
    const QFileInfo info(fromPath(file));
    const FileStamp stamp{info.lastModified().toMSecsSinceEpoch(), static_cast<std::uint64_t>(info.size())};
    return info.isFile() ? std::optional(stamp) : std::nullopt;
#else
    std::error_code missing;
    const FileStamp stamp{std::filesystem::last_write_time(file, missing).time_since_epoch().count(),
                          std::filesystem::file_size(file, missing)};
    return missing ? std::nullopt : std::optional(stamp);
#endif
}

} // namespace waygate
