#include "player/review/review.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace outflank {
namespace {

/// 1 if Black is ahead, -1 if White is, and 0 for a draw.
int leader_at(Score black_score) {
    return std::clamp(black_score.count(), -1, 1);
}

/// Estimates differ by less than this for no reason.
bool is_mistake(const MoveReview& move) {
    return move.loss() >= to_score(Discs{1});
}

}  // namespace

PlayerReview GameReview::of(Colour colour) const {
    constexpr std::size_t kWorstMoves = 3;
    PlayerReview player;
    for (const MoveReview& reviewed : moves) {
        if (reviewed.side() != colour || reviewed.is_given) continue;
        ++player.moves;
        player.total_loss += reviewed.loss();
        if (reviewed.loss() == Score{0}) ++player.best_moves;
        if (is_mistake(reviewed)) player.worst.push_back(reviewed.number);
    }
    std::ranges::stable_sort(
        player.worst, [this](int one, int other) { return move(one).loss() > move(other).loss(); });
    player.worst.resize(std::min(player.worst.size(), kWorstMoves));
    return player;
}

std::optional<int> GameReview::turning_point() const {
    if (moves.empty()) return std::nullopt;
    const int outcome = leader_at(moves.back().black_score());
    // Estimates can drift across zero between two moves, with no one move to blame. Then the last
    // mistake before that, by the side that it went against, takes the blame.
    std::optional<Colour> loser;
    for (int number = moves.back().number; number > 0; --number) {
        const MoveReview& reviewed = move(number);
        const Score best = reviewed.best_score;
        const int could_be = leader_at(reviewed.side() == Colour::Black ? best : -best);
        if (!loser && could_be != outcome)
            loser = could_be > outcome ? Colour::Black : Colour::White;
        if (loser == reviewed.side() && is_mistake(reviewed)) return number;
    }
    return std::nullopt;
}

std::string GameReview::outcome_text() const {
    const std::optional<formats::GameResult> result = record.final_result();
    std::string text = result ? "Drawn" : "Unfinished";
    if (result && result->winner) text = name_of(*result->winner) + " won";
    if (result && result->winner && result->black_margin)
        text += fmt::format(" by {}", std::abs(result->black_margin->count()));
    const std::string_view termination = record.tag(formats::tags::kTermination);
    if (!termination.empty() && lower_case(termination) != "normal")
        text.append(", ") += termination;
    const std::optional<formats::GameResult> on_board = formats::result_on_board(record.game);
    if (result && on_board && on_board->winner != result->winner)
        text += ", as recorded, but not by the discs";
    const Position& end = record.game.position();
    return fmt::format("{} ({}-{} on the board)", text, end.discs(Colour::Black).count(),
                       end.discs(Colour::White).count());
}

std::string GameReview::name_of(Colour colour) const {
    const std::string& name = record.players[colour];
    return name.empty() ? formats::title_of(record.game.start().rules(), colour) : name;
}

}  // namespace outflank
