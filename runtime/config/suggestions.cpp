#include "runtime/config/suggestions.h"

#include "runtime/base/utf8.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace waygate {
namespace {

constexpr std::size_t longestExcerptBytes = 80;

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string nearestName(std::string_view given, std::span<const std::string> candidates) {
    const std::string wanted = asciiLowercase(given.substr(0, longestExcerptBytes));
    std::string nearest;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string& candidate : candidates) {
        const std::string name = asciiLowercase(candidate);
        std::size_t distance = editDistance(wanted, name);
        // People leave off a unit or a prefix more often than they misspell that many letters.
        if (wanted.size() >= 3 && name.find(wanted) != std::string::npos) {
            distance = std::min<std::size_t>(distance, name.starts_with(wanted) ? 1 : 2);
        }
        if (distance < least && !name.empty()) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

bool isTypoOf(std::string_view given, std::string_view name) {
    const std::size_t longerBytes = std::max(given.size(), name.size());
    return !name.empty() &&
           editDistance(asciiLowercase(given), asciiLowercase(name)) <= std::min<std::size_t>(longerBytes / 2, 3);
}

std::string commaSeparated(std::span<const std::string> names) {
    std::string joined;
    for (const std::string& name : names) {
        joined += (&name == names.data() ? "" : ", ") + name;
    }
    return joined;
}

std::string excerptOf(std::string_view text) {
    std::string excerpt(cutAtCharacter(text, longestExcerptBytes));
    std::ranges::replace_if(excerpt, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return excerpt.size() < text.size() ? excerpt + "…" : excerpt;
}

std::string asciiLowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string_view withoutSpaceAround(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

Message unknownKeyMessage(std::string_view given, std::span<const std::string> known) {
    return Text("field.unknown_key", "Unknown key \"{key}\". The nearest known key is \"{nearest}\".")
        .with("key", excerptOf(given))
        .with("nearest", nearestName(given, known));
}

} // namespace waygate
