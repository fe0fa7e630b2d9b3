#include "editor/triage/store/database.h"

#include "editor/base/file_names.h"
#include "runtime/base/paths.h"

#include <sqlite3.h>

namespace waygate {
namespace {

int bindValue(sqlite3_stmt* statement, int place, const SqlValue& given) {
    if (const auto* text = std::get_if<std::string_view>(&given.value)) {
        return sqlite3_bind_text64(statement, place, text->data(), text->size(), nullptr, SQLITE_UTF8);
    }
    if (const auto* integer = std::get_if<std::int64_t>(&given.value)) {
        return sqlite3_bind_int64(statement, place, *integer);
    }
    const auto* number = std::get_if<double>(&given.value);
    return number != nullptr ? sqlite3_bind_double(statement, place, *number) : sqlite3_bind_null(statement, place);
}

} // namespace

std::string SqlRow::text() {
    const int column = column_++;
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return bytes == nullptr ? std::string()
                            : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column)));
}

std::optional<std::int64_t> SqlRow::integer() {
    const int column = column_++;
    return sqlite3_column_type(statement_, column) == SQLITE_NULL
               ? std::nullopt
               : std::optional<std::int64_t>(sqlite3_column_int64(statement_, column));
}

std::optional<double> SqlRow::number() {
    const int column = column_++;
    return sqlite3_column_type(statement_, column) == SQLITE_NULL
               ? std::nullopt
               : std::optional(sqlite3_column_double(statement_, column));
}

Database::Database(const std::filesystem::path& file, Opening opening) {
    constexpr int otherWritersMs = 60'000;
    sqlite3* opened = nullptr;
    // Even a reader opens it for writing where it may, so that SQLite can undo what a killed run left half done.
    // A relative name could be one of SQLite's own, such as ":memory:".
    const int code =
        sqlite3_open_v2(toUtf8(realPathOf(file)).c_str(), &opened,
                        SQLITE_OPEN_READWRITE | (opening == Opening::OrNew ? SQLITE_OPEN_CREATE : 0), nullptr);
    connection_.reset(opened, sqlite3_close_v2);
    if (succeeded(code)) {
        sqlite3_busy_timeout(opened, otherWritersMs);
    }
    runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF");
}

void Database::fail(const std::string& cause) {
    if (failure_.empty()) {
        failure_ = cause;
    }
}

bool Database::succeeded(int code) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        fail(sqlite3_errmsg(connection_.get()));
    }
    return failure_.empty();
}

void Database::runScript(const char* sql) {
    if (failure_.empty()) {
        succeeded(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
    }
}

void Database::run(const char* sql, std::initializer_list<SqlValue> values,
                   const std::function<void(SqlRow&)>& takeRow) {
    std::shared_ptr<sqlite3_stmt>& statement = statements_[sql];
    if (sqlite3_stmt* compiled = nullptr;
        !statement && failure_.empty() &&
        succeeded(sqlite3_prepare_v2(connection_.get(), sql, -1, &compiled, nullptr))) {
        statement.reset(compiled, sqlite3_finalize);
    }
    if (!failure_.empty()) {
        return;
    }
    for (int place = 0; const SqlValue& value : values) {
        succeeded(bindValue(statement.get(), ++place, value));
    }
    while (failure_.empty()) {
        if (const int code = sqlite3_step(statement.get()); !succeeded(code) || code != SQLITE_ROW) {
            break;
        }
        if (SqlRow row(statement.get()); takeRow) {
            takeRow(row);
        }
    }
    sqlite3_reset(statement.get());
}

std::int64_t Database::integerOf(const char* sql, std::initializer_list<SqlValue> values) {
    std::int64_t answer = 0;
    run(sql, values, [&](SqlRow& row) { answer = row.integer().value_or(0); });
    return answer;
}

void Database::transaction(const char* begin, const std::function<void()>& work) {
    runScript(begin);
    work();
    runScript("COMMIT");
    if (!failure_.empty() && connection_) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

} // namespace waygate
