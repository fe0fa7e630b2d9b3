#include "editor/document/patching/item_matching.h"

#include <algorithm>

namespace waygate {
namespace {

std::string identityOf(const ValueNode& item) {
    return item.key.empty() ? flowText(item) : item.key;
}

/// Leaves the longest run of matches that are in order where they are.
void markMoved(std::vector<ItemMatch>& matches) {
    constexpr std::size_t none = std::string::npos;
    std::vector<std::size_t> runEnds;
    std::vector<std::size_t> previous(matches.size(), none);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (!matches[index].earlier) {
            continue;
        }
        matches[index].moved = true;
        const auto place = std::ranges::lower_bound(runEnds, *matches[index].earlier, {},
                                                    [&](std::size_t end) { return *matches[end].earlier; });
        previous[index] = place == runEnds.begin() ? none : *(place - 1);
        (place == runEnds.end() ? runEnds.emplace_back() : *place) = index;
    }
    for (std::size_t index = runEnds.empty() ? none : runEnds.back(); index != none; index = previous[index]) {
        matches[index].moved = false;
    }
}

} // namespace

std::vector<ItemMatch> matchItems(const ValueNode& before, const ValueNode& after, const EarlierId& earlierId) {
    std::vector<ItemMatch> matches(after.children.size());
    std::vector<bool> taken(before.children.size());
    std::multimap<std::string, std::size_t> free;
    const bool byPlaceOnly = after.shape == ValueNode::Shape::List && taken.size() == matches.size();
    for (std::size_t index = 0; index < taken.size() && !byPlaceOnly; ++index) {
        free.emplace(identityOf(before.children[index]), index);
    }
    const auto claim = [&](std::size_t index, const std::string& identity) {
        const auto found = free.lower_bound(identity);
        if (!matches[index].earlier && found != free.end() && found->first == identity) {
            matches[index].earlier = found->second;
            taken[found->second] = true;
            free.erase(found);
        }
    };
    // Renamed objects choose first, since a new object may have taken an old name.
    for (std::size_t index = 0; index < matches.size() && earlierId; ++index) {
        claim(index, earlierId(after.key, after.children[index].key));
    }
    for (std::size_t index = 0; index < matches.size(); ++index) {
        claim(index, identityOf(after.children[index]));
    }
    std::size_t next = 0;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (!matches[index].earlier && after.children[index].key.empty() && next < taken.size() && !taken[next]) {
            matches[index].earlier = next;
            taken[next] = true;
        }
        next = matches[index].earlier ? *matches[index].earlier + 1 : next;
    }
    markMoved(matches);
    return matches;
}

} // namespace waygate
