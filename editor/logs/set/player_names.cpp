#include "editor/logs/set/player_names.h"

#include "editor/base/ascii.h"
#include "editor/logs/input/log_inputs.h"

#include <set>

namespace waygate {
namespace {

using PathParts = std::vector<std::string>;

std::string withoutExtensions(std::string name) {
    while (name.rfind('.') > 0 && (isLogOrArchiveName(name) || ascii::lower(name).ends_with(".txt"))) {
        name.erase(name.rfind('.'));
    }
    return name;
}

PathParts clientPathOf(const std::string& file) {
    PathParts parts;
    for (std::size_t start = 0, end = 0; start <= file.size(); start = end + 1) {
        end = std::min(file.find('/', start), file.size());
        parts.push_back(withoutExtensions(file.substr(start, end - start)));
    }
    if (const std::size_t backup = parts.back().find("-backup-"); backup != std::string::npos && backup > 0) {
        parts.back().erase(backup);
    }
    return parts;
}

std::string nameAmong(const PathParts& own, const std::set<PathParts>& all) {
    const auto isShared = [&](const std::string& part) {
        return std::ranges::all_of(all, [&](const PathParts& other) {
            return other.back() != own.back() || std::ranges::count(other, part) > 0;
        });
    };
    if (std::ranges::none_of(all, [&](const PathParts& other) { return other != own && other.back() == own.back(); })) {
        return own.back();
    }
    // Beside pc/Client_2.log, "pc" alone would not say which client it is.
    const bool needsStem = std::ranges::any_of(all, [&](const PathParts& other) {
        return other != own && std::ranges::equal(own.begin(), own.end() - 1, other.begin(), other.end() - 1);
    });
    std::string name;
    for (const std::string& part : own) {
        if (!isShared(part) || (needsStem && &part == &own.back())) {
            name += (name.empty() ? "" : "/") + part;
        }
    }
    return name.empty() ? own.back() : name;
}

} // namespace

std::vector<std::string> playersOf(std::span<const NamedLog> logs) {
    std::set<PathParts> clients;
    for (const NamedLog& log : logs) {
        clients.insert(clientPathOf(log.file));
    }
    std::vector<std::string> players;
    for (const NamedLog& log : logs) {
        players.push_back(log.ownPlayer.empty() ? nameAmong(clientPathOf(log.file), clients) : log.ownPlayer);
    }
    return players;
}

} // namespace waygate
