#include "protocol/edax/display.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include "base/version.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::edax {
namespace {

constexpr ByColour<std::string_view> kPlayerNames{"Black", "White"};
constexpr ByColour<char> kDiscSymbols{'*', 'O'};
constexpr ByColour<std::string_view> kWideDiscs{"##", "()"};

std::string heading(std::string_view player) {
    return fmt::format("  A B C D E F G H{:^29}A  B  C  D  E  F  G  H\n", upper_case(player));
}

int move_count_of(const Position& position, Colour colour) {
    const Position turn = position.side() == colour ? position : position.after(Move::pass());
    return turn.legal_squares().count();
}

std::string counts_of(const Position& position, Colour colour) {
    return fmt::format("   {:2} discs  {:2} moves", position.discs(colour).count(),
                       move_count_of(position, colour));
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

/// The left half of a board's row.
std::string cells_in_row(const Position& position, int row) {
    std::string cells;
    for (int column = 0; column < kBoardSide; ++column) {
        const Square square = Square::at(column, row);
        const std::optional<Colour> disc = position.disc_at(square);
        const char vacancy = position.legal_squares().contains(square) ? '.' : '-';
        cells += {disc ? kDiscSymbols[*disc] : vacancy, ' '};
    }
    return cells;
}

/// A search to the end stops at the window, and beyond it has found only a bound.
char bound_mark(const Line& line, const Result& result, const Request& request) {
    const Bounds window = request.window;
    if (line.bounds.is_exact() || result.depth < Depth{request.position.empties()}) return ' ';
    if (window.lower > -kWipeOut && line.score <= to_score(window.lower)) return '<';
    return window.upper < kWipeOut && line.score >= to_score(window.upper) ? '>' : ' ';
}

std::string table_row(const Result& result, char mark, Score score, const std::string& pv) {
    const std::string depth =
        result.confidence == Confidence::Certain
            ? fmt::format("{:5} ", result.depth.count())
            : fmt::format("{:2}@{}%", result.depth.count(), level_of(result.confidence).percent);
    const bool took_time = result.elapsed >= std::chrono::milliseconds{1};
    const std::string speed =
        took_time
            ? fmt::format("{:.0f}", static_cast<double>(result.nodes) / result.elapsed.count())
            : "";
    return fmt::format("{} {}{:+03} {:>15} {:13} {:>10} {}\n", depth, mark,
                       std::lround(in_discs(score)), time_text(result.elapsed), result.nodes, speed,
                       pv);
}

std::string book_row(Score score, const std::string& pv) {
    return fmt::format("book    {:+}{:42}{}\n", std::lround(in_discs(score)), "", pv);
}

}  // namespace

void print_banner() {
    std::fputs(fmt::format("outflank version {}\n\n", version()).c_str(), stderr);
}

std::string announced(Move move) {
    return upper_case(two_letters(move, kPassName));
}

std::string board_text(const Game& game, const ByColour<Seconds>& time_spent) {
    const auto middle = remarks(game, time_spent);
    const auto order = move_order(game);
    std::string text = heading(kPlayerNames.black);
    for (int row = 0; row < kBoardSide; ++row) {
        std::string right;
        for (int column = 0; column < kBoardSide; ++column) {
            right += order[Square::at(column, row).index()] + '|';
        }
        text += fmt::format("{0} {1}{0}{2:24}{0} |{3} {0}\n", row + 1,
                            cells_in_row(game.position(), row), middle[row], right);
    }
    return text + heading(kPlayerNames.white);
}

std::string problem_text(const Position& position) {
    const auto counts = [&](Colour colour) {
        return fmt::format(" {}: discs = {:2}    moves = {:2}", kDiscSymbols[colour],
                           position.discs(colour).count(), move_count_of(position, colour));
    };
    const int ply = Position{}.empties() - position.empties() + 1;
    const std::array<std::string, kBoardSide> beside{
        "",
        fmt::format(" {} to move", kDiscSymbols[position.side()]),
        "",
        counts(position.side()),
        counts(opposite(position.side())),
        fmt::format("  empties = {:2}      ply = {:2}", position.empties(), ply)};
    std::string rows;
    for (int row = 0; row < kBoardSide; ++row) {
        rows += fmt::format("{0} {1}{0}{2}\n", row + 1, cells_in_row(position, row), beside[row]);
    }
    return fmt::format("{0}{1}{0}", "  A B C D E F G H\n", rows);
}

std::string table_rows(const Result& result, const Request& request) {
    if (result.lines.empty()) {
        const Result finished{.depth = Depth{request.position.empties()}, .nodes = result.nodes};
        return table_row(finished, ' ', result.score, "");
    }
    const bool white_moves = request.position.side() == Colour::White;
    std::string rows;
    for (const Line& line : result.lines) {
        const std::string pv = alternating_case(line.pv, white_moves, " ", kPassName);
        rows += line.book ? book_row(line.score, pv)
                          : table_row(result, bound_mark(line, result, request), line.score, pv);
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
