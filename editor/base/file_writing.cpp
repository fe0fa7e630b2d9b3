#include "editor/base/file_writing.h"

#include "editor/base/translation.h"
#include "runtime/base/paths.h"

#include <QSaveFile>

namespace waygate {
namespace {

/// Looks at the file's own flags, which version control sets, and which would not stop a rename or an administrator.
bool isReadOnly(const std::filesystem::path& path) {
    using std::filesystem::perms;
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    return std::filesystem::exists(status) &&
           (status.permissions() & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none;
}

Error writeFailure(const std::filesystem::path& path, const std::string& cause) {
    return {Text("save.failed", "The file cannot be written, and stays as it was: {cause}.").with("cause", cause),
            toUtf8(path)};
}

} // namespace

Status writeFiles(const std::vector<FileWrite>& writes, const std::function<void(std::size_t)>& done) {
    for (const FileWrite& write : writes) {
        if (isReadOnly(write.path)) {
            return Error{
                Text("save.read_only", "The file is read-only, so nothing was written. Check it out, then try again."),
                toUtf8(write.path)};
        }
    }
    std::map<std::size_t, QSaveFile> staged;
    std::error_code code;
    for (std::size_t index = 0; index < writes.size(); ++index) {
        if (const auto& [path, bytes] = writes[index]; bytes) {
            std::filesystem::create_directories(path.parent_path(), code);
            QSaveFile& file = staged.try_emplace(index, fromPath(path)).first->second;
            if (!file.open(QIODevice::WriteOnly) ||
                file.write(bytes->data(), std::ssize(*bytes)) != std::ssize(*bytes) || !file.flush()) {
                return writeFailure(path, file.errorString().toStdString());
            }
        }
    }
    for (auto& [index, file] : staged) {
        if (!file.commit()) {
            return writeFailure(writes[index].path, file.errorString().toStdString());
        }
        if (done) {
            done(index);
        }
    }
    for (std::size_t index = 0; index < writes.size(); ++index) {
        if (writes[index].bytes) {
            continue;
        }
        if (std::filesystem::remove(writes[index].path, code); code) {
            return writeFailure(writes[index].path, code.message());
        }
        if (done) {
            done(index);
        }
    }
    return Done{};
}

} // namespace waygate
