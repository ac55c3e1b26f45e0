#include "formats/lines/transcript.hpp"

namespace outflank::formats {
namespace {

std::string_view word_at(std::string_view text, std::size_t offset) {
    const std::size_t end = skip_while(text, offset, [](char c) { return !is_blank(c); });
    return text.substr(offset, end - offset);
}

/// The words after a run of moves. They are refused if they seem to be moves with a slip in them.
std::string_view words_after(const TextLine& line, const MoveRun& run) {
    const std::size_t start = skip_over(line.text, run.end, " \t,;.!?|/>\"'`*)]");
    const std::string_view words = trimmed(line.from(start));
    if (words.empty() || is_one_of(words.front(), "#%")) return words;

    const std::string_view first = word_at(words, 0);
    const bool touches = run.squares > 0 && start == run.end && !is_one_of(first.front(), ":&([+");
    const bool is_like_move = run.squares > 0 && is_letter(first.front()) &&
                              (words.size() <= 2 || is_digit(char_at(first, 1)));
    const bool moves_follow =
        find_joined_squares(words, 2) != kNowhere ||
        ((run.is_spaced || run.numbers_its_moves()) && count_squares_in_words(words) > 0);
    if (!touches && !is_like_move && !moves_follow) return words;

    const std::size_t number_end = skip_while(first, 0, is_digit);
    const bool is_move_number = number_end > 0 && first.substr(number_end) == ".";
    const std::size_t slip =
        is_move_number ? skip_while(line.text, start + first.size(), is_blank) : start;
    refuse_at(line.spot_of(slip), "{} is not a move: squares go from a1 to h8",
              excerpt(word_at(line.text, slip)));
}

/// Plays on until a square is illegal, and says how many were played.
int play_legal_squares(const MoveRun& run, Position& position) {
    int count = 0;
    for (const MoveRun::Item& item : run.items) {
        if (item.move.is_pass()) continue;
        if (position.must_pass()) position = position.after(Move::pass());
        if (!position.legal_squares().contains(item.move.square())) break;
        position = position.after(item.move);
        ++count;
    }
    return count;
}

/// Takes the lines that go on with the next move numbers.
Fields take_numbered_lines(int number, TextSource& source) {
    Fields lines;
    while (std::optional<TextLine> line = source.following_line()) {
        const std::string_view text = line->from(skip_over(line->text, 0, "| "));
        const std::size_t digits = skip_while(text, 0, is_digit);
        if (to_integer(text.substr(0, digits)) != ++number ||
            !is_one_of(char_at(text, digits), ".): \t,;")) {
            break;
        }
        number = std::max(number, MoveRun{line->text, 0}.last_number);
        lines.push_back({Role::MoreMoves, std::move(*line)});
        source.skip_line();
    }
    return lines;
}

bool ends_in_words(const TextLine& line, const MoveRun& run) {
    return skip_over(line.text, run.stop, " \t`*)]") < line.text.size();
}

bool starts_with_square_of(std::string_view line, const MoveRun& run) {
    const std::optional<Square> first = Square::parse(line.substr(0, 2));
    return first && !is_digit(char_at(line, 2)) &&
           std::ranges::count(run.items, Move{*first}, &MoveRun::Item::move) > 0;
}

}  // namespace

std::optional<Move> move_named(std::string_view word) {
    if (const std::optional<Square> square = Square::parse(word)) return *square;
    const std::string lower = lower_case(word);
    for (const std::string_view pass : {"pass", "pa", "ps", "--", "-"}) {
        if (lower == pass) return Move::pass();
    }
    return std::nullopt;
}

Move parse_move(std::string_view word) {
    if (const std::optional<Move> move = move_named(word)) return *move;
    refuse("{} is not a move", excerpt(word));
}

std::string_view play_moves(const TextLine& line, Game& game) {
    const MoveRun run{line.text, line.text.starts_with('[') ? 1U : 0U};
    const std::size_t column = find_any(line.text, ",;\t");
    if (run.squares > 2 && column < run.end &&
        !MoveRun{line.from(0).substr(0, column), 0}.is_spaced &&
        run.items[run.items.size() - 2].offset < column) {
        refuse_at(line.spot_of(column),
                  "the last move may be a column of its own: name the columns in a header");
    }
    for (const MoveRun::Item& item : run.items) {
        try {
            if (!item.is_dash || game.position().must_pass()) play_recorded(game, item.move);
        } catch (const RecordFault& fault) {
            throw RecordFault{line.spot_of(item.offset), fault.what()};
        }
    }
    return words_after(line, run);
}

Fields take_more_moves(const TextLine& first, Position start, TextSource& source) {
    const MoveRun opening{first.text, 0};
    if (opening.numbers_its_moves()) return take_numbered_lines(opening.last_number, source);
    // In a list of games, this spares playing each of them twice.
    if (!source.more_follows() || starts_with_square_of(source.line(), opening)) return {};
    Position position = start;
    if (play_legal_squares(opening, position) < opening.squares || ends_in_words(first, opening))
        return {};
    Fields lines;
    bool has_slip = false;
    for (std::int64_t last = first.start.line; !position.is_over();) {
        const std::optional<TextLine> line = source.following_line();
        if (!line) break;
        const MoveRun run{line->text, 0};
        Position fresh{start.rules()};
        const int from_start = play_legal_squares(run, fresh);
        const int here = play_legal_squares(run, position);
        const bool is_next = line->start.line == std::exchange(last, line->start.line) + 1;
        // Programs that list games put no blanks between the moves, and people who wrap one do.
        bool goes_on = from_start < here || !lines.empty() || (is_next && opening.is_spaced);
        // A line with a slip belongs where more of it can be played, and the rest go with it.
        if (here < run.squares) goes_on = is_next && here > std::max(from_start, 1);
        if (has_slip) goes_on = is_next && from_start < std::min(run.squares, 4);
        if (run.squares == 0 || !goes_on) break;
        has_slip = has_slip || here < run.squares;
        lines.push_back(
            {first.text.empty() && lines.empty() ? Role::Moves : Role::MoreMoves, *line});
        source.skip_line();
        if (ends_in_words(*line, run)) break;
    }
    return lines;
}

std::string transcript_of(const Game& game) {
    std::string text;
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass()) text += step.move.name();
    }
    return text;
}

}  // namespace outflank::formats
