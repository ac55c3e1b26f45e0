// Which positions of a batch's records are wanted.
#pragma once

#include <optional>
#include <vector>

#include "engine/board_key.hpp"
#include "formats/record.hpp"

namespace outflank {

struct EmptiesRange {
    int fewest;
    int most;

    [[nodiscard]] bool is_single() const { return fewest == most; }
};

struct Selection {
    /// Without it, a game stands for its last position.
    std::optional<EmptiesRange> empties;
    bool unique = false;
};

/// A record that ends at the position wanted.
struct Excerpt {
    formats::Record record;
    /// The move that the game went on with.
    std::optional<Move> played;
};

/// In the order of play. None if the game starts later or stops earlier.
[[nodiscard]] std::vector<Excerpt> excerpts_of(formats::Record record,
                                               std::optional<EmptiesRange> range);

class SeenPositions {
public:
    /// False if it was there already, in any orientation and with either colours.
    bool add(const Position& position) {
        return seen_[static_cast<int>(position.rules())].insert(canonical(position.board())).second;
    }

private:
    std::array<BoardSet, kRuleSets.size()> seen_;
};

}  // namespace outflank
