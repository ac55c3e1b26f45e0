#include "formats/lines/one_line.hpp"

#include "formats/lines/answers.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/move_run.hpp"
#include "formats/lines/side.hpp"

namespace outflank::formats {
namespace {

/// The words beside a board, in which a column that is only a colour is the side.
void add_words_by_board(Role role, const TextLine& words, Fields& fields) {
    for (const std::string_view column : split_at_any(words.text, ",;:\t|\"")) {
        const std::size_t end = column.data() - words.text.data() + column.size();
        const bool is_label = char_at(words.text, end) == ':';
        if (side_named(column) && !is_label) {
            fields.push_back({Role::Side, {std::string{trimmed(column)}, words.start}});
        }
    }
    fields.push_back({role, words});
}

void add_what_follows_board(const TextLine& rest, Fields& fields) {
    if (has_answers(rest.text)) return fields.push_back({Role::Answers, rest});
    const std::size_t label = rest.text.find_first_of(":=");
    const bool is_labelled =
        label != kNowhere && role_named(rest.text.substr(0, label)) == Role::Moves;
    const TextLine moves = is_labelled ? rest.part(label + 1) : rest;
    const MoveRun run{moves.text, 0};
    if (run.squares == 0) {
        TextLine remark = rest.part(skip_over(rest.text, 0, " \t,;.!?|\"'`*)]"));
        remark.text = trimmed(remark.text);
        return add_words_by_board(Role::Comment, remark, fields);
    }
    // One square may as well be the answer, unless it stands as we write it.
    const bool stands_alone = trimmed(moves.from(0).substr(0, run.items.front().offset)).empty() &&
                              !rest.text.starts_with('\t') && trimmed(moves.from(run.end)).empty();
    if (run.squares == 1 && !stands_alone && !is_labelled) {
        refuse_at(rest.start,
                  "{} may be a move to play or a remark: name the "
                  "columns in a header, or put % before a remark",
                  excerpt(trimmed(rest.text)));
    }
    fields.push_back({Role::Moves, moves});
}

Fields fields_of_board_line(const TextLine& line, std::size_t start) {
    const WrittenBoard board =
        refused_at(line.spot_of(start), [&] { return WrittenBoard::at(line.from(start)); });
    const TextLine rest = line.part(start + board.end);
    Fields fields{{Role::Board, {board.cells, line.start}}};
    if (board.side) fields.push_back({Role::Side, {{symbol_of(*board.side)}, line.start}});
    // NTest's lists name no side, and have White to move.
    if (to_integer(rest.text) && skip_over(line.text, start, "bwBW.") >= start + board.end) {
        fields.push_back({Role::Player, {"White", line.start}});
    }
    add_words_by_board(Role::Words, line.part(0, start), fields);
    add_what_follows_board(rest, fields);
    add_stated_side(line.part(0, start), fields);
    add_stated_side(rest, fields);
    return fields;
}

bool is_in_numbers(std::string_view text) {
    constexpr int kEnoughNumbers = 10;
    constexpr int kLargestSquareCode = 88;
    int numbers = 0;
    int bit_masks = 0;
    for (const std::string_view word : split_at_any(text, " \t,;[]()")) {
        if (word.empty()) continue;
        const int number = to_integer(word).value_or(-2);
        numbers = number >= -1 && number <= kLargestSquareCode ? numbers + 1 : 0;
        bit_masks += starts_with_word(word, "0x") && word.size() > kBoardSide ? 1 : 0;
        const bool is_board = word.size() == kSquareCount && is_one_of('2', word) &&
                              word.find_first_not_of("012") == kNowhere;
        if (numbers == kEnoughNumbers || bit_masks == 2 || is_board) return true;
    }
    return false;
}

std::size_t find_moves(std::string_view line, bool is_in_list) {
    for (std::size_t start = 0; start < line.size();) {
        const MoveRun run{line, start};
        const std::string_view before = trimmed(line.substr(0, start));
        const bool is_alone = trimmed(line.substr(run.end)).empty();
        int enough = run.is_spaced ? 3 : 2;
        if (before.empty()) {
            const bool has_slip = is_alphanumeric(char_at(line, run.end));
            enough = is_alone || is_in_list || has_slip || run.first_number == 1 ? 1 : 2;
        } else if (is_one_of(before.back(), ":=,;[(")) {
            enough = 2;
        }
        if (run.squares >= enough) return start;
        const std::size_t word_end = skip_while(line, run.stop, is_alphanumeric);
        start = skip_while(line, std::max(word_end, start + 1),
                           [](char c) { return !is_alphanumeric(c); });
    }
    return kNowhere;
}

}  // namespace

std::string_view play_in(std::string_view text) {
    if (find_board(text) != kNowhere) return "a board";
    if (count_squares_in_words(text) >= 3 || find_joined_squares(text, 3) != kNowhere)
        return "moves";
    return is_in_numbers(text)
               ? "a board or moves in numbers, which programs count in different ways"
               : "";
}

PlayStart find_play(std::string_view line, bool is_in_list) {
    const std::size_t board = find_board(line);
    return board != kNowhere ? PlayStart{board, true} : PlayStart{find_moves(line, is_in_list)};
}

void find_unnamed_play(Fields& fields) {
    if (has_play(fields)) return;
    for (Field& field : fields) {
        if (field.role != Role::Unknown) continue;
        const bool is_board = find_board(field.value.text) == 0;
        if (!is_board && find_moves(field.value.text, false) != 0) continue;
        if (is_board || MoveRun{field.value.text, 0}.squares > 1)
            field.role = is_board ? Role::Board : Role::Moves;
    }
}

Fields fields_of_line(const TextLine& line, PlayStart play) {
    if (play.is_board) return fields_of_board_line(line, play.offset);
    Fields fields{{Role::Words, line.part(0, play.offset)}};
    if (play.offset != kNowhere) fields.push_back({Role::Moves, line.part(play.offset)});
    add_stated_side(line, fields);
    return fields;
}

}  // namespace outflank::formats
