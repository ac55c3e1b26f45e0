#include "player/review/annotated_game.hpp"

#include "formats/annotation.hpp"

namespace outflank {

formats::Record annotated_game(const GameReview& review) {
    std::vector<std::optional<formats::Judgement>> judgements(review.moves.size());
    for (const MoveReview& move : review.moves) {
        if (move.is_given) continue;
        judgements[move.number - 1] = {in_discs(move.score), move.best, in_discs(move.best_score)};
    }
    formats::Record record = review.record;
    formats::add_judgements(record, judgements);
    return record;
}

}  // namespace outflank
