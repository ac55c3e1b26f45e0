#include "formats/lines/board_line.hpp"

#include "base/unicode.hpp"
#include "formats/fields.hpp"
#include "formats/lines/alphabet.hpp"
#include "formats/lines/side.hpp"

namespace outflank::formats {
namespace {

/// With any separators between its cells.
constexpr std::size_t kLongestBoard = 512;

struct Word {
    std::string_view text;
    std::size_t offset;

    [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

/// Empty at the end of the line.
Word word_from(std::string_view line, std::size_t offset) {
    static constexpr CharacterSet kSeparators{" \t\n,;:=/|\"'`[]()>"};
    const std::size_t start = skip_while(line, offset, kSeparators);
    const std::size_t end = skip_while(line, start, [](char c) { return !kSeparators(c); });
    return {line.substr(start, end - start), start};
}

bool is_mostly_signs(std::string_view word) {
    const auto signs = static_cast<std::size_t>(std::ranges::count_if(word, kSigns));
    return !word.empty() && 4 * signs >= 3 * word.size();
}

struct SignRun {
    std::string signs;
    std::size_t end;
};

/// The signs of a word and of those that go on with it: all lone ones, or groups up to a board.
SignRun signs_from(std::string_view line, Word first) {
    SignRun run{std::string{first.text}, first.end()};
    for (Word word = word_from(line, run.end); is_mostly_signs(word.text);
         word = word_from(line, run.end)) {
        const bool is_lone = word.text.size() == 1;
        const bool fits = run.signs.size() + word.text.size() <= kSquareCount + 1 &&
                          run.signs.size() < kSquareCount;
        if (first.text.size() == 1 ? !is_lone : is_lone || !fits) break;
        run.signs += word.text;
        run.end = word.end();
    }
    return run;
}

/// Of the FEN that a text starts with, in any letters; 0 if it starts with none.
std::size_t length_of_fen(std::string_view text, int least_rows) {
    static constexpr CharacterSet kFenSigns{"/12345678pPxXoObBwW"};
    const std::string_view fen =
        text.substr(0, skip_while(text.substr(0, kLongestBoard), 0, kFenSigns));
    const bool is_fen = std::ranges::count(fen, '/') + 1 >= least_rows &&
                        fen.find_first_of("pP2345678") != kNowhere;
    return is_fen ? fen.size() : 0;
}

/// Row 8 first, `p` for black, `P` for white and digits for runs of empty squares.
WrittenBoard read_fen(std::string_view text, std::size_t length) {
    const Word side = word_from(text, length);
    WrittenBoard board{.side = side_named(side.text)};
    bool is_sound = board.side.has_value();
    for (const std::string_view row : split_at_any(text.substr(0, length), "/")) {
        std::string cells;
        for (const char c : row) {
            is_sound = is_sound && (is_digit(c) || to_lower(c) == 'p');
            cells += is_digit(c) ? std::string(c - '0', '-') : std::string{c == 'p' ? 'X' : 'O'};
        }
        is_sound = is_sound && cells.size() == kBoardSide;
        board.cells.insert(0, cells);
    }
    if (!is_sound || board.cells.size() != kSquareCount) {
        refuse("the FEN {} is not 8 rows of 8 in p, P and digits, and then b or w", excerpt(text));
    }
    board.end = skip_over(text, side.end(), " -0123456789");
    return board;
}

bool looks_like_board(std::string_view line, Word first) {
    const bool has_side = side_named(word_from(line, first.end()).text).has_value();
    if (has_side && first.text.size() == kSquareCount) return true;
    const bool is_stump = has_side && first.offset == 0 && first.text.size() > 1 &&
                          first.text.find_first_not_of("XO-") == kNowhere &&
                          find_any(first.text, "XO") != kNowhere;
    if (is_stump) return true;
    const bool is_short = first.text.size() > 1 && first.text.size() < kBoardSide;
    // Digits alone are a number or a bit mask.
    const bool is_number = first.text.size() > 1 && std::ranges::all_of(first.text, is_digit);
    if (is_short || is_number || !is_mostly_signs(first.text)) return false;

    const SignRun run = signs_from(line, first);
    const std::string_view signs = run.signs;
    const bool is_ruler =
        signs.find_first_not_of(kEmptySigns) == kNowhere ||
        (!is_alphanumeric(signs[0]) && signs.find_first_not_of(signs[0]) == kNowhere);
    if (is_ruler) return signs.size() == kSquareCount && side_named(word_from(line, run.end).text);
    const bool is_row = first.text.size() == 1 && signs.find_first_of(kDiscLetters) != kNowhere;
    return signs.size() >= (is_row ? kBoardSide : 2 * kBoardSide) &&
           !std::ranges::all_of(signs, is_digit);
}

}  // namespace

WrittenBoard WrittenBoard::at(std::string_view text) {
    if (const std::size_t length = length_of_fen(text, 2)) return read_fen(text, length);
    auto [signs, end] = signs_from(text, word_from(text, 0));
    const Word next = word_from(text, end);
    // The side may be a digit or # where the board has them, or be joined to the board.
    const bool is_own_sign =
        next.text.size() == 1 && is_one_of(next.text[0], "01#@") &&
        signs.find_first_of(is_digit(next.text[0]) ? "01" : next.text) != kNowhere;
    const bool states_result = is_listed(lower_case(word_from(text, next.end()).text),
                                         "win wins won loses lost resigns resigned");
    WrittenBoard board{.side = states_result ? std::nullopt : side_named(next.text)};
    board.end = board.side || is_own_sign ? next.end() : end;
    if (is_own_sign) signs += next.text;
    const bool ends_in_side = signs.size() > kSquareCount && !board.side;
    // A side's letter need not be one of the board's.
    if (ends_in_side) board.side = side_named({&signs.back(), 1});
    if (ends_in_side && board.side) signs.pop_back();

    board.cells = cells_of_signs(signs);
    if (ends_in_side && !board.side && board.cells.back() != '-') {
        board.side = side_named({&board.cells.back(), 1});
        board.cells.pop_back();
    }
    if (board.cells.size() != kSquareCount) {
        refuse("the board has {} cells, not 64", board.cells.size());
    }
    const bool is_lone_letter = next.text.size() == 1 && is_letter(next.text[0]);
    // Programs write 1 and -1 for either side, but in NTest's lists they are scores.
    const bool is_numbered =
        is_listed(next.text, "1 -1") && signs.find_first_not_of("bw.") != kNowhere;
    if (!board.side && (is_lone_letter || is_numbered)) {
        refuse("{} is not a side to move: write X or O", excerpt(next.text));
    }
    return board;
}

WrittenBoard WrittenBoard::in_field(std::string_view text) {
    const std::string typed = as_typed(text);
    const Word size = word_from(typed, 0);
    std::size_t start = size.offset;
    if (size.text.size() <= 2 && to_integer(size.text) > 2 && char_at(typed, size.end()) != '/') {
        require_usual_size(to_integer(size.text).value_or(0));
        start = size.end();
    }
    WrittenBoard board = at(std::string_view{typed}.substr(start));
    if (const Word extra = word_from(typed, start + board.end); !extra.text.empty()) {
        refuse("{} stands after the board", excerpt(extra.text));
    }
    return board;
}

Position WrittenBoard::position(Colour mover, Rules rules) const {
    ByColour<Bitboard> discs{kNoSquares, kNoSquares};
    for (const Square square : kAllSquares) {
        const char cell = cells[square.index()];
        discs.black |= Bitboard{std::uint64_t{cell == 'X'} << square.index()};
        discs.white |= Bitboard{std::uint64_t{cell == 'O'} << square.index()};
    }
    return {rules, discs, mover};
}

std::size_t find_board(std::string_view text) {
    for (Word word = word_from(text, 0); !word.text.empty(); word = word_from(text, word.end())) {
        const std::string_view near = text.substr(0, word.offset + kLongestBoard);
        if (length_of_fen(text.substr(word.offset), kBoardSide) > 0 ||
            looks_like_board(word.end() < near.size() ? near : text, word)) {
            return word.offset;
        }
    }
    return kNowhere;
}

Position parse_board_field(std::string_view text, Rules rules) {
    const WrittenBoard board = WrittenBoard::in_field(text);
    return board.position(board.side.value_or(Colour::Black), rules);
}

std::string board_line(const Position& position) {
    return position.cells() + ' ' + symbol_of(position.side());
}

std::string obf_line(const Position& position, std::span<const Answer> answers) {
    std::string line = board_line(position) + ';';
    for (const Answer& answer : answers) {
        line +=
            fmt::format(" {}:{:+};", answer.move.is_pass() ? "PA" : upper_case(answer.move.name()),
                        answer.score.count());
    }
    return line + '\n';
}

}  // namespace outflank::formats
