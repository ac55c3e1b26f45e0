// What a commentator adds to moves: marks, variations and an engine's judgements.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace outflank::formats {

/// "?!" and the like for the six that have a sign, and "$14" for any other.
[[nodiscard]] std::string text_of(Mark mark);
[[nodiscard]] std::optional<Mark> mark_named(std::string_view text);

/// A record of no moves yet, at the position in which a step of the game was chosen.
[[nodiscard]] Record branch_at(const Record& record, std::size_t step);
/// Keeps the moves of such a branch as a variation of that step.
void add_variation(Record& record, std::size_t step, const Record& branch);

/// A note's marks, comment and variations in words, for a format that has only comments.
[[nodiscard]] std::string words_of(const MoveNote& note);

/// The scores are in discs, for the mover.
struct Judgement {
    double score;
    Move best;
    double best_score;
};

/// Gives each move its evaluation, `?` from a loss of 4 discs and `??` from 10, and any better move
/// as a variation. `by_move` has one element for each move that is not a pass.
void add_judgements(Record& record, std::span<const std::optional<Judgement>> by_move);

}  // namespace outflank::formats
