#include "tools/analyze/review_page.hpp"

#include <fmt/core.h>

#include "protocol/formats/text.hpp"
#include "tools/analyze/review_json.hpp"

namespace outflank::analyze {
namespace {

constexpr std::string_view kPage =
#include "review_page.inc"
    ;

constexpr std::string_view kPlaceOfGames = "\"GAMES\"";

}  // namespace

void ReviewPage::add(const GameReview& review) {
    std::string boards = '"' + review.record.game.start().cells() + '"';
    for (const MoveReview& move : review.moves) {
        boards += fmt::format(",\"{}\"", move.before.after(move.move).cells());
    }
    games_ += fmt::format(
        R"({}{{"names":{{"X":{},"O":{}}},"outcome":{},"mistake":{},"blunder":{},"boards":[{}],"review":{}}})",
        games_.empty() ? "" : ",\n", formats::json_string(review.name_of(Colour::Black)),
        formats::json_string(review.name_of(Colour::White)),
        formats::json_string(review.outcome_text()), kMistake.count(), kBlunder.count(), boards,
        json_of(review));
}

std::string ReviewPage::html() const {
    std::string page{kPage};
    return page.replace(page.find(kPlaceOfGames), kPlaceOfGames.size(), '[' + games_ + ']');
}

}  // namespace outflank::analyze
