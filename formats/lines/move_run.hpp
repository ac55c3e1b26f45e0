#pragma once

#include <string_view>
#include <vector>

#include "engine/move.hpp"

namespace outflank::formats {

/// The longest stretch of a line that is only moves, move numbers, separators and remarks.
struct MoveRun {
    struct Item {
        Move move;
        std::size_t offset;
        /// A single dash: a pass where one is due, and a separator elsewhere.
        bool is_dash;
    };

    std::vector<Item> items;
    int squares = 0;
    /// Whether separators stand between its squares.
    bool is_spaced = false;
    /// Of the move numbers; 0 if there are none.
    int first_number = 0;
    int last_number = 0;
    /// Just after the last move.
    std::size_t end = 0;
    /// After the numbers and separators that follow it, too.
    std::size_t stop = 0;

    MoveRun(std::string_view line, std::size_t offset);

    /// Numbered by move or by pair, unlike the entries of a numbered list of games.
    [[nodiscard]] bool numbers_its_moves() const {
        return first_number > 0 && squares > 0 && squares <= 2 * (last_number - first_number + 1);
    }
};

/// In the words that are nothing but squares.
[[nodiscard]] int count_squares_in_words(std::string_view text);

/// Where so many squares first stand together with nothing between them, or `kNowhere`.
[[nodiscard]] std::size_t find_joined_squares(std::string_view text, int count);

}  // namespace outflank::formats
