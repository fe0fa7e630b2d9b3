#include "editor/base/file_writing.h"

#include "editor/base/file_names.h"
#include "editor/base/standard_streams.h"
#include "editor/base/text_codec.h"
#include "editor/base/translation.h"
#include "runtime/base/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

#ifdef _WIN32
#include <qt_windows.h>
#endif

namespace waygate {
namespace {

namespace fs = std::filesystem;

/// Unbuffered, and until a write fails outright, because only then does Qt keep the system's reason.
bool writeAll(QFileDevice& file, QIODevice::OpenMode mode, std::string_view bytes) {
    qint64 written = file.open(mode | QIODevice::Unbuffered) ? 0 : -1;
    while (written >= 0 && !bytes.empty()) {
        written = file.write(std::to_address(bytes.begin()), std::ssize(bytes));
        bytes.remove_prefix(static_cast<std::size_t>(std::max<qint64>(written, 0)));
    }
    return written >= 0;
}

/// Windows replaces no file that a program has open. A virus scanner or another reader lets go within the wait.
bool isHeldOpen([[maybe_unused]] const fs::path& file) {
#ifdef _WIN32
    constexpr int longestWaitMs = 1000;
    constexpr int pollIntervalMs = 20;
    for (int waitedMs = 0; waitedMs < longestWaitMs; waitedMs += pollIntervalMs) {
        const HANDLE handle = CreateFileW(file.c_str(), DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                          nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
        if (handle != INVALID_HANDLE_VALUE) {
            CloseHandle(handle);
            return false;
        }
        if (GetLastError() != ERROR_SHARING_VIOLATION) {
            return false;
        }
        Sleep(pollIntervalMs);
    }
    return true;
#else
    return false;
#endif
}

} // namespace

Error writeFailure(const fs::path& file, std::string_view cause) {
    return {Text("save.failed", "The file cannot be written, and stays as it was: {cause}.").with("cause", cause),
            toUtf8(file)};
}

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

Status checkWritable(const fs::path& file) {
    const auto failure = [&](std::errc code) { return writeFailure(file, std::make_error_code(code).message()); };
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (isStream(file)) {
        return Done{};
    }
    if (!isUtf8(toUtf8(realPathOf(file)))) {
        return Error{Text("save.name_not_utf8", "The path is not UTF-8, so nothing was written. Choose another name."),
                     decodeLine(toUtf8(file), false)};
    }
    if (fs::is_directory(status)) {
        return failure(std::errc::is_a_directory);
    }
    // Version control sets the file's own flags, which would stop neither a rename nor an administrator.
    constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(status) && (status.permissions() & writable) == fs::perms::none) {
        return Error{
            Text("save.read_only", "The file is read-only, so nothing was written. Check it out, then try again."),
            toUtf8(file)};
    }
    fs::path folder = realPathOf(file).parent_path();
    while (!fs::exists(folder, ignored) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    if (!fs::is_directory(folder, ignored)) {
        return failure(std::errc::not_a_directory);
    }
    return QFileInfo(fromPath(folder)).isWritable() ? Status(Done{}) : failure(std::errc::permission_denied);
}

Status checkReplaceable(const fs::path& file) {
    if (!isStream(file) && isHeldOpen(file)) {
        return Error{Text("save.held_open",
                          "Another program has the file open, so nothing was written. Close it there, then try again."),
                     toUtf8(file)};
    }
    return checkWritable(file);
}

Status writeFile(const fs::path& file, std::string_view bytes) {
    if (Status writable = checkReplaceable(file); !writable) {
        return writable;
    }
    if (isStream(file)) {
#ifdef _WIN32
        // Windows has no such paths, but a script for both systems may name them.
        if (file == "/dev/stdout" || file == "/dev/stderr") {
            writeTo(file == "/dev/stdout" ? stdout : stderr, bytes);
            return Done{};
        }
#endif
        QFile stream(fromPath(file));
        return writeAll(stream, QIODevice::Append, bytes) ? Status(Done{})
                                                          : writeFailure(file, stream.errorString().toStdString());
    }
    std::error_code problem;
    if (fs::create_directories(realPathOf(file).parent_path(), problem); problem) {
        return writeFailure(file, problem.message());
    }
    QSaveFile saved(fromPath(realPathOf(file)));
    return writeAll(saved, QIODevice::WriteOnly, bytes) && saved.commit()
               ? Status(Done{})
               : writeFailure(file, saved.errorString().toStdString());
}

} // namespace waygate
