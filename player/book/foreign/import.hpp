// Other programs' books, told apart by content.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "player/book/layout.hpp"

namespace outflank::book {

/// One position as another program states it, in whole discs. Nothing in it is trusted.
struct ForeignRecord {
    Board board;
    int score;
    int level;
    /// A square's index, or anything else for no leaf.
    int leaf_move;
    int leaf_score;
};

using RecordReceiver = std::function<void(const ForeignRecord&)>;

/// Is told what is wrong with a record, and its number. The rest is still imported.
using Complaint = std::function<void(const std::string&)>;

/// Turns an Edax `book.dat` or an Egaroucid `.egbk3` into a book for `othello`. Throws `Error` if
/// the bytes are neither, or are cut off; nothing has then gone to the sink. Returns the number of
/// positions.
std::uint64_t import_book(std::string_view bytes, const ByteSink& sink, const Complaint& complain);

}  // namespace outflank::book
