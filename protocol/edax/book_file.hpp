#pragma once

#include "protocol/edax/options.hpp"

namespace outflank::protocol::edax {

/// Gives the session's settings the book that the options ask for, in outflank's format, Edax's or
/// Egaroucid's. As in Edax, a file that is missing is an empty book. Throws `Error`.
void open_book(ConsoleSettings& settings);

/// The file that games are stored in. Throws `Error` if there is none that may be written.
[[nodiscard]] std::filesystem::path book_to_store_in(const ConsoleSettings& settings);

}  // namespace outflank::protocol::edax
