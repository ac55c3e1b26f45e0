#include "tools/report/review_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "player/opening_names.hpp"

namespace outflank::report {
namespace {

/// A proved number has no decimals.
std::string discs_text(Score score, bool exact, bool is_signed) {
    const int decimals = exact ? 0 : 2;
    return is_signed ? fmt::format("{:+.{}f}", in_discs(score), decimals)
                     : fmt::format("{:.{}f}", in_discs(score), decimals);
}

std::string heading_of(const GameReview& review) {
    const formats::Record& record = review.record;
    std::string text = fmt::format("Game {}: {} (X) against {} (O)", review.index,
                                   review.name_of(Colour::Black), review.name_of(Colour::White));
    for (const std::string& fact :
         {record.event, record.date, std::string{opening_name_of(record.game)}}) {
        if (!fact.empty()) text += ", " + fact;
    }
    return printable(text) + '\n' + printable(review.outcome_text()) + '\n';
}

std::string row_of(const MoveReview& move, bool turned) {
    const bool is_mistake = move.best != move.move;
    std::string_view mark;
    if (move.loss() >= to_score(kMistake)) mark = move.loss() >= to_score(kBlunder) ? "??" : "?";
    std::string_view source = move.exact ? "exact" : "";
    if (move.from_book) source = "book";
    if (move.is_given) source = "given";
    std::string row =
        fmt::format("{:3}  {}     {:<4}  {:>6}  {:<4} {:>6}  {:>5}  {:<5}  {}", move.number,
                    symbol_of(move.side()), move.move.name().append(mark),
                    discs_text(move.score, move.exact, true), is_mistake ? move.best.name() : "",
                    is_mistake ? discs_text(move.best_score, move.exact, true) : "",
                    is_mistake ? discs_text(move.loss(), move.exact, false) : "", source,
                    turned ? "<- the result turned" : "");
    row.erase(row.find_last_not_of(' ') + 1);
    return row + '\n';
}

std::string verdict_on(const GameReview& review, Colour colour) {
    const PlayerReview player = review.of(colour);
    std::string text = fmt::format(
        "{} {}: lost {:.2f} discs in all, {:.2f} a move; best move in {} of {}\n",
        symbol_of(colour), printable(review.name_of(colour)), in_discs(player.total_loss),
        player.mean_loss(), player.best_moves, player.moves);
    for (const int number : player.worst) {
        const MoveReview& move = review.move(number);
        text += fmt::format("    move {}, {}, lost {} ({} was better)\n", number, move.move.name(),
                            discs_text(move.loss(), move.exact, false), move.best.name());
    }
    return text;
}

std::string turning_point_text(const GameReview& review) {
    const std::optional<int> number = review.turning_point();
    if (!number) return "No move turned the result.\n";
    const MoveReview& move = review.move(*number);
    return fmt::format("The result turned at move {}{}: {} played {} ({}) instead of {} ({}).\n",
                       *number, move.exact ? "" : ", by estimate",
                       printable(review.name_of(move.side())), move.move.name(),
                       discs_text(move.score, move.exact, true), move.best.name(),
                       discs_text(move.best_score, move.exact, true));
}

/// A game that was resigned or lost on time may have stood the other way.
std::string standing_text(const GameReview& review) {
    if (review.moves.empty() || review.record.game.position().is_over()) return {};
    const MoveReview& last = review.moves.back();
    const Colour leader = last.score >= Score{0} ? last.side() : opposite(last.side());
    return fmt::format("When the game stopped, {} stood at {}.\n",
                       printable(review.name_of(leader)),
                       discs_text(std::max(last.score, -last.score), last.exact, true));
}

}  // namespace

std::string table_of(const GameReview& review) {
    std::string text = heading_of(review) + "\n  #  Side  Move   Score  Best  Score   Loss\n";
    const std::optional<int> turning_point = review.turning_point();
    for (const MoveReview& move : review.moves) text += row_of(move, move.number == turning_point);
    return text + '\n' + verdict_on(review, Colour::Black) + verdict_on(review, Colour::White) +
           turning_point_text(review) + standing_text(review);
}

void PlayerSummary::add(const GameReview& review) {
    ++games_;
    const std::optional<formats::GameResult> result = review.record.final_result();
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const PlayerReview player = review.of(colour);
        if (player.moves == 0) continue;
        Totals& totals = players_[review.name_of(colour)];
        ++totals.games;
        if (result && !result->winner) ++totals.draws;
        if (result && result->winner) ++(result->winner == colour ? totals.wins : totals.losses);
        totals.moves += player.moves;
        totals.best_moves += player.best_moves;
        totals.discs_lost += in_discs(player.total_loss);
    }
}

std::string PlayerSummary::table() const {
    std::vector<std::pair<std::string, Totals>> rows{players_.begin(), players_.end()};
    std::ranges::stable_sort(rows, {}, [](const auto& row) { return row.second.mean_loss(); });
    std::string text = fmt::format("Summary of {} game{}\n\n", games_, games_ == 1 ? "" : "s");
    text += "Games    Won  Drawn   Lost  Best moves  Loss a move  Loss a game  Player\n";
    for (const auto& [name, totals] : rows) {
        text += fmt::format("{:5}  {:5}  {:5}  {:5}  {:9}%  {:11.2f}  {:11.1f}  {}\n", totals.games,
                            totals.wins, totals.draws, totals.losses,
                            100 * totals.best_moves / totals.moves, totals.mean_loss(),
                            totals.discs_lost / static_cast<double>(totals.games), printable(name));
    }
    return text;
}

}  // namespace outflank::report
