#include "runtime/base/folder_listing.h"

#ifdef __MINGW32__
#include <io.h>

#include <cerrno>
#endif

namespace waygate {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> listFolder(const fs::path& folder, std::error_code& error) {
    std::vector<fs::directory_entry> entries;
#ifdef __MINGW32__
    // MinGW's directory_iterator finds a folder empty if its path has more than 260 characters.
    _wfinddata64_t found{};
    const std::intptr_t search = _wfindfirst64((folder / "*").c_str(), &found);
    error.assign(search == -1 ? errno : 0, std::generic_category());
    for (bool more = !error; more; more = _wfindnext64(search, &found) == 0) {
        if (const std::wstring_view name = found.name; name != L"." && name != L"..") {
            std::error_code unreadable;
            entries.emplace_back(folder / name, unreadable);
        }
    }
    if (!error) {
        _findclose(search);
    }
#else
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        entries.push_back(*entry);
    }
#endif
    return entries;
}

} // namespace waygate
