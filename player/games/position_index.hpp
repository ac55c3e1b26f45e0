// Which games went through a position. The games are indexed in segments of consecutive numbers,
// and each segment is sorted in memory and written once. So adding takes time in proportion to the
// games and no more memory for more, and a query reads a few packed rows of each segment.
#pragma once

#include "engine/position.hpp"
#include "player/games/game_base.hpp"

namespace outflank::games {

/// How a game ended, for Black.
struct PackedOutcome {
    static constexpr int kUnknown = INT8_MIN;

    /// 1, 0 or -1.
    std::int8_t winner;
    std::int8_t margin;
    /// Under perfect play from the game's position with so many empties.
    std::int8_t perfect_margin;
    std::int8_t perfect_empties;
};

/// 0 stands for what is not known.
struct Parties {
    std::uint32_t black;
    std::uint32_t white;
    std::uint32_t event;
    std::uint32_t year;
};

using PartiesFilter = std::function<bool(const Parties&)>;

/// One game's passage through a position.
struct Visit {
    GameNumber game;
    Colour mover;
    /// As `alike_square` gives it; nothing if the game went no further.
    std::optional<Square> played;
    PackedOutcome outcome;
};

/// The same for all moves that symmetry makes alike, in whichever orientation they are played.
[[nodiscard]] Square alike_square(Board board, Square square);

/// Indexes the games that are not indexed yet, within the caller's transaction. Unless `is_last`,
/// it leaves those that do not fill a segment.
void index_new_games(const GameBase& base, bool is_last);

/// In the order of the games. The position's mover must not be forced to pass. The filter may be
/// empty.
void for_each_visit(const GameBase& base, const Position& position, const PartiesFilter& filter,
                    const std::function<void(const Visit&)>& receive);

/// The same for the games under any rules, wherever they went.
void for_each_game(const GameBase& base, const PartiesFilter& filter,
                   const std::function<void(GameNumber)>& receive);

}  // namespace outflank::games
