#include "player/games/explore.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "player/book/prospects.hpp"

namespace outflank::games {

void ResultTally::add(Colour side, int winner, int black_margin) {
    const int sign = side == Colour::Black ? 1 : -1;
    ++games;
    // Results come in no order, so branches on them would be mispredicted.
    wins += static_cast<int>(winner == sign);
    draws += static_cast<int>(winner == 0);
    losses += static_cast<int>(winner == -sign);
    if (black_margin == PackedOutcome::kUnknown) return;
    ++margins;
    margin_sum += std::int64_t{sign} * black_margin;
}

std::optional<double> ResultTally::mean_margin() const {
    if (margins == 0) return std::nullopt;
    return static_cast<double>(margin_sum) / static_cast<double>(margins);
}

std::optional<double> ResultTally::percent() const {
    const std::int64_t decided = wins + draws + losses;
    if (decided == 0) return std::nullopt;
    return 50.0 * static_cast<double>(2 * wins + draws) / static_cast<double>(decided);
}

void to_json(Json& json, const ResultTally& tally) {
    const std::optional<double> margin = tally.mean_margin();
    json = {{"games", tally.games},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"mean_margin", margin ? Json(rounded(*margin, 2)) : Json()}};
}

std::optional<Square> square_shown_for(const Position& position, Square alike) {
    std::optional<Square> shown;
    for (const Square square : position.legal_squares()) {
        if (alike_square(position.board(), square) == alike &&
            (!shown || square.column() > shown->column()))
            shown = square;
    }
    return shown;
}

Exploration explore(const GameBase& base, Position position, const PartiesFilter& filter,
                    const book::Graph* book) {
    if (position.must_pass()) position = position.after(Move::pass());
    Exploration found{position};
    std::array<ResultTally, kSquareCount> results;
    std::array<ResultTally, kSquareCount> theoretical;
    for_each_visit(base, position, filter, [&, empties = position.empties()](const Visit& visit) {
        ++found.games;
        if (!visit.played) return;
        const auto [winner, margin, perfect_margin, perfect_empties] = visit.outcome;
        results[visit.played->index()].add(visit.mover, winner, margin);
        if (perfect_margin == PackedOutcome::kUnknown ||
            perfect_empties == PackedOutcome::kUnknown || perfect_empties >= empties)
            return;
        theoretical[visit.played->index()].add(visit.mover, std::clamp<int>(perfect_margin, -1, 1),
                                               perfect_margin);
    });

    const std::vector<book::Prospect> valued =
        book != nullptr ? book::prospects_of(*book, position).moves : std::vector<book::Prospect>{};
    for (const Square alike : kAllSquares) {
        const std::optional<Square> square =
            results[alike.index()].games > 0 ? square_shown_for(position, alike) : std::nullopt;
        if (!square) continue;
        PlayedMove& move = found.moves.emplace_back(
            PlayedMove{*square, results[alike.index()], theoretical[alike.index()]});
        for (const book::Prospect& prospect : valued) {
            if (alike_square(position.board(), prospect.square) == alike)
                move.book_score = prospect.score;
        }
    }
    std::ranges::stable_sort(found.moves, std::greater{},
                             [](const PlayedMove& move) { return move.results.games; });
    return found;
}

}  // namespace outflank::games
