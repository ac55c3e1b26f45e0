#include "tools/report/review_page.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "protocol/board/game_view.hpp"
#include "protocol/board/position_view.hpp"
#include "protocol/board/review_view.hpp"
#include "tools/page/assets.hpp"

namespace outflank::report {
namespace {

/// Enough to show the idea. Each step adds a board to the file.
constexpr std::size_t kStepsOfBetterLine = 8;

Json better_line(const MoveReview& move, std::span<const Line> choices) {
    Json steps = Json::array();
    const auto better = std::ranges::find(choices, move.best, &Line::move);
    if (move.best == move.move || better == choices.end()) return steps;
    Position position = move.before;
    for (const Move next : better->pv) {
        if (!next.is_pass() && steps.size() < kStepsOfBetterLine)
            steps.push_back(board::step_view(position, next));
        position = position.after(next);
    }
    return steps;
}

}  // namespace

void ReviewPage::add(const GameReview& review, std::span<const std::vector<Line>> choices) {
    Json game{{"index", review.index},
              {"game", board::view_of(review.record)},
              {"review", board::view_of(review)}};
    for (const MoveReview& move : review.moves) {
        const std::vector<Line>& lines = choices[move.number - 1];
        Json values = Json::array();
        for (Line line : lines) {
            line.pv.clear();
            values.push_back(board::view_of(line));
        }
        game["choices"].push_back({{"values", values}, {"better", better_line(move, lines)}});
    }
    append_part(games_, ",", json_line(game));
}

std::string ReviewPage::html() const {
    const std::string_view frame = page::report_html();
    const std::string games = '[' + games_ + ']';
    std::string html;
    std::size_t done = 0;
    for (const auto& [place, text] : {std::pair{std::string_view{"STYLE"}, page::report_style()},
                                      {"GAMES", games},
                                      {"SCRIPT", page::report_script()}}) {
        const std::size_t found = frame.find(place, done);
        html.append(frame.substr(done, found - done)) += text;
        done = found + place.size();
    }
    return html.append(frame.substr(done));
}

}  // namespace outflank::report
