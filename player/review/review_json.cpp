#include "player/review/review_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/games/json.hpp"
#include "formats/lines/transcript.hpp"
#include "player/opening_names.hpp"

namespace outflank {
namespace {

Json json_of_player(const PlayerReview& player) {
    return {{"moves", player.moves},
            {"best_moves", player.best_moves},
            {"total_loss", rounded(in_discs(player.total_loss), 2)},
            {"mean_loss", rounded(player.mean_loss(), 2)},
            {"worst", player.worst}};
}

}  // namespace

Json json_of(const MoveReview& move) {
    Json ply{{"ply", move.number},
             {"side", move.side()},
             {"move", move.move},
             {"score", rounded(in_discs(move.score), 2)},
             {"best", move.best},
             {"best_score", rounded(in_discs(move.best_score), 2)},
             {"loss", rounded(in_discs(move.loss()), 2)},
             {"exact", move.exact}};
    if (move.from_book) ply["book"] = true;
    if (move.is_given) ply["given"] = true;
    return ply;
}

Json json_heading_of(const GameReview& review) {
    Json heading{{"index", review.index}};
    heading.update(formats::json_heading_of(review.record));
    heading["transcript"] = formats::transcript_of(review.record.game);
    if (!review.asked.empty()) heading["asked"] = review.asked;
    return heading;
}

Json json_of(const GameReview& review) {
    Json object = json_heading_of(review);
    const std::string_view opening = opening_name_of(review.record.game);
    object["opening"] = opening.empty() ? Json() : Json(opening);
    Json& plies = object["plies"] = Json::array();
    for (const MoveReview& move : review.moves) plies.push_back(json_of(move));
    object["summary"] = {{"X", json_of_player(review.of(Colour::Black))},
                         {"O", json_of_player(review.of(Colour::White))}};
    const std::optional<int> turning_point = review.turning_point();
    object["turning_point"] = turning_point ? Json(*turning_point) : Json();
    return object;
}

}  // namespace outflank
