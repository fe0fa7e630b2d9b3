#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string>
#include <string_view>

namespace waygate::test {

/// A file of the checkout, such as "samples/project".
std::filesystem::path sourcePath(std::string_view relative);

/// A built program, such as "waygate".
std::filesystem::path programPath(std::string_view name);

std::string readBytes(const std::filesystem::path& file);

/// A folder that is removed with its contents when the test ends.
class ScratchFolder {
public:
    [[nodiscard]] std::filesystem::path path() const;

    /// Creates the file and the folders above it.
    std::filesystem::path write(std::string_view relative, std::string_view bytes);

    void copyFrom(const std::filesystem::path& folder);

private:
    QTemporaryDir folder_;
};

} // namespace waygate::test
