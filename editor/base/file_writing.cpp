#include "editor/base/file_writing.h"

#include "editor/base/translation.h"
#include "runtime/base/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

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

} // namespace

Error writeFailure(const fs::path& file, std::string_view cause) {
    return {Text("save.failed", "The file cannot be written, and stays as it was: {cause}.").with("cause", cause),
            toUtf8(file)};
}

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

fs::path realPathOf(const fs::path& path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path real = fs::absolute(path, ignored);
    // weakly_canonical() does not follow a link whose target is missing.
    for (int links = 0; links < mostLinks && fs::is_symlink(real, ignored); ++links) {
        real = real.parent_path() / fs::read_symlink(real, ignored);
    }
    const fs::path canonical = fs::weakly_canonical(real, ignored);
    return canonical.empty() ? real.lexically_normal() : canonical;
}

bool isStream(const fs::path& path) {
    std::error_code ignored;
    const std::string name = toUtf8(path);
    return fs::is_other(path, ignored) || name == "/dev/stdout" || name == "/dev/stderr" ||
           name.starts_with("/dev/fd/");
}

Status checkWritable(const fs::path& file) {
    const auto failure = [&](std::errc code) { return writeFailure(file, std::make_error_code(code).message()); };
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (isStream(file)) {
        return Done{};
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

Status writeFile(const fs::path& file, std::string_view bytes) {
    if (Status writable = checkWritable(file); !writable) {
        return writable;
    }
    if (isStream(file)) {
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
