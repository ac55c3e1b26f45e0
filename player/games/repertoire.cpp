#include "player/games/repertoire.hpp"

#include <algorithm>

#include "player/book/prospects.hpp"

namespace outflank::games {
namespace {

/// A book's values differ by less than this for no reason.
constexpr Score kLeastDeparture = to_score(Discs{1});

/// Nothing if the book cannot tell, or the move is as good as any.
std::optional<Departure> departure_in(const book::Graph& book, const Game& line,
                                      const Position& turn, Square played) {
    const book::Prospects prospects = book::prospects_of(book, turn);
    if (!prospects.names_best_move()) return std::nullopt;
    const auto own = std::ranges::find(
        prospects.moves, alike_square(turn.board(), played),
        [&](const book::Prospect& move) { return alike_square(turn.board(), move.square); });
    // The leaf is at least as good as any that it does not list.
    const auto leaf = std::ranges::find(prospects.moves, false, &book::Prospect::is_link);
    const auto known = own != prospects.moves.end() ? own : leaf;
    if (known == prospects.moves.end()) return std::nullopt;
    const book::Prospect& best = prospects.moves.front();
    if (best.score - known->score < kLeastDeparture) return std::nullopt;
    return Departure{.line = line,
                     .played = played,
                     .best = best.square,
                     .cost = best.score - known->score,
                     .is_least_cost = known != own};
}

}  // namespace

struct RepertoireTally::Walk {
    std::int64_t fewest_games;
    const book::Graph* book;
    std::array<BoardSet, 2> reached;
    std::vector<Departure> departures;
};

void RepertoireTally::add(const formats::Record& record) {
    if (record.game.start() != start_) return;
    int winner = PackedOutcome::kUnknown;
    int margin = PackedOutcome::kUnknown;
    if (const std::optional<formats::GameResult> result = record.final_result()) {
        winner = result->black_sign();
        if (result->black_margin) margin = result->black_margin->count();
    }
    total_.add(colour_, winner, margin);
    for (const Game::Step& step : record.game.history()) {
        if (start_.empties() - step.before.empties() >= most_moves_) break;
        if (step.move.is_pass()) continue;
        const Board board = step.colour == step.before.side() ? step.before.board()
                                                              : step.before.board().after_pass();
        moves_[static_cast<int>(step.colour)][canonical(board)]
              [alike_square(board, step.move.square()).index()]
                  .add(colour_, winner, margin);
    }
}

Repertoire RepertoireTally::repertoire(std::int64_t fewest_games, const book::Graph* book) const {
    Walk walk{fewest_games, book};
    RepertoireBranch root{Game{start_}, total_};
    grow(root, walk);
    std::ranges::stable_sort(walk.departures, std::greater{}, [](const Departure& one) {
        return one.results.games * one.cost.count();
    });
    return {std::move(root), std::move(walk.departures)};
}

void RepertoireTally::grow(RepertoireBranch& branch, Walk& walk) const {
    const Position& position = branch.line.position();
    const Position turn = position.must_pass() ? position.after(Move::pass()) : position;
    const auto side = static_cast<int>(turn.side());
    const auto played = moves_[side].find(canonical(turn.board()));
    if (played == moves_[side].end()) return;
    branch.transposes = !walk.reached[side].insert(played->first).second;
    if (branch.transposes) return;

    std::int64_t occasions = 0;
    for (const auto& [alike, results] : played->second) occasions += results.games;
    for (const auto& [alike, results] : played->second) {
        if (results.games < walk.fewest_games) continue;
        const Square square = square_shown_for(turn, Square{alike}).value();
        branch.branches.emplace_back(RepertoireBranch{branch.line, results}).line.play(square);
        if (turn.side() != colour_ || walk.book == nullptr) continue;
        if (std::optional<Departure> departure =
                departure_in(*walk.book, branch.line, turn, square)) {
            departure->results = results;
            departure->occasions = occasions;
            walk.departures.push_back(*std::move(departure));
        }
    }
    std::ranges::stable_sort(branch.branches, std::greater{},
                             [](const RepertoireBranch& one) { return one.results.games; });
    for (RepertoireBranch& next : branch.branches) grow(next, walk);
}

}  // namespace outflank::games
