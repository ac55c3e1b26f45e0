#include "protocol/edax/display.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "protocol/words.hpp"

namespace outflank::protocol::edax {
namespace {

constexpr ByColour<std::string_view> kPlayerNames{"Black", "White"};
constexpr ByColour<char> kDiscSymbols{'*', 'O'};
constexpr ByColour<std::string_view> kWideDiscs{"##", "()"};

std::string heading(std::string_view player) {
    return fmt::format("  A B C D E F G H{:^29}A  B  C  D  E  F  G  H\n", upper_case(player));
}

std::string counts_of(const Position& position, Colour colour) {
    const Position turn = position.side() == colour ? position : position.after(Move::pass());
    return fmt::format("   {:2} discs  {:2} moves", position.discs(colour).count(),
                       turn.legal_squares().count());
}

/// What stands between the two halves, for each row.
std::array<std::string, kBoardSide> remarks(const Game& game, const ByColour<Seconds>& time_spent) {
    const Position& position = game.position();
    std::string stage =
        fmt::format("  ply {:2} ({:2} empties)", game.moves().size() + 1, position.empties());
    std::string turn = fmt::format("    {}'s turn ({})", kPlayerNames[position.side()],
                                   kDiscSymbols[position.side()]);
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const std::optional<Colour> winner = outcome->winner();
        stage = "       Game over";
        turn = winner ? fmt::format("       {} won", kPlayerNames[*winner]) : "          draw";
    }
    const auto time = [&](Colour colour) {
        return fmt::format("{:>17}", time_text(time_spent[colour]));
    };
    return {time(Colour::Black),
            counts_of(position, Colour::Black),
            "",
            stage,
            turn,
            "",
            counts_of(position, Colour::White),
            time(Colour::White)};
}

/// Two characters for each square: its disc at the start, or the number of the move played there.
std::array<std::string, kSquareCount> move_order(const Game& game) {
    std::array<std::string, kSquareCount> cells;
    for (const Square square : kAllSquares) {
        const std::optional<Colour> disc = game.start().disc_at(square);
        cells[square.index()] = disc ? kWideDiscs[*disc] : "  ";
    }
    int number = 0;
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass()) cells[step.move.square().index()] = fmt::format("{:2}", ++number);
    }
    return cells;
}

std::string table_row(const Result& result, Score score, const std::string& pv) {
    const std::string depth =
        result.confidence == Confidence::Certain
            ? fmt::format("{:5} ", result.depth.count())
            : fmt::format("{:2}@{}%", result.depth.count(), level_of(result.confidence).percent);
    const bool took_time = result.elapsed >= std::chrono::milliseconds{1};
    const std::string speed =
        took_time
            ? fmt::format("{:.0f}", static_cast<double>(result.nodes) / result.elapsed.count())
            : "";
    return fmt::format("{}  {:+03} {:>15} {:13} {:>10} {}\n", depth, std::lround(in_discs(score)),
                       time_text(result.elapsed), result.nodes, speed, pv);
}

std::string book_row(Score score, const std::string& pv) {
    return fmt::format("book    {:+}{:42}{}\n", std::lround(in_discs(score)), "", pv);
}

}  // namespace

std::string board_text(const Game& game, const ByColour<Seconds>& time_spent) {
    const Bitboard legal = game.position().legal_squares();
    const auto middle = remarks(game, time_spent);
    const auto order = move_order(game);
    std::string text = heading(kPlayerNames.black);
    for (int row = 0; row < kBoardSide; ++row) {
        std::string left;
        std::string right;
        for (int column = 0; column < kBoardSide; ++column) {
            const Square square = Square::at(column, row);
            const std::optional<Colour> disc = game.position().disc_at(square);
            const char vacancy = legal.contains(square) ? '.' : '-';
            left += {disc ? kDiscSymbols[*disc] : vacancy, ' '};
            right += order[square.index()] + '|';
        }
        text += fmt::format("{0} {1}{0}{2:24}{0} |{3} {0}\n", row + 1, left, middle[row], right);
    }
    return text + heading(kPlayerNames.white);
}

std::string table_rows(const Result& result, Colour side) {
    if (result.lines.empty()) return table_row(result, result.score, "");
    std::string rows;
    for (const Line& line : result.lines) {
        const std::string pv = alternating_case(line.pv, side == Colour::White, " ");
        rows += line.book ? book_row(line.score, pv) : table_row(result, line.score, pv);
    }
    return rows;
}

std::string time_text(Seconds time) {
    const auto milliseconds = static_cast<std::int64_t>(time.count() * 1000);
    const std::int64_t minutes = milliseconds / 60'000;
    const std::string front = minutes < 60 ? fmt::format("{:2}", minutes)
                                           : fmt::format("{:2}:{:02}", minutes / 60, minutes % 60);
    return fmt::format("{}:{:02}.{:03}", front, milliseconds / 1000 % 60, milliseconds % 1000);
}

}  // namespace outflank::protocol::edax
