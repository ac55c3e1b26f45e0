#include "formats/lines/board_line.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/fields.hpp"
#include "formats/lines/answers.hpp"
#include "formats/lines/transcript.hpp"

namespace outflank::formats {
namespace {

struct Word {
    std::string_view text;
    std::size_t offset;

    [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

/// Empty at the end of the line.
Word word_from(std::string_view line, std::size_t offset) {
    const auto separates = [](char c) { return is_one_of(c, " \t,;:=/|\"'`[]()>"); };
    const std::size_t start = skip_while(line, offset, separates);
    const std::size_t end = skip_while(line, start, [&](char c) { return !separates(c); });
    return {line.substr(start, end - start), start};
}

bool is_lone_cell(std::string_view word) {
    return word.size() == 1 && cell_of(word.front()) != '\0';
}

/// Egaroucid's alphabet. Digits alone are a bit mask, not a board.
bool is_board_of_digits(std::string_view word) {
    return word.size() >= kSquareCount / 2 && word.find_first_not_of("01.-") == kNowhere &&
           word.find_first_of("01") != kNowhere && word.find_first_of(".-") != kNowhere;
}

bool is_mostly_cells(std::string_view word) {
    const auto cells = std::ranges::count_if(word, [](char c) { return cell_of(c) != '\0'; });
    return !word.empty() && 4 * static_cast<std::size_t>(cells) >= 3 * word.size();
}

/// The first word of what is meant to be a board, however damaged.
std::optional<Word> find_board(std::string_view line) {
    constexpr int kEnoughLoneCells = 2 * kBoardSide;
    std::optional<Word> first_lone;
    int lone_cells = 0;
    for (Word word = word_from(line, 0); !word.text.empty(); word = word_from(line, word.end())) {
        lone_cells = is_lone_cell(word.text) ? lone_cells + 1 : 0;
        if (lone_cells == 1) first_lone = word;
        if (lone_cells == kEnoughLoneCells) return first_lone;

        const std::string_view next = word_from(line, word.end()).text;
        const bool is_group = word.text.size() >= kBoardSide && is_mostly_cells(word.text);
        // A name or a dotted leader among other words is not one.
        const bool stands_out = word.offset == 0 || word.text.size() >= kSquareCount / 2 ||
                                (next.size() >= kBoardSide && is_mostly_cells(next));
        const bool has_side = is_lone_cell(next) && side_named(next).has_value();
        const bool is_misspelt = word.text.size() == kSquareCount && has_side;
        const bool is_stump = word.offset == 0 && word.text.size() > 1 && has_side &&
                              word.text.find_first_not_of("XO-") == kNowhere;
        if ((is_group && stands_out) || is_misspelt || is_stump || is_board_of_digits(word.text)) {
            return word;
        }
    }
    return std::nullopt;
}

struct WrittenBoard {
    std::string cells;
    std::optional<Colour> side;
    std::size_t end = 0;
};

void append_cells(const TextLine& line, Word word, bool has_digits, std::string& cells) {
    for (std::size_t i = 0; i < word.text.size(); ++i) {
        const char c = word.text[i];
        const char cell = has_digits && is_digit(c) ? "XO"[c == '0' ? 0 : 1] : cell_of(c);
        if (cell == '\0') {
            throw Refusal{line.place_of(word.offset + i),
                          fmt::format("unknown character {} in a board: cells are X, O and -",
                                      excerpt(word.text.substr(i, utf8_length(c))))};
        }
        cells += cell;
    }
}

WrittenBoard read_cells_and_side(const TextLine& line, Word first) {
    const bool has_digits = is_board_of_digits(first.text);
    const bool is_spaced = first.text.size() == 1;
    WrittenBoard board;
    Word word = first;
    do {
        append_cells(line, word, has_digits, board.cells);
        board.end = word.end();
        word = word_from(line.text, board.end);
        // A lone X or O at the end is the side, never a cell.
        if (side_named(word.text) &&
            !(is_spaced && is_lone_cell(word_from(line.text, word.end()).text))) {
            break;
        }
    } while (is_spaced ? is_lone_cell(word.text)
                       : board.cells.size() < kSquareCount && is_mostly_cells(word.text));

    board.side = side_named(word.text);
    if (has_digits && (word.text == "0" || word.text == "1")) {
        board.side = word.text == "0" ? Colour::Black : Colour::White;
    }
    if (board.side) {
        board.end = word.end();
    } else if (board.cells.size() == kSquareCount + 1 && board.cells.back() != '-') {
        board.side = side_named(board.cells.substr(kSquareCount));
        board.cells.pop_back();
    } else if (board.cells.size() == kSquareCount && count_characters(word.text) == 1 &&
               !is_one_of(word.text.front(), "0123456789#%")) {
        throw Refusal{line.place_of(word.offset),
                      fmt::format("{} is not a side to move: write X or O", excerpt(word.text))};
    }
    if (board.cells.size() != kSquareCount) {
        throw Refusal{line.place_of(first.offset),
                      fmt::format("the board has {} cells, not 64", board.cells.size())};
    }
    return board;
}

/// A row of dashes or stars, perhaps around a title.
bool is_ruler(const TextLine& line, Word first) {
    if (is_alphanumeric(first.text.front())) return false;
    for (Word word = first; !word.text.empty(); word = word_from(line.text, word.end())) {
        if (word.text.find_first_not_of(first.text.front()) == kNowhere) continue;
        return !is_mostly_cells(word.text) && !side_named(word.text);
    }
    return true;
}

/// For a board with no side after it: the words around it, the next line as in FFO's `.pos`, or
/// the custom of its alphabet.
Colour find_side(const TextLine& line, Word first, std::size_t end, TextSource& source,
                 ReadingContext& context) {
    if (const std::optional<Colour> side = side_announced_in(line.text)) return *side;
    if (context.announced_side) return *context.announced_side;
    const std::string_view rest = trimmed(line.from(end));
    const bool is_ntest =
        lower_case(first.text).find_first_not_of("bw.") == kNowhere && to_integer(rest).has_value();
    if (is_ntest) return Colour::White;

    const std::optional<TextLine> next = rest.empty() ? TextLine::following(source) : std::nullopt;
    if (!next || find_board(next->text)) return Colour::Black;
    const std::optional<Colour> side = side_given_by(next->text);
    if (!side) return Colour::Black;
    source.skip_line();
    context.is_message = true;  // a title follows
    return *side;
}

}  // namespace

Position position_of_cells(std::string_view cells, Colour side, Rules rules) {
    ByColour<Bitboard> discs{kNoSquares, kNoSquares};
    for (const Square square : kAllSquares) {
        if (cells[square.index()] == 'X') discs.black |= Bitboard::of(square);
        if (cells[square.index()] == 'O') discs.white |= Bitboard::of(square);
    }
    return {rules, discs, side};
}

Position parse_board_field(std::string_view text, Rules rules) {
    TextLine line{.text = as_typed(text)};
    std::ranges::replace(line.text, '\n', ' ');
    Word first = word_from(line.text, 0);
    if (const std::optional<int> size = to_integer(first.text)) {
        require_usual_size(*size);
        first = word_from(line.text, first.end());
    }
    const WrittenBoard board = read_cells_and_side(line, first);
    if (const Word extra = word_from(line.text, board.end); !extra.text.empty()) {
        throw Error{fmt::format("{} stands after the board", excerpt(extra.text))};
    }
    return position_of_cells(board.cells, board.side.value_or(Colour::Black), rules);
}

std::optional<Record> read_board_line(const TextLine& line, TextSource& source,
                                      ReadingContext& context) {
    const std::optional<Word> first = find_board(line.text);
    if (!first || is_ruler(line, *first)) return std::nullopt;
    const WrittenBoard board = read_cells_and_side(line, *first);
    const Colour side =
        board.side ? *board.side : find_side(line, *first, board.end, source, context);
    Record record{.game = Game{position_of_cells(board.cells, side, context.rules)}};
    if (has_answers(line.from(board.end))) {
        read_answers(line, board.end, record);
    } else {
        read_moves_after_board(line, board.end, source, record);
    }
    return record;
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
