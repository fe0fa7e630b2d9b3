#include "editor/base/output_file.h"

#include "runtime/base/paths.h"

#include <cerrno>
#include <fstream>

namespace waygate {
namespace {

std::error_code writeInPlace(const std::filesystem::path& file, std::string_view bytes) {
    errno = 0;
    std::ofstream stream(file, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
}

std::error_code replaceWhole(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::symlink_status(file, ignored);
    // A device, a pipe or a link must stay what it is.
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return writeInPlace(file, bytes);
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    fs::create_directories(file.parent_path(), ignored);
    const fs::path partial = fs::path(file).concat(".partial");
    std::error_code problem = writeInPlace(partial, bytes);
    if (!problem) {
        fs::rename(partial, file, problem);
    }
    fs::remove(partial, ignored);
    return problem;
}

} // namespace

Status writeOutputFile(const std::filesystem::path& file, std::string_view bytes) {
    if (const std::error_code problem = replaceWhole(file, bytes)) {
        return Error{Text("output.cannot_write", "cannot be written: {problem}").with("problem", problem.message()),
                     toUtf8(file)};
    }
    return Done{};
}

} // namespace waygate
