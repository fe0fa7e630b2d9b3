#include "editor/exchange/tables/row_names.h"

#include "editor/base/escaping.h"
#include "editor/base/file_writing.h"
#include "editor/base/text_codec.h"
#include "editor/base/translation.h"

#include <set>

namespace waygate {
namespace {

constexpr std::size_t endingDigits = 6;

std::string validRowName(std::string_view name) {
    std::string valid = harmlessText(name);
    std::erase_if(valid, [](char letter) { return letter == ' ' || letter == ',' || letter == '"' || letter == '\''; });
    return withoutBlankEnds(valid);
}

} // namespace

std::string foldedRowName(std::string_view name) {
    return fromUtf8(validRowName(name)).toCaseFolded().toStdString();
}

std::vector<std::string> rowNamesOf(const std::vector<TableRecord>& records) {
    std::vector<std::string> valid;
    std::ranges::transform(records, std::back_inserter(valid), validRowName, &TableRecord::name);
    std::vector<std::string> names(records.size());
    std::set<std::string> taken{"", "none"};
    // A name that needs no change has the first claim to it.
    for (const bool unchanged : {true, false}) {
        for (std::size_t index = 0; index < records.size(); ++index) {
            if ((valid[index] == records[index].name) == unchanged &&
                taken.insert(foldedRowName(valid[index])).second) {
                names[index] = valid[index];
            }
        }
    }
    for (std::size_t index = 0; index < records.size(); ++index) {
        for (std::string digest = records[index].name; names[index].empty();) {
            digest = digestOf(digest);
            if (std::string name = valid[index] + "~" + digest.substr(0, endingDigits);
                taken.insert(foldedRowName(name)).second) {
                names[index] = std::move(name);
            }
        }
    }
    return names;
}

bool isRowNameOf(std::string_view rowName, std::string_view name) {
    const std::string given = foldedRowName(rowName);
    const std::size_t ending = given.rfind('~');
    const bool hasEnding = ending != std::string::npos && given.size() - ending == endingDigits + 1;
    return given == foldedRowName(name) || (hasEnding && foldedRowName(given.substr(0, ending)) == foldedRowName(name));
}

} // namespace waygate
