// What `book show`, `book stats` and `book check` say.
#pragma once

#include <functional>
#include <string>

#include "player/book/book.hpp"

namespace outflank::book {

[[nodiscard]] std::string table_of_moves(const Graph& book, const Position& position);
[[nodiscard]] std::string json_of_moves(const Graph& book, const Position& position);

[[nodiscard]] std::string table_of_statistics(const Book& book);
[[nodiscard]] std::string json_of_statistics(const Book& book);

/// Reads every position, and reports each that no outflank would have written. Throws `Error` on
/// damage. Returns a few lines on the state of the rest.
[[nodiscard]] std::string check(const Book& book,
                                const std::function<void(const std::string&)>& report_fault,
                                const std::function<void(std::uint64_t done)>& on_progress);

}  // namespace outflank::book
