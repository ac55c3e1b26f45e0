#include "tools/report/review_page.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "player/review/review_json.hpp"

namespace outflank::report {
namespace {

constexpr std::string_view kPage =
#include "review_page.inc"
    ;

constexpr std::string_view kPlaceOfGames = "\"GAMES\"";

}  // namespace

void ReviewPage::add(const GameReview& review) {
    Json boards = Json::array({review.record.game.start().cells()});
    for (const MoveReview& move : review.moves)
        boards.push_back(move.before.after(move.move).cells());
    const Json names{{"X", review.name_of(Colour::Black)}, {"O", review.name_of(Colour::White)}};
    append_part(games_, ",",
                json_line({{"names", names},
                           {"outcome", review.outcome_text()},
                           {"mistake", kMistake.count()},
                           {"blunder", kBlunder.count()},
                           {"boards", boards},
                           {"review", json_of(review)}}));
}

std::string ReviewPage::html() const {
    std::string page{kPage};
    return page.replace(page.find(kPlaceOfGames), kPlaceOfGames.size(), '[' + games_ + ']');
}

}  // namespace outflank::report
