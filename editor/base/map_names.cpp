#include "editor/base/map_names.h"

#include "editor/base/ascii.h"

#include <algorithm>

namespace waygate {
namespace {

std::string_view withoutHost(std::string_view url) {
    if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) {
        url.remove_prefix(scheme + 3);
    }
    const std::size_t slash = url.find('/');
    if (slash == std::string_view::npos) {
        // A map's only dot leads to its own name again, or to its extension. "<address>" is a redacted host.
        const std::size_t dot = url.find('.');
        const bool dottedMap = dot == std::string_view::npos || url.substr(0, dot).ends_with(url.substr(dot + 1)) ||
                               url.ends_with(".umap");
        const bool address = url.find_first_of(":<") != std::string_view::npos || !dottedMap;
        return address ? "" : url;
    }
    if (url.substr(0, slash) != "Game") {
        url.remove_prefix(slash);
    }
    while (url.starts_with("//")) {
        url.remove_prefix(1);
    }
    // After a host, a short name has a slash before it.
    return slash > 0 && url.rfind('/') == 0 ? url.substr(1) : url;
}

std::string_view withoutEditorPrefix(std::string_view name) {
    constexpr std::string_view prefix = "UEDPIE_";
    const std::size_t end = name.starts_with(prefix) ? name.find_first_not_of("0123456789", prefix.size()) : 0;
    return end > prefix.size() && end < name.size() && name[end] == '_' ? name.substr(end + 1) : name;
}

} // namespace

std::string packageOf(std::string_view url) {
    const std::string_view path = withoutHost(ascii::trimmed(url.substr(0, url.find_first_of("?#"))));
    const std::string_view name = shortMapName(path);
    std::string package(path.substr(0, path.size() - name.size()));
    return package.append(withoutEditorPrefix(name.substr(0, name.find('.'))));
}

std::string_view hostOf(std::string_view url) {
    url = ascii::trimmed(url.substr(0, url.find_first_of("?#")));
    const std::string_view host = url.substr(0, url.size() - withoutHost(url).size());
    return host.substr(0, host.find_last_not_of('/') + 1);
}

std::string_view shortMapName(std::string_view package) {
    return package.substr(package.rfind('/') + 1);
}

bool sameMap(std::string_view left, std::string_view right) {
    const auto lower = [](char letter) { return ascii::lower(letter); };
    if (shortMapName(left) == left || shortMapName(right) == right) {
        return std::ranges::equal(shortMapName(left), shortMapName(right), {}, lower, lower);
    }
    return std::ranges::equal(left, right, {}, lower, lower);
}

std::vector<std::string> splitNames(std::string_view names) {
    std::vector<std::string> result;
    while (!names.empty()) {
        const std::size_t comma = std::min(names.find(','), names.size());
        if (const std::string_view name = ascii::trimmed(names.substr(0, comma)); !name.empty()) {
            result.emplace_back(name);
        }
        names.remove_prefix(std::min(comma + 1, names.size()));
    }
    return result;
}

} // namespace waygate
