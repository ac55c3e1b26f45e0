#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "engine/game.hpp"
#include "player/book/editor.hpp"
#include "search/result.hpp"

namespace outflank::book {

inline constexpr Depth kUsualDepth{22};
/// From here on a search soon reaches the end of the game.
inline constexpr int kUsualFewestEmpties = 24;

/// Runs the requests in any way that it likes, and hands over their results one at a time. After a
/// stop some may be missing or cut short.
using Searches = std::function<void(std::span<const Request>,
                                    const std::function<void(std::size_t index, Result)>&)>;

/// Puts positions into a book and finds their leaves. Scores are left to be backed up.
class LeafSearch {
public:
    enum class Leaves : bool { Missing, AlsoShallow };

    LeafSearch(Editor& book, Depth depth, Searches searches)
        : book_{book}, depth_{depth}, searches_{std::move(searches)} {}

    /// Makes sure that the book has each of these canonical boards, with a leaf. False if it was
    /// stopped; what was finished is kept.
    bool settle(std::vector<Board> boards, Leaves wanted = Leaves::Missing);

    /// Settles the games' positions that have at least so many empties.
    bool add(std::span<const Game> games, int fewest_empties);
    /// Enters the games added so far in their positions' counts. Work that is cut short leaves this
    /// out, so that doing it again counts no game twice.
    void count_games();

private:
    /// The moves that lead to a position of the book, or to one of those that are about to be.
    [[nodiscard]] Bitboard links_of(const Position& position, const BoardSet& planned = {}) const;
    [[nodiscard]] bool is_settled(const Position& position, Bitboard links, Leaves wanted) const;
    [[nodiscard]] bool is_finished(const Result& result, const Position& position) const;
    void store(const Position& position, std::optional<Leaf> leaf);

    Editor& book_;
    Depth depth_;
    Searches searches_;
    BoardMap<int> uncounted_games_;
};

/// Adds a game to a book's file, and backs up the scores that depend on it. False if it was
/// stopped; the positions that were finished are kept.
bool learn(const std::filesystem::path& path, const Game& game, Depth depth, Searches searches);

/// The keys of the positions that a game went through, as long as they had so many empties.
[[nodiscard]] std::vector<Board> boards_of(const Game& game, int fewest_empties);

}  // namespace outflank::book
