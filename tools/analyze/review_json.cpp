#include "tools/analyze/review_json.hpp"

#include <fmt/core.h>

#include "protocol/formats/games/json.hpp"
#include "protocol/formats/lines/transcript.hpp"

namespace outflank::analyze {
namespace {

/// To hundredths, and always with a decimal point.
std::string json_number(double discs) {
    std::string text = fmt::format("{:.2f}", discs);
    if (text.ends_with('0')) text.pop_back();
    return text;
}

std::string json_of_move(const MoveReview& move) {
    return fmt::format(
        R"({{"ply":{},"side":"{}","move":"{}","score":{},"best":"{}","best_score":{},"loss":{},)"
        R"("exact":{}{}}})",
        move.number, symbol_of(move.side()), move.move.name(), json_number(in_discs(move.score)),
        move.best.name(), json_number(in_discs(move.best_score)),
        json_number(in_discs(move.loss())), move.exact, move.from_book ? R"(,"book":true)" : "");
}

std::string json_of_player(const PlayerReview& player) {
    std::string worst;
    for (const int number : player.worst)
        worst += fmt::format("{}{}", worst.empty() ? "" : ",", number);
    return fmt::format(
        R"({{"moves":{},"best_moves":{},"total_loss":{},"mean_loss":{},"worst":[{}]}})",
        player.moves, player.best_moves, json_number(in_discs(player.total_loss)),
        json_number(player.mean_loss()), worst);
}

}  // namespace

std::string start_of_json(const GameReview& review) {
    return fmt::format(R"({{"index":{},{},"transcript":"{}",{})", review.index,
                       formats::json_heading_of(review.record),
                       formats::transcript_of(review.record.game), review.asked.json_member());
}

std::string json_of(const GameReview& review) {
    std::string plies;
    for (const MoveReview& move : review.moves) {
        plies.append(plies.empty() ? "" : ",") += json_of_move(move);
    }
    const std::optional<int> turning_point = review.turning_point();
    return fmt::format(R"({}"plies":[{}],"summary":{{"X":{},"O":{}}},"turning_point":{}}})",
                       start_of_json(review), plies, json_of_player(review.of(Colour::Black)),
                       json_of_player(review.of(Colour::White)),
                       turning_point ? std::to_string(*turning_point) : "null");
}

}  // namespace outflank::analyze
