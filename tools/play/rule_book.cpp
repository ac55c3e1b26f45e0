#include "tools/play/rule_book.hpp"

#include <fmt/core.h>

#include "tools/play/board_view.hpp"

namespace outflank::play {
namespace {

constexpr std::string_view kAimPage = R"(The aim

Two players, {black} (X) and {white} (O), take turns to put a disc of their own
colour on an empty square. Discs never move, but they do change colour.
Whoever has more of them at the end wins.

A square is named by its column and row: a1 is at the top left, and h8 at
the bottom right.

{start}
{first} moves first.
)";

constexpr std::string_view kSetStart =
    "The game starts with two discs of each colour, crossed in the centre.";
constexpr std::string_view kEmptyStart =
    "The board starts empty. The first four discs must go on the centre squares\n"
    "d4, e4, d5 and e5, in any order, and they flip nothing.";

constexpr std::string_view kMovePage = R"(A move

Your new disc must trap at least one line of enemy discs: a straight run with
no gap, along a row, a column or a diagonal, that has the new disc at one end
and another of yours at the other. The trapped discs flip to your colour.

      a b c d e               a b c d e
    4 X O O . -      d4     4 X X X X -

One move can trap lines in several directions, and all of them flip.
{flips}
)";

constexpr std::string_view kChainPage = R"(The chain

Each disc that flips acts as if you had just placed it: any enemy line that it
now traps flips too. Those discs do the same, until nothing more changes.

      c d e                   c d e
    3 - X -                 3 - X -
    4 - O -          c5     4 - X -
    5 . O X                 5 X X X

Here c5 flips d5, and then d5 traps d4 against d3. A chain can sweep the whole
board, so a lead is never safe. A move is legal only if the new disc itself
traps a line.
)";

constexpr std::string_view kEndPage = R"(Passing, and the end

If you have no legal move you pass, and the other player moves again. If you
have one, you may not pass.

The game ends when neither player can move, which is usually when the board
is full. The player with more discs wins, and any empty squares count for the
winner.

A tip: a disc in a corner can never be flipped.
)";

}  // namespace

std::vector<std::string> rule_pages(Rules rules) {
    const RuleSet& set = rule_set(rules);
    const bool has_chain = set.flip_rule == FlipRule::Chain;
    std::vector<std::string> pages{
        fmt::format(kAimPage, fmt::arg("black", set.colour_names.black),
                    fmt::arg("white", set.colour_names.white),
                    fmt::arg("start", set.opening_squares.any() ? kEmptyStart : kSetStart),
                    fmt::arg("first", title_of(rules, set.first_player))),
        fmt::format(kMovePage,
                    fmt::arg("flips", has_chain ? "And that is only the beginning."
                                                : "A flipped disc traps nothing itself."))};
    if (has_chain) pages.emplace_back(kChainPage);
    pages.emplace_back(kEndPage);
    return pages;
}

}  // namespace outflank::play
