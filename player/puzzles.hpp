// Endgames in which exactly one move wins. The searches have limits of their own, whatever the
// session's settings, and leave its game alone.
#pragma once

#include <optional>
#include <stop_token>

#include "base/random.hpp"
#include "player/session.hpp"

namespace outflank {

/// A choice takes two squares.
inline constexpr int kFewestPuzzleEmpties = 2;
/// Beyond this, the proofs for one puzzle would take hours.
inline constexpr int kMostPuzzleEmpties = 36;

struct Puzzle {
    Position position;
    Move move;
    /// The mover's final margin after that move, with perfect play.
    Discs score;
};

/// Empty unless exactly one of at least two legal moves wins, or if it was stopped.
[[nodiscard]] std::optional<Puzzle> puzzle_at(Session& session, const Position& position,
                                              const std::stop_token& stop);

/// At the game's position with so many empties, after any pass that was forced there.
[[nodiscard]] std::optional<Puzzle> puzzle_in(Session& session, const Game& game, int empties,
                                              const std::stop_token& stop);

/// From a close game between two fair players. Empty only if it was stopped. Throws `Error` for
/// empties outside the limits above. Makes the session forget its earlier searches.
[[nodiscard]] std::optional<Puzzle> self_play_puzzle(Session& session, Rules rules, int empties,
                                                     Random& random, const std::stop_token& stop);

}  // namespace outflank
