#include "protocol/board/review_view.hpp"

#include <nlohmann/json.hpp>

#include "player/review/review_json.hpp"

namespace outflank::board {

Json view_of(const MoveReview& move) {
    Json view = json_of(move);
    view["mark"] = "";
    if (move.loss() >= to_score(kMistake)) view["mark"] = "?";
    if (move.loss() >= to_score(kBlunder)) view["mark"] = "??";
    return view;
}

Json view_of(const GameReview& review) {
    const Json whole = json_of(review);
    Json view{{"plies", Json::array()},
              {"summary", whole["summary"]},
              {"turning_point", whole["turning_point"]},
              {"outcome", review.outcome_text()}};
    for (const MoveReview& move : review.moves) view["plies"].push_back(view_of(move));
    return view;
}

}  // namespace outflank::board
