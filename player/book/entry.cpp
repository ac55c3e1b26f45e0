#include "player/book/entry.hpp"

#include <cstdlib>

namespace outflank::book {

Entry::Entry(Board board, Score score, std::optional<Leaf> leaf, Depth depth)
    : board_{canonical(board)},
      depth_{static_cast<std::uint8_t>(std::clamp(depth.count(), 0, kSquareCount))} {
    set_score(score);
    if (!leaf) return;
    leaf_square_ = static_cast<std::uint8_t>(symmetry_onto(board, board_)(leaf->square).index());
    leaf_score_ = static_cast<std::int16_t>(leaf->score.count());
}

bool Entry::is_well_formed() const {
    const int most = to_score(kWipeOut).count();
    return (board_.mover & board_.opponent).none() && std::abs(score_) <= most &&
           std::abs(leaf_score_) <= most &&
           (leaf_square_ < kSquareCount || leaf_square_ == kNoLeaf) && depth_ <= kSquareCount;
}

}  // namespace outflank::book
