// SQLite, with its handles owned and its failures thrown as an `Error` that names the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/stopwatch.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace outflank::games {

class Database;

struct Blob {
    std::string_view bytes;

    template <typename T>
    [[nodiscard]] static Blob of(std::span<const T> values) {
        static_assert(kIsPlainData<T>);
        return {{reinterpret_cast<const char*>(values.data()), values.size_bytes()}};
    }
};

class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    /// Starts afresh with these parameters, which are never taken for SQL. Empty text is NULL.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int number = 0;
        (bind(++number, values), ...);
        return *this;
    }

    /// Steps to the next row. False if there is none.
    bool next();

    /// Of the current row. NULL is 0 or empty, and a view lasts until the next step.
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] double number(int column) const;
    [[nodiscard]] std::string_view text(int column) const;

    template <typename T>
    void read_array(int column, std::vector<T>& values) const {
        const std::string_view bytes = text(column);
        values.resize(bytes.size() / sizeof(T));
        if (!values.empty()) ByteReader{bytes}.read_into<T>(values);
    }

    /// Runs it to its end, and gives the first column of its first row.
    std::optional<std::int64_t> run();

private:
    void reset();
    void bind(int number, std::int64_t value);
    void bind(int number, int value) { bind(number, std::int64_t{value}); }
    void bind(int number, double value);
    void bind(int number, std::string_view text);
    void bind(int number, const std::string& text) { bind(number, std::string_view{text}); }
    void bind(int number, Blob blob);

    template <typename T>
    void bind(int number, const std::optional<T>& value) {
        if (value) bind(number, *value);
    }

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

class Database {
public:
    /// Is called again and again while another process writes, and gives up by returning false.
    using KeepWaiting = std::function<bool(Seconds waited)>;

    Database(const std::filesystem::path& path, bool may_create, KeepWaiting keep_waiting);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database() = default;

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Any number of statements, with no parameters.
    void execute(const std::string& sql) const;

private:
    friend class Statement;

    void check(int status) const;

    std::string name_;
    KeepWaiting keep_waiting_;
    Stopwatch waiting_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Whatever is not committed is undone. Reading within one sees a single state of the file.
class Transaction {
public:
    enum class Purpose : bool { Reading, Writing };

    Transaction(const Database& database, Purpose purpose);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    const Database& database_;
    bool is_open_ = true;
};

}  // namespace outflank::games
