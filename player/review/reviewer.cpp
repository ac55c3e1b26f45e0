#include "player/review/reviewer.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "engine/symmetry.hpp"
#include "player/book/prospects.hpp"
#include "player/settings.hpp"

namespace outflank {
namespace {

// A few seconds a game. Chains make the same depth far dearer.
constexpr Depth kReviewDepth{14};
constexpr Depth kChainReviewDepth{10};
constexpr int kXotMoves = 8;

/// A budget below these is less than the default spends on a move of the midgame.
constexpr Seconds kReviewMoveTime{0.005};
constexpr std::uint64_t kReviewNodes = 10'000;

/// To a quarter of a disc. Finer differences are noise, and quarters print and add up exactly.
Score to_quarter(Score score) {
    constexpr int kQuarter = kUnitsPerDisc / 4;
    return Score{static_cast<int>(std::lround(4 * in_discs(score))) * kQuarter};
}

/// `proved` is the score of the move that was played, if the rest of the game has shown it.
/// Returns whether the position's own score is proved.
bool judge(MoveReview& move, std::optional<Score> proved, Limits limits, Searcher& searcher,
           const std::stop_token& stop) {
    if (limits.depth) limits.depth = std::max(*limits.depth, Depth{1});
    const Result best = searcher.search({.position = move.before, .limits = limits}, stop);
    move.best = best.lines.front().move;
    if (canonical(move.before.after(move.best).board()) ==
        canonical(move.before.after(move.move).board())) {
        move.best = move.move;
    }
    move.best_score = move.score = to_quarter(best.score);
    move.exact = best.exact;
    if (proved) {
        move.score = *proved;
    } else if (move.best != move.move) {
        // Both moves are followed to the same horizon, or the difference would be partly noise.
        limits.depth = best.depth - Depth{1};
        if (best.depth >= Depth{move.before.empties()}) limits.confidence = best.confidence;
        const Result reply =
            searcher.search({.position = move.before.after(move.move), .limits = limits}, stop);
        move.score = -to_quarter(reply.score);
        move.exact = best.exact && reply.exact;
    }
    if (move.best == move.move || move.score >= move.best_score) {
        move.best = move.move;
        move.best_score = move.score = best.exact ? best.score : move.score;
    }
    return best.exact;
}

/// False if the book does not know the move.
bool judge_by_book(MoveReview& move, const book::Graph& book) {
    const book::Prospects prospects = book::prospects_of(book, move.before);
    const auto played =
        std::ranges::find(prospects.moves, move.move.square(), &book::Prospect::square);
    if (!prospects.names_best_move() || played == prospects.moves.end()) return false;
    move.score = to_quarter(played->score);
    move.best_score = to_quarter(prospects.moves.front().score);
    if (move.best_score > move.score) move.best = prospects.moves.front().square;
    move.from_book = true;
    return true;
}

bool asks_for_solve(const Limits& limits, const Position& position) {
    return limits.depth ? *limits.depth >= Depth{position.empties()} : !limits.has_budget();
}

}  // namespace

/// Whatever looks further ahead in the midgame also solves from further off, so that more effort
/// never proves less.
Limits ReviewTerms::limits_for(const Position& position) const {
    const int empties = position.empties();
    if (empties <= exact_empties.value_or(0)) return {};
    const bool has_chains = rule_set(position.rules()).flip_rule == FlipRule::Chain;
    const Depth usual = has_chains ? kChainReviewDepth : kReviewDepth;
    Limits limits = effort.limits_for(position);
    if (!effort.has_limit()) limits.depth = usual;
    const bool is_hurried = limits.move_time.value_or(kReviewMoveTime) < kReviewMoveTime ||
                            limits.nodes.value_or(kReviewNodes) < kReviewNodes;
    if ((exact_empties && effort.has_limit()) || is_hurried || limits.depth >= Depth{empties})
        return limits;

    // A level's own depth shrinks near the end, so it is taken at the start.
    const Depth depth = effort.limits_for(Position{position.rules()}).depth.value_or(usual);
    const Limits reach = within_midgame_depth({.confidence = limits.confidence}, depth, position);
    if (reach.depth < Depth{empties}) return limits;
    if (reach.confidence.value_or(Confidence::Certain) == Confidence::Certain) return {};
    return has_chains || limits.has_budget() ? limits : reach;
}

std::vector<MoveReview> moves_played_in(const Game& game) {
    std::vector<MoveReview> moves;
    Position position = game.start();
    for (const Move move : game.moves()) {
        if (!move.is_pass()) {
            moves.push_back({.number = static_cast<int>(moves.size()) + 1,
                             .before = position,
                             .move = move,
                             .best = move});
        }
        position = position.after(move);
    }
    return moves;
}

int given_moves_in(const formats::Record& record) {
    if (lower_case(record.tag("Variant")) == "xot") return kXotMoves;
    if (record.tag("MI").empty()) return 0;
    // A match times the moves that its engines chose.
    int given = 0;
    for (const formats::Ply& ply : formats::plies_of(record)) {
        if (ply.note.time) break;
        given += ply.move.is_pass() ? 0 : 1;
    }
    return given;
}

std::string ReviewTerms::as_options() const {
    std::string options = outflank::as_options(effort);
    if (exact_empties) append_part(options, " ", "--exact " + std::to_string(*exact_empties));
    if (given_moves) append_part(options, " ", "--skip " + std::to_string(*given_moves));
    return options;
}

std::optional<std::vector<MoveReview>> review_moves(
    const Game& game, Searcher& searcher, const book::Graph* book, const ReviewTerms& terms,
    const std::stop_token& stop, const OnProgress& on_progress, const OnMove& on_move) {
    std::vector<MoveReview> moves = moves_played_in(game);
    searcher.forget();  // so that a review does not depend on the games before it
    const MoveReview* proved_next = nullptr;
    for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
        std::optional<Score> proved;
        if (proved_next != nullptr) {
            const Score next = proved_next->best_score;
            proved = proved_next->side() == move->side() ? next : -next;
        }
        const Limits limits = terms.limits_for(move->before);
        const bool is_in_book =
            book != nullptr && !asks_for_solve(limits, move->before) && judge_by_book(*move, *book);
        const bool is_proved = !is_in_book && judge(*move, proved, limits, searcher, stop);
        if (stop.stop_requested()) return std::nullopt;
        proved_next = is_proved ? &*move : nullptr;
        if (on_move) on_move(*move);
        if (on_progress) on_progress(1 - (move->number - 1.0) / static_cast<double>(moves.size()));
    }
    for (MoveReview& move : moves) {
        move.is_given = move.number <= terms.given_moves.value_or(0);
        if (!move.is_given) continue;
        move.best = move.move;
        move.best_score = move.score;
    }
    return moves;
}

}  // namespace outflank
