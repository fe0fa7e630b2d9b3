#include "editor/exchange/tables/sheet.h"

#include "editor/base/text_codec.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

constexpr int rowsSearchedForHeader = 100;

Error tooManyCells(int line) {
    return {Text("sheet.too_large", "The table passes the limit of {rows} rows or {columns} columns.")
                .with("rows", mostSheetRows)
                .with("columns", mostSheetColumns),
            "", line};
}

std::string trimmedCell(std::string_view given) {
    const std::string cell = withoutBlankEnds(given);
    // An export puts an apostrophe before what a spreadsheet would take for a formula.
    const bool guarded = cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@").find(cell[1]) != cell.npos;
    return cell.substr(guarded ? 1 : 0);
}

class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : rest_(text), ends_{separator, '\r', '\n'} {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] char separator() const { return ends_[0]; }

    /// Without the empty cells at its end; `width` counts them too.
    Result<std::vector<std::string>> takeRow(std::size_t& width) {
        std::vector<std::string> cells;
        const int firstLine = line_;
        for (bool more = true; more; rest_.remove_prefix(more ? 1 : 0)) {
            const std::optional<std::string> cell = takeCell();
            if (!cell) {
                return Error{
                    Text("csv.open_quote", "A quote opens in this row and is not closed at the end of its cell."), "",
                    firstLine};
            }
            if (cells.size() == mostSheetColumns) {
                return tooManyCells(firstLine);
            }
            cells.push_back(trimmedCell(*cell));
            more = rest_.starts_with(separator());
        }
        rest_.remove_prefix(rest_.starts_with('\r') ? 1 : 0);
        rest_.remove_prefix(rest_.starts_with('\n') ? 1 : 0);
        ++line_;
        width = cells.size();
        while (!cells.empty() && cells.back().empty()) {
            cells.pop_back();
        }
        return cells;
    }

private:
    std::string_view takeUntilEnd() {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends_));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::optional<std::string> takeCell() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        // ="007" is how people keep Excel from reading text as a number.
        rest_.remove_prefix(rest_.starts_with("=\"") ? 1 : 0);
        if (!rest_.starts_with('"')) {
            return std::string(takeUntilEnd());
        }
        std::string cell;
        while (rest_.starts_with('"')) {
            const std::size_t closing = rest_.find('"', 1);
            if (closing == std::string_view::npos) {
                return std::nullopt;
            }
            cell += rest_.substr(1, closing - 1);
            rest_.remove_prefix(closing + 1);
            cell += rest_.starts_with('"') ? "\"" : "";
        }
        line_ += static_cast<int>(std::ranges::count(cell, '\n'));
        return withoutSpaceAround(takeUntilEnd()).empty() ? std::optional(cell) : std::nullopt;
    }

    std::string_view rest_;
    std::string ends_;
    int line_ = 1;
};

/// Fills the sheet's header, and returns a reader that stands just after it.
std::optional<CsvReader> findHeader(std::string_view text, const HeaderScore& score, Sheet& sheet) {
    std::optional<CsvReader> best;
    std::size_t bestScore = 1;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text, separator);
        for (int row = 0; row < rowsSearchedForHeader && !reader.atEnd(); ++row) {
            const int line = reader.line();
            std::size_t width = 0;
            const Result<std::vector<std::string>> cells = reader.takeRow(width);
            if (!cells) {
                break;
            }
            if (const std::size_t named = score(*cells); named > bestScore) {
                bestScore = named;
                best = reader;
                sheet = {line, *cells, {}, separator != ','};
            }
        }
    }
    return best;
}

} // namespace

Result<Sheet> readCsvSheet(std::string_view text, const HeaderScore& score) {
    Sheet sheet;
    std::optional<CsvReader> reader = findHeader(text, score, sheet);
    if (!reader) {
        return Error{Text("csv.no_header",
                          "None of its first {rows} rows names the columns of a Waygate table, within the "
                          "limit of {columns} columns. Start from a table that \"waygate export\" wrote.")
                         .with("rows", rowsSearchedForHeader)
                         .with("columns", mostSheetColumns),
                     "", 1};
    }
    while (!reader->atEnd()) {
        SheetRow row{reader->line()};
        std::size_t width = 0;
        const Result<std::vector<std::string>> cells = reader->takeRow(width);
        if (!cells || sheet.rows.size() == mostSheetRows) {
            return cells ? tooManyCells(row.line) : cells.error();
        }
        if (cells->empty() || *cells == sheet.header || cells->front().starts_with("# ")) {
            continue;
        }
        if (cells->size() > sheet.header.size()) {
            row.fault =
                Text("csv.long_row",
                     "The row has {count} cells, and the header {wanted}. A cell with a separator in it needs quotes.")
                    .with("count", cells->size())
                    .with("wanted", sheet.header.size());
        } else if (width < sheet.header.size() && reader->atEnd() && !text.ends_with('\n') && !text.ends_with('\r')) {
            row.fault = Text("csv.cut_off", "The file ends in the middle of this row.");
        }
        row.cells.assign(cells->begin(), cells->end());
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

} // namespace waygate
