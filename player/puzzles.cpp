#include "player/puzzles.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/record.hpp"
#include "search/draw.hpp"

namespace outflank {
namespace {

constexpr Depth kSelfPlayDepth{4};
/// In discs, as for `draw_line`. The side that is ahead errs more, which keeps the game close.
constexpr double kEvenTolerance = 1;
constexpr double kTolerancePerDiscAhead = 0.25;

/// Down to so many empties, unless the game ends or is stopped first.
Game close_game(Session& session, Rules rules, int empties, Random& random,
                const std::stop_token& stop) {
    // What other threads have left in the table would sway the scores, and with them the lots.
    session.forget();
    Game game{Position{rules}};
    while (game.position().empties() > empties && !game.outcome() && !stop.stop_requested()) {
        const Result result = session.search({.position = game.position(),
                                              .limits = {.depth = kSelfPlayDepth},
                                              .move_count = kAllMoves},
                                             stop);
        const double lead = std::max(in_discs(result.score), 0.0);
        game.play(
            draw_line(result.lines, kEvenTolerance + kTolerancePerDiscAhead * lead, random).move);
    }
    return game;
}

}  // namespace

std::optional<Puzzle> puzzle_at(Session& session, const Position& position,
                                const std::stop_token& stop) {
    const Bitboard legal = position.legal_squares();
    if (legal.count() < 2) return std::nullopt;

    // Most positions fail one of the first two questions, which are much cheaper than the score.
    const Result any = session.search({.position = position, .window = kWinLossDraw}, stop);
    if (!any.exact || any.bounds.lower <= Discs{0}) return std::nullopt;
    const Move move = any.lines.front().move;
    const Bitboard winner = Bitboard::of(move.square());

    const Result others =
        session.search({.position = position, .window = kWinLossDraw, .excluded = winner}, stop);
    if (!others.exact || others.bounds.upper > Discs{0}) return std::nullopt;

    const Result best = session.search({.position = position, .excluded = legal & ~winner}, stop);
    if (!best.exact) return std::nullopt;
    return Puzzle{position, move, to_discs(best.score)};
}

std::optional<Puzzle> puzzle_in(Session& session, const Game& game, int empties,
                                const std::stop_token& stop) {
    const std::optional<Position> position = formats::position_with_empties(game, empties);
    return position ? puzzle_at(session, *position, stop) : std::nullopt;
}

std::optional<Puzzle> self_play_puzzle(Session& session, Rules rules, int empties, Random& random,
                                       const std::stop_token& stop) {
    if (empties < kFewestPuzzleEmpties || empties > kMostPuzzleEmpties) {
        throw Error{fmt::format("a puzzle has from {} to {} empty squares, not {}",
                                kFewestPuzzleEmpties, kMostPuzzleEmpties, empties)};
    }
    while (!stop.stop_requested()) {
        const Game game = close_game(session, rules, empties, random, stop);
        if (std::optional<Puzzle> puzzle = puzzle_in(session, game, empties, stop)) return puzzle;
    }
    return std::nullopt;
}

}  // namespace outflank
