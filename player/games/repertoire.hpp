// How one player opens with one colour.
#pragma once

#include <map>

#include "player/games/explore.hpp"

namespace outflank::games {

/// Results are for the player, whoever makes the move.
struct RepertoireBranch {
    /// It ends with this branch's move.
    Game line{Position{}};
    ResultTally results;
    /// Whether an earlier branch reaches the same position, and has what follows.
    bool transposes = false;
    /// The commonest first.
    std::vector<RepertoireBranch> branches;
};

/// A move that he keeps playing although the book has a better one.
struct Departure {
    /// It ends before the move.
    Game line;
    Square played;
    Square best;
    Score cost;
    /// Whether the book does not list the move, which may then cost more.
    bool is_least_cost;
    ResultTally results;
    /// How often he had the position.
    std::int64_t occasions;
};

struct Repertoire {
    /// Its line has no move.
    RepertoireBranch root;
    /// Those that cost the most in all come first.
    std::vector<Departure> departures;
};

class RepertoireTally {
public:
    /// Only games from the rules' own start count, and only so many moves of each.
    RepertoireTally(Rules rules, Colour colour, int most_moves)
        : start_{rules}, colour_{colour}, most_moves_{most_moves} {}

    void add(const formats::Record& record);

    [[nodiscard]] std::int64_t games() const { return total_.games; }

    /// With the moves that were played at least so often. The book may be null.
    [[nodiscard]] Repertoire repertoire(std::int64_t fewest_games, const book::Graph* book) const;

private:
    struct Walk;

    void grow(RepertoireBranch& branch, Walk& walk) const;

    Position start_;
    Colour colour_;
    int most_moves_;
    ResultTally total_;
    /// By the colour to move, the canonical board, and the index of the `alike_square`.
    std::array<BoardMap<std::map<int, ResultTally>>, 2> moves_;
};

}  // namespace outflank::games
