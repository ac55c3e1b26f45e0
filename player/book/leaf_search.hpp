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

    /// New positions are searched to `depth`, and old ones to their own if that is more.
    LeafSearch(Editor& book, Depth depth, Searches searches)
        : book_{book}, depth_{depth}, searches_{std::move(searches)} {}

    /// Makes sure that the book has each of these canonical boards, with a leaf. False if it was
    /// stopped; what was finished is kept.
    bool settle(std::vector<Board> boards, Leaves wanted = Leaves::Missing);

    /// Settles and counts the games' positions that have at least so many empties.
    bool add(std::span<const BookGame> games, int fewest_empties);

    /// Gives a new leaf to each position whose old one has been added, by whichever line. The
    /// searches go no deeper than the entries are.
    bool replace_spent_leaves(Searches searches);

    [[nodiscard]] std::size_t positions_added() const { return added_.size(); }

private:
    /// The moves that lead to a position of the book, or to one of those that are about to be.
    [[nodiscard]] Bitboard links_of(const Position& position, const BoardSet& planned = {}) const;
    [[nodiscard]] bool is_settled(const Position& position, Bitboard links, Leaves wanted) const;
    [[nodiscard]] Depth depth_for(Board board) const;
    void store(const Position& position, std::optional<Leaf> leaf);

    Editor& book_;
    Depth depth_;
    Searches searches_;
    std::vector<Board> added_;
};

/// Adds a game to a book's file, at this depth or the book's own if that is more, and backs up the
/// scores that depend on it. False if it was stopped; the positions that were finished are kept.
bool learn(const std::filesystem::path& path, const Game& game, Depth depth, Searches searches);

}  // namespace outflank::book
