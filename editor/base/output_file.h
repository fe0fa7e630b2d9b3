#pragma once

#include "runtime/base/result.h"

#include <filesystem>
#include <set>

namespace waygate {

struct Project;

/// A kind of file that Waygate writes, such as the page for a bug. Each is defined beside its writer.
struct OutputKind {
    Text name;
    /// Whether Waygate wrote the file that has these first bytes as this kind.
    bool (*isOurs)(std::string_view head);
};

/// Every output of the commands and of the window is written through one of these. An output replaces only an empty
/// file or an earlier output of its kind. It never replaces an input, or takes a path that a project reads.
class OutputGuard {
public:
    /// With `force`, a file of another kind is replaced too.
    explicit OutputGuard(bool force = false) : force_(force) {}

    [[nodiscard]] bool isForced() const { return force_; }

    void protect(const std::filesystem::path& input);

    /// Its meshes and heightmaps. The YAML files of any project are protected anyway.
    void protect(const Project& project, const std::filesystem::path& folder);

    /// Call it before the work, for each output. An empty path is no output. Two outputs cannot share a file.
    Status reserve(const std::filesystem::path& file, const OutputKind& kind);

    /// Looks again, since inputs may have come to light during the work.
    [[nodiscard]] Status write(const std::filesystem::path& file, const OutputKind& kind, std::string_view bytes) const;

    [[nodiscard]] Status check(const std::filesystem::path& file, const OutputKind& kind) const;

    /// The part of check() that `force` does not lift.
    [[nodiscard]] Status checkPlace(const std::filesystem::path& file) const;

private:
    bool force_;
    std::set<std::filesystem::path> inputs_;
    std::set<std::filesystem::path> reserved_;
};

} // namespace waygate
