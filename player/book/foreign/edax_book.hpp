// Edax's `book.dat`.
#pragma once

#include "player/book/editor.hpp"
#include "player/book/foreign/import.hpp"

namespace outflank::book {

[[nodiscard]] bool is_edax_book(std::string_view bytes);

/// Throws `Error` if the file is cut off or of another version.
void read_edax_book(std::string_view bytes, const RecordReceiver& receive);

/// Throws `Error` for rules that Edax does not play.
void require_fit_for_edax(Rules rules);

/// Edax wants a leaf wherever a move is not a link, so the book should be settled first.
void write_edax_book(const Editor& book, const ByteSink& sink);

}  // namespace outflank::book
