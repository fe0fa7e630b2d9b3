#pragma once

#include "runtime/base/enum_names.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace waygate {

/// A value for one "?" of a statement. Empty text is NULL.
struct SqlValue {
    std::variant<std::monostate, std::int64_t, double, std::string_view> value;

    SqlValue(std::int64_t number) : value(number) {}
    SqlValue(double number) : value(number) {}
    SqlValue(const std::string& text) : SqlValue(std::string_view(text)) {}
    SqlValue(std::string_view text) {
        if (!text.empty()) {
            value = text;
        }
    }
    template <NamedEnum Enum>
    SqlValue(Enum word) : SqlValue(nameOf(word)) {}
    template <class Value>
    SqlValue(const std::optional<Value>& maybe) {
        if (maybe) {
            value = SqlValue(*maybe).value;
        }
    }
};

/// One row of an answer. Each call takes the next column.
class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}

    std::string text();
    std::optional<std::int64_t> integer();
    std::optional<double> number();

private:
    sqlite3_stmt* statement_;
    int column_ = 0;
};

/// An SQLite file. After a failure nothing more runs, so a caller need only look once, at the end.
class Database {
public:
    enum class Opening { Existing, OrNew };

    Database(const std::filesystem::path& file, Opening opening);

    /// SQLite's words for the first failure; empty if there was none.
    [[nodiscard]] const std::string& failure() const { return failure_; }
    void fail(const std::string& cause);

    /// Several statements with no values.
    void runScript(const char* sql);
    /// `sql` is a literal, by whose address its compiled form is kept.
    void run(const char* sql, std::initializer_list<SqlValue> values = {},
             const std::function<void(SqlRow&)>& takeRow = {});
    /// The first column of the answer, or 0.
    std::int64_t integerOf(const char* sql, std::initializer_list<SqlValue> values = {});

    /// All of `work` reaches the file, or none of it.
    void transaction(const char* begin, const std::function<void()>& work);

private:
    bool succeeded(int code);

    std::shared_ptr<sqlite3> connection_;
    std::map<const char*, std::shared_ptr<sqlite3_stmt>> statements_;
    std::string failure_;
};

} // namespace waygate
