#include "protocol/ugi/notation.hpp"

#include <fmt/core.h>

#include "formats/lines/board_line.hpp"

namespace outflank::protocol::ugi {
namespace {

/// Row 1 first, with a digit for each run of empty squares.
std::string fen_of(const Position& position) {
    std::string fen;
    for (const Square square : kAllSquares) {
        if (square.index() > 0 && square.index() % kBoardSide == 0) fen += '/';
        if (const std::optional<Colour> disc = position.disc_at(square)) {
            fen += to_lower(symbol_of(*disc));
        } else if (!fen.empty() && is_digit(fen.back())) {
            ++fen.back();
        } else {
            fen += '1';
        }
    }
    return fen + ' ' + to_lower(symbol_of(position.side()));
}

std::string cells_of_fen(std::string_view rows) {
    std::string cells;
    std::size_t rows_ended = 0;
    bool is_sound = true;
    for (const char letter : upper_case(rows) + '/') {
        if (letter == '/') {
            is_sound = is_sound && cells.size() == ++rows_ended * kBoardSide;
        } else if (is_digit(letter)) {
            cells.append(static_cast<std::size_t>(letter - '0'), '-');
        } else {
            is_sound = is_sound && is_one_of(letter, "XO-");
            cells += letter;
        }
    }
    if (is_sound && rows_ended == kBoardSide) return cells;
    throw Error{excerpt(rows) + " is not 8 rows of 8, in x, o and digits"};
}

Position read_fen(Words& arguments, Rules rules) {
    const std::string_view board = arguments.word();
    const std::string cells =
        board.find('/') == kNowhere ? std::string{board} : cells_of_fen(board);
    const Position position =
        formats::parse_board_field(fmt::format("{} {}", cells, arguments.word()), rules);
    // Other games count moves here.
    while (to_integer(arguments.peek())) arguments.word();
    return position;
}

}  // namespace

std::string token_of(Move move) {
    return move.is_pass() ? std::string{kPassToken} : move.name();
}

std::string tokens_of(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) append_part(text, " ", token_of(move));
    return text;
}

std::string position_arguments(const Game& game) {
    const Position& start = game.start();
    const std::string text = start == Position{start.rules()} ? "startpos" : "fen " + fen_of(start);
    const std::string moves = tokens_of(game.moves());
    return moves.empty() ? text : text + " moves " + moves;
}

Game read_position_arguments(Words arguments, Rules rules) {
    const std::string kind = arguments.keyword();
    if (kind != "startpos" && kind != "fen") throw Error{excerpt(kind) + " is not startpos or fen"};
    Game game{kind == "fen" ? read_fen(arguments, rules) : Position{rules}};
    if (const std::string next = arguments.keyword(); !next.empty() && next != "moves") {
        throw Error{excerpt(next) + " stands where \"moves\" should"};
    }
    while (!arguments.empty()) {
        const std::string_view token = arguments.word();
        formats::play_recorded(game, token == kPassToken ? Move::pass() : Words{token}.move());
    }
    return game;
}

}  // namespace outflank::protocol::ugi
