#include "tools/play/board_view.hpp"

#include <array>
#include <cstdlib>

#include <fmt/core.h>

#include "base/host/raw_terminal.hpp"
#include "protocol/words.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::play {
namespace {

constexpr ByColour<std::string_view> kPlainDiscs{"X", "O"};

/// Colours from the terminal's table of 256.
struct Palette {
    std::array<int, 2> felt;
    int last_move;
    int marks;
    ByColour<int> discs;
};

/// Blue and red discs need a paler board than black and white ones.
Palette palette_of(Rules rules) {
    if (rule_set(rules).colour_names.black == "blue") {
        return {.felt = {151, 194}, .last_move = 220, .marks = 238, .discs = {20, 160}};
    }
    return {.felt = {28, 34}, .last_move = 130, .marks = 226, .discs = {16, 231}};
}

struct Cell {
    std::optional<Colour> disc;
    bool is_legal = false;
    bool is_last_move = false;
    bool was_flipped = false;
    bool is_light = false;
};

/// Three columns wide.
std::string draw_cell(const Cell& cell, Rules rules, Look look) {
    std::string_view frame = "  ";
    if (cell.was_flipped) frame = "()";
    if (cell.is_last_move) frame = "[]";
    std::string_view face = look.coloured ? " " : "-";
    if (cell.is_legal) face = look.round_discs ? "·" : ".";
    if (cell.disc) face = look.round_discs ? "●" : kPlainDiscs[*cell.disc];
    if (!look.coloured) return fmt::format("{}{}{}", frame[0], face, frame[1]);

    const Palette palette = palette_of(rules);
    const int ground = cell.is_last_move ? palette.last_move : palette.felt[cell.is_light ? 1 : 0];
    const int ink = cell.disc ? palette.discs[*cell.disc] : palette.marks;
    return fmt::format("\x1b[1;48;5;{0};38;5;{1}m{2}\x1b[38;5;{3}m{4}\x1b[38;5;{1}m{5}\x1b[0m",
                       ground, palette.marks, frame[0], ink, face, frame[1]);
}

/// What stands to the right of each row: the counts, and a key to the marks on the board.
std::array<std::string, kBoardSide> margin_notes(const Position& position, const Game::Step* last,
                                                 const TimesLeft& times, Look look) {
    const Rules rules = position.rules();
    const auto note = [&](const Cell& sample, std::string_view text) {
        return fmt::format("   {} {}", draw_cell(sample, rules, look), text);
    };
    const auto count = [&](Colour colour) {
        const bool moves = position.side() == colour && position.legal_squares().any();
        const std::optional<Seconds>& time = times[colour];
        return note(
            {.disc = colour},
            fmt::format("{:5} {:2}{}{}", title_of(rules, colour), position.discs(colour).count(),
                        time ? fmt::format("  {:>5}", clock_face(*time)) : "",
                        moves ? "  to move" : ""));
    };
    std::array<std::string, kBoardSide> notes{"", count(Colour::Black), count(Colour::White)};
    if (position.legal_squares().any()) notes[4] = note({.is_legal = true}, "legal move");
    if (last == nullptr) return notes;
    notes[5] = note({.disc = last->colour, .is_last_move = true}, "last move");
    if (last->flipped.any())
        notes[6] = note({.disc = last->colour, .was_flipped = true}, "flipped");
    return notes;
}

const Game::Step* last_placement(const Game& game) {
    const Game::Step* last = nullptr;
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass()) last = &step;
    }
    return last;
}

std::string names_of(Bitboard squares) {
    std::string names;
    for (const Square square : squares) names += ' ' + square.name();
    return names;
}

}  // namespace

Look Look::of_output() {
    const bool coloured = system::output_takes_colour();
    return {coloured, coloured && system::locale_is_utf8()};
}

std::string title_of(Rules rules, Colour colour) {
    const std::string_view name = rule_set(rules).colour_names[colour];
    return upper_case(name.substr(0, 1)).append(name.substr(1));
}

std::string clock_face(Seconds time) {
    return report::minutes_and_seconds(std::chrono::ceil<std::chrono::seconds>(time));
}

std::string draw_board(const Game& game, const TimesLeft& times, Look look) {
    const Position& position = game.position();
    const Game::Step* const last = last_placement(game);
    const auto notes = margin_notes(position, last, times, look);
    std::string text = "\n    a  b  c  d  e  f  g  h\n";
    for (int row = 0; row < kBoardSide; ++row) {
        text += fmt::format(" {} ", row + 1);
        for (int column = 0; column < kBoardSide; ++column) {
            const Square square = Square::at(column, row);
            text += draw_cell({.disc = position.disc_at(square),
                               .is_legal = position.legal_squares().contains(square),
                               .is_last_move = last != nullptr && last->move == square,
                               .was_flipped = last != nullptr && last->flipped.contains(square),
                               .is_light = (row + column) % 2 == 0},
                              position.rules(), look);
        }
        text += notes[row] + '\n';
    }
    return text + '\n';
}

std::string describe_step(const Game::Step& step) {
    const Position& before = step.before;
    const std::string player = title_of(before.rules(), step.colour);
    if (step.move.is_pass()) return player + " has no legal move and must pass.\n";

    const Position without_chain{
        Rules::Othello, {before.discs(Colour::Black), before.discs(Colour::White)}, step.colour};
    const Bitboard bracketed = without_chain.flips(step.move.square());
    const Bitboard chained = step.flipped & ~bracketed;
    return fmt::format("{} plays {}{}{}.\n", player, step.move.name(),
                       bracketed.any() ? " and flips" + names_of(bracketed) : "",
                       chained.any() ? "; the chain flips" + names_of(chained) : "");
}

std::string describe_outcome(Rules rules, const Outcome& outcome) {
    const std::string counts =
        fmt::format("Game over. {} {}, {} {}.", title_of(rules, Colour::Black), outcome.discs.black,
                    title_of(rules, Colour::White), outcome.discs.white);
    const std::optional<Colour> winner = outcome.winner();
    if (!winner) return counts + " It is a draw.\n";
    const bool is_full = outcome.discs.black + outcome.discs.white == kSquareCount;
    return fmt::format("{} {} wins by {}{}.\n", counts, title_of(rules, *winner),
                       std::abs(outcome.black_margin.count()),
                       is_full ? "" : ", counting the empty squares");
}

std::string describe_scores(const Result& result) {
    constexpr int kScoresInRow = 6;
    std::string text = result.exact ? "Your final margin after each move, with perfect play:"
                                    : fmt::format("Your expected margin, looking {} moves ahead:",
                                                  result.depth.count());
    int shown = 0;
    bool uses_book = false;
    for (const Line& line : result.lines) {
        text += fmt::format("{}  {}{} {:>6}", shown++ % kScoresInRow == 0 ? "\n" : "",
                            line.book ? '*' : ' ', line.move.name(), protocol::score_text(line));
        uses_book = uses_book || line.book;
    }
    return text + (uses_book ? "\n  * from the opening book\n" : "\n");
}

}  // namespace outflank::play
