#include "player/games/database.hpp"

#include <sqlite3.h>

#include "base/log.hpp"

namespace outflank::games {

Statement::Statement(const Database& database, std::string_view sql)
    : database_{database}, handle_{nullptr, sqlite3_finalize} {
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle_.get(), sql.data(),
                                      static_cast<int>(sql.size()), &prepared, nullptr));
    handle_.reset(prepared);
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) database_.check(status);
    return status == SQLITE_ROW;
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::number(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* const start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::optional<std::int64_t> Statement::run() {
    if (!next()) return std::nullopt;
    const std::optional<std::int64_t> first = is_null(0) ? std::nullopt : std::optional{integer(0)};
    while (next()) {
    }
    return first;
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
    sqlite3_clear_bindings(handle_.get());
}

void Statement::bind(int number, std::int64_t value) {
    database_.check(sqlite3_bind_int64(handle_.get(), number, value));
}

void Statement::bind(int number, double value) {
    database_.check(sqlite3_bind_double(handle_.get(), number, value));
}

// NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is one
void Statement::bind(int number, std::string_view text) {
    if (text.empty()) return;
    database_.check(sqlite3_bind_text64(handle_.get(), number, text.data(), text.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int number, Blob blob) {
    database_.check(sqlite3_bind_blob64(handle_.get(), number, blob.bytes.data(), blob.bytes.size(),
                                        SQLITE_TRANSIENT));
}
// NOLINTEND(performance-no-int-to-ptr)

Database::Database(const std::filesystem::path& path, bool may_create, KeepWaiting keep_waiting)
    : name_{path.string()},
      keep_waiting_{std::move(keep_waiting)},
      handle_{nullptr, sqlite3_close_v2} {
    // A relative name could be one of SQLite's own, such as ":memory:".
    const std::string file = std::filesystem::absolute(path).string();
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(
        file.c_str(), &opened,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0),
        nullptr);
    handle_.reset(opened);
    check(status);
    const auto on_busy = [](void* self, int earlier_calls) {
        constexpr int kMillisecondsBetweenTries = 10;
        auto& database = *static_cast<Database*>(self);
        if (earlier_calls == 0) database.waiting_ = {};
        sqlite3_sleep(kMillisecondsBetweenTries);
        return database.keep_waiting_(database.waiting_.elapsed()) ? 1 : 0;
    };
    check(sqlite3_busy_handler(opened, on_busy, this));
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::check(int status) const {
    if (status == SQLITE_OK) return;
    throw Error{name_ + ": " +
                (status == SQLITE_BUSY ? "another process is writing to it"
                                       : sqlite3_errmsg(handle_.get()))};
}

Transaction::Transaction(const Database& database, Purpose purpose) : database_{database} {
    database.execute(purpose == Purpose::Writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    try {
        if (is_open_) database_.execute("ROLLBACK");
    } catch (const Error& already_undone) {
        log_line(already_undone.what());
    }
}

void Transaction::commit() {
    database_.execute("COMMIT");
    is_open_ = false;
}

}  // namespace outflank::games
