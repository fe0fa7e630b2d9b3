#include "editor/exchange/tables/sheet.h"
#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>
#include <utility>

namespace waygate {
namespace {

/// Builds a sheet from the parser's events. Only they show a row's line, and a key that stands twice.
class SheetReader : public nlohmann::json::json_sax_t {
public:
    explicit SheetReader(std::string_view text) : text_(text), stream_(std::string(text)) {}

    Result<Sheet> read() && {
        if (!nlohmann::json::sax_parse(stream_, this)) {
            return error_;
        }
        for (SheetRow& row : sheet_.rows) {
            row.cells.resize(sheet_.header.size());
        }
        return std::move(sheet_);
    }

    bool null() override { return addValue(""); }
    bool boolean(bool value) override { return addValue(value ? "True" : "False"); }
    bool number_integer(number_integer_t value) override { return addValue(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addValue(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return addValue(formatNumber(value)); }
    bool string(string_t& value) override { return addValue(withoutSpaceAround(value)); }
    bool binary(binary_t& /*value*/) override { return addValue(""); }
    bool start_array(std::size_t /*size*/) override { return depth_ == 0 ? ++depth_ > 0 : openBracket(); }
    bool end_array() override { return closeBracket(); }
    bool end_object() override { return closeBracket(); }

    bool start_object(std::size_t /*size*/) override {
        if (depth_ != 1) {
            return openBracket();
        }
        ++depth_;
        sheet_.rows.push_back({lineNow()});
        return checkSize();
    }

    bool key(string_t& name) override {
        if (depth_ > cellDepth) {
            addValue(name + "=");
            separator_ = "";
            return true;
        }
        const auto [column, added] = columns_.emplace(asciiLowercase(name), sheet_.header.size());
        if (added) {
            sheet_.header.push_back(name);
        }
        SheetRow& row = sheet_.rows.back();
        row.cells.resize(sheet_.header.size());
        if (row.cells[column->second]) {
            row.fault = Text("table.key_twice", "A key stands twice in this row.");
        }
        cell_ = &row.cells[column->second].emplace();
        separator_ = "";
        return checkSize();
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's words begin with a code and a position, and may end with the bytes that it could not read.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        cause.remove_prefix(cause.find(" - ") != cause.npos ? cause.find(" - ") + 3 : cause.find("] ") + 2);
        return fail(Text("table.bad_json", "This is not valid JSON: {cause}.").with("cause", excerptOf(cause)));
    }

private:
    static constexpr std::size_t cellDepth = 2; ///< inside the array and inside a row

    bool addValue(std::string_view text) {
        if (depth_ < cellDepth) {
            return fail(Text("table.not_rows", "A table in JSON is an array of rows, each an object with a Name."));
        }
        cell_->append(std::exchange(separator_, ", ")).append(text);
        return true;
    }

    bool openBracket() {
        const bool added = addValue("(");
        separator_ = "";
        ++depth_;
        return added;
    }

    bool closeBracket() {
        separator_ = "";
        return --depth_ < cellDepth || addValue(")");
    }

    bool checkSize() {
        const Text text =
            Text("table.json_too_large", "The table passes the limit of {rows} rows or {keys} different keys.");
        return (sheet_.rows.size() <= mostSheetRows && sheet_.header.size() <= mostJsonKeys) ||
               fail(text.with("rows", mostSheetRows).with("keys", mostJsonKeys));
    }

    bool fail(Message cause) {
        error_ = {std::move(cause), "", lineNow()};
        return false;
    }

    /// The line of the last byte that the parser has taken.
    int lineNow() {
        const auto taken = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < taken; ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::size_t depth_ = 0;
    Sheet sheet_;
    std::map<std::string, std::size_t> columns_;
    std::string* cell_ = nullptr;
    const char* separator_ = ""; ///< goes before the next value in the cell
    Error error_;
};

} // namespace

Result<Sheet> readJsonSheet(std::string_view text) {
    return SheetReader(text).read();
}

} // namespace waygate
