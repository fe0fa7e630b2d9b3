#include "tests/support/test_files.h"

#include "runtime/base/paths.h"

#include <fstream>
#include <sstream>

namespace waygate::test {
namespace {

/// A cross build knows no drive, so the folder gets the one that the test starts on.
const std::filesystem::path& sourceFolder() {
    static const std::filesystem::path folder = std::filesystem::absolute(pathFromUtf8(WAYGATE_SOURCE_DIR));
    return folder;
}

} // namespace

std::filesystem::path sourcePath(std::string_view relative) {
    return sourceFolder() / pathFromUtf8(relative);
}

std::filesystem::path programPath(std::string_view name) {
    return sourceFolder() / pathFromUtf8(WAYGATE_BINARY_DIR) / pathFromUtf8(std::string(name) + WAYGATE_PROGRAM_SUFFIX);
}

std::string readBytes(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::filesystem::path ScratchFolder::path() const {
    return pathFromUtf8(folder_.path().toStdString());
}

std::filesystem::path ScratchFolder::write(std::string_view relative, std::string_view bytes) {
    std::filesystem::path file = path() / pathFromUtf8(relative);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

void ScratchFolder::copyFrom(const std::filesystem::path& folder) {
    // MinGW's copy() refuses a folder that exists on the same drive.
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            write(toUtf8(entry.path().lexically_relative(folder)), readBytes(entry));
        }
    }
}

} // namespace waygate::test
