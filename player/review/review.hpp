// What a review finds. Scores are for the side that moves.
#pragma once

#include <optional>
#include <vector>

#include "eval/score.hpp"
#include "formats/record.hpp"

namespace outflank {

/// The losses from which a move is marked `?` and `??`.
inline constexpr Discs kMistake{4};
inline constexpr Discs kBlunder{10};

struct MoveReview {
    /// From 1. Passes do not count.
    int number;
    /// With the mover to move.
    Position before;
    Move move;
    Score score;
    /// The move itself, unless another is better.
    Move best;
    Score best_score;
    /// Whether both scores are proved.
    bool exact;
    /// Whether both are the opening book's.
    bool from_book;
    /// Whether it was no player's choice, and so is charged to nobody.
    bool is_given;

    [[nodiscard]] Colour side() const { return before.side(); }
    [[nodiscard]] Score loss() const { return best_score - score; }
    [[nodiscard]] Score black_score() const { return side() == Colour::Black ? score : -score; }
};

struct PlayerReview {
    int moves = 0;
    /// Those than which none was better.
    int best_moves = 0;
    Score total_loss{0};
    /// The numbers of up to three moves that lost a disc or more, worst first.
    std::vector<int> worst;

    /// In discs a move.
    [[nodiscard]] double mean_loss() const { return moves > 0 ? in_discs(total_loss) / moves : 0; }
};

struct GameReview {
    /// Of the record, in the whole input.
    std::int64_t index;
    formats::Record record;
    std::vector<MoveReview> moves;
    /// The options that decided the limits.
    std::string asked;

    [[nodiscard]] const MoveReview& move(int number) const { return moves[number - 1]; }
    [[nodiscard]] PlayerReview of(Colour colour) const;

    /// The number of the last mistake that changed who would win, after which the outcome stayed
    /// as it was at the end. Nothing if it never changed.
    [[nodiscard]] std::optional<int> turning_point() const;

    /// The player's name, or else the colour's.
    [[nodiscard]] std::string name_of(Colour colour) const;
    /// Such as "Black won by 4 (34-30 on the board)".
    [[nodiscard]] std::string outcome_text() const;
};

}  // namespace outflank
