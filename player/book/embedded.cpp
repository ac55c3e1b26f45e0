#include "base/embed.hpp"
#include "player/book/book.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays)
OUTFLANK_EMBED(othello_book, "othello.book")
OUTFLANK_EMBED(reversi_book, "reversi.book")
OUTFLANK_EMBED(cascade_book, "cascade.book")
// NOLINTEND(modernize-avoid-c-arrays)

namespace outflank::book {

std::string_view embedded_book(Rules rules) {
    if (rules == Rules::Cascade) return cascade_book_bytes();
    return rules == Rules::Reversi ? reversi_book_bytes() : othello_book_bytes();
}

}  // namespace outflank::book
