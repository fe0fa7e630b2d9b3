#include "editor/base/file_names.h"

#include "editor/base/translation.h"
#include "runtime/base/paths.h"

#include <QFileInfo>

namespace waygate {

namespace fs = std::filesystem;

#ifdef _WIN32

fs::path absolutePathOf(const fs::path& path) {
    return toPath(QFileInfo(path.empty() ? "." : fromPath(path)).absoluteFilePath());
}

fs::path realPathOf(const fs::path& path) {
    const fs::path absolute = absolutePathOf(path);
    const QString real = QFileInfo(fromPath(absolute)).canonicalFilePath();
    if (!real.isEmpty()) {
        return toPath(real);
    }
    const bool isTop = !absolute.parent_path().has_relative_path();
    return isTop ? absolute : realPathOf(absolute.parent_path()) / absolute.filename();
}

fs::path fileKeyOf(const fs::path& path) {
    return toPath(fromPath(realPathOf(path)).toCaseFolded());
}

#else

fs::path absolutePathOf(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).lexically_normal();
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

fs::path fileKeyOf(const fs::path& path) {
    return realPathOf(path);
}

#endif

bool isStream(const fs::path& path) {
    const std::string name = toUtf8(path);
#ifdef _WIN32
    if (name == standardInputName || fromPath(path).toUpper() == "NUL") {
        return true;
    }
#endif
    std::error_code ignored;
    return fs::is_other(path, ignored) || name == "/dev/stdout" || name == "/dev/stderr" ||
           name.starts_with("/dev/fd/");
}

} // namespace waygate
