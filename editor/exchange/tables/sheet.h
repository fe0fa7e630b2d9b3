#pragma once

#include "runtime/base/result.h"

namespace waygate {

inline constexpr std::size_t mostSheetRows = 200000;
inline constexpr std::size_t mostSheetColumns = 16384;
inline constexpr std::size_t mostJsonKeys = 100;

struct SheetRow {
    int line = 0;
    /// The trimmed cells. Those past the end are empty; a key that a JSON row leaves out has no value.
    std::vector<std::optional<std::string>> cells;
    Message fault; ///< what makes the row unusable
};

/// A table as text, from its header row on, with no empty rows.
struct Sheet {
    int headerLine = 1;
    std::vector<std::string> header;
    std::vector<SheetRow> rows;
    bool decimalComma = false; ///< it was saved where a comma may be the decimal sign
};

/// How many of these cells name a column. The header is the early row with the most.
using HeaderScore = std::function<std::size_t(const std::vector<std::string>& cells)>;

/// Finds the separator and the header by itself. The errors of both have no file.
Result<Sheet> readCsvSheet(std::string_view text, const HeaderScore& score);
/// Reads an array of objects. Structs and arrays become text as in a CSV.
Result<Sheet> readJsonSheet(std::string_view text);

} // namespace waygate
