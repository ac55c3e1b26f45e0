#include "formats/lines/transcript.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/lines/move_run.hpp"

namespace outflank::formats {
namespace {

std::string_view word_at(std::string_view text, std::size_t offset) {
    const std::size_t end = skip_while(text, offset, [](char c) { return !is_blank(c); });
    return text.substr(offset, end - offset);
}

bool has_square_as_word(std::string_view text) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = skip_while(text, start, is_alphanumeric);
        if (Square::parse(text.substr(start, end - start))) return true;
        start = end + 1;
    }
    return false;
}

/// The words after a run of moves. They are refused if they seem to be moves with a slip in them.
std::string_view words_after(const TextLine& line, const MoveRun& run) {
    const std::size_t start =
        skip_while(line.text, run.end, [](char c) { return is_one_of(c, " \t,;.!?|\"'`*)]"); });
    const std::string_view words = trimmed(line.from(start));
    if (words.empty() || is_one_of(words.front(), "#%")) return words;

    const std::string_view first = word_at(words, 0);
    const bool touches = run.squares > 0 && start == run.end && !is_one_of(first.front(), ":&([+");
    const bool is_like_move = run.squares > 0 && is_letter(first.front()) &&
                              (words.size() <= 2 || is_digit(char_at(first, 1)));
    const bool moves_follow =
        find_joined_squares(words, 2) != kNowhere ||
        ((run.is_spaced || run.numbers_its_moves()) && has_square_as_word(words));
    if (!touches && !is_like_move && !moves_follow) return words;

    const std::size_t number_end = skip_while(first, 0, is_digit);
    const bool is_move_number = number_end > 0 && first.substr(number_end) == ".";
    const std::size_t slip =
        is_move_number ? skip_while(line.text, start + first.size(), is_blank) : start;
    throw Refusal{line.place_of(slip), fmt::format("{} is not a move: squares go from a1 to h8",
                                                   excerpt(word_at(line.text, slip)))};
}

void play_run(const TextLine& line, const MoveRun& run, Game& game) {
    for (const MoveRun::Item& item : run.items) {
        try {
            item.play_on(game);
        } catch (const Error& error) {
            throw Refusal{line.place_of(item.offset), error.what()};
        }
    }
}

/// How many of the run's squares can be played before one is illegal.
int playable_squares(const MoveRun& run, Position position) {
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

/// Takes the next line if it goes on with the move after `number`.
std::optional<TextLine> take_numbered_line(TextSource& source, int number) {
    std::optional<TextLine> line = TextLine::following(source);
    if (!line) return std::nullopt;
    const std::string_view text =
        line->from(skip_while(line->text, 0, [](char c) { return is_one_of(c, "| "); }));
    const std::size_t digits = skip_while(text, 0, is_digit);
    if (to_integer(text.substr(0, digits)) != number + 1 ||
        !is_one_of(char_at(text, digits), ".): \t,;")) {
        return std::nullopt;
    }
    source.skip_line();
    return line;
}

/// After a fault the other lines are still taken, so that one game is one refusal.
void play_numbered_lines(TextLine first, std::size_t offset, TextSource& source, Record& record) {
    std::exception_ptr fault;
    int number = 0;
    for (std::optional<TextLine> line = std::move(first); line; offset = 0) {
        const MoveRun run{line->text, offset};
        try {
            play_run(*line, run, record.game);
            record.comment = words_after(*line, run);
        } catch (const Refusal&) {
            if (!fault) fault = std::current_exception();
        }
        number = std::max(run.last_number, number + 1);
        line = take_numbered_line(source, number);
    }
    if (fault) std::rethrow_exception(fault);
}

/// What is known of the lines of a move list so far.
struct Wrapping {
    std::int64_t last_line;
    /// Programs that list games put no blanks between the moves, and people who wrap one do.
    bool is_spaced = false;
    bool is_wrapped = false;

    [[nodiscard]] bool goes_on_with(const TextLine& line, const MoveRun& run,
                                    const Position& position) const {
        const int here = playable_squares(run, position);
        const int from_start = playable_squares(run, Position{position.rules()});
        const bool is_next = line.start.line == last_line + 1;
        if (here == run.squares) return from_start < here || is_wrapped || (is_next && is_spaced);
        // A line with a slip in it belongs where more of it can be played.
        return is_next && here > std::max(from_start, 1);
    }
};

/// So that one game is one refusal.
void skip_wrapped_lines(TextSource& source, std::int64_t last_line, Rules rules) {
    while (const std::optional<TextLine> line = TextLine::following(source)) {
        const MoveRun run{line->text, 0};
        const bool starts_game = playable_squares(run, Position{rules}) >= std::min(run.squares, 4);
        if (line->start.line != ++last_line || starts_game) return;
        source.skip_line();
    }
}

void play_wrapped_lines(TextSource& source, Wrapping wrapping, Record& record) {
    while (record.comment.empty() && !record.game.position().is_over()) {
        const std::optional<TextLine> line = TextLine::following(source);
        if (!line) return;
        const MoveRun run{line->text, 0};
        if (run.squares == 0 || !wrapping.goes_on_with(*line, run, record.game.position())) return;
        source.skip_line();
        wrapping = {.last_line = line->start.line, .is_wrapped = true};
        try {
            play_run(*line, run, record.game);
            record.comment = words_after(*line, run);
        } catch (const Refusal&) {
            skip_wrapped_lines(source, wrapping.last_line, record.game.start().rules());
            throw;
        }
    }
}

void play_lines(const TextLine& line, std::size_t offset, TextSource& source, Record& record) {
    const MoveRun run{line.text, offset};
    if (run.numbers_its_moves()) return play_numbered_lines(line, offset, source, record);
    play_run(line, run, record.game);
    record.comment = words_after(line, run);
    play_wrapped_lines(source, {line.start.line, run.is_spaced}, record);
}

/// Where the moves start. Among other words it takes more squares to tell them from chance.
std::size_t find_moves(std::string_view line, const ReadingContext& context) {
    for (std::size_t start = 0; start < line.size();) {
        const MoveRun run{line, start};
        const std::string_view before = trimmed(line.substr(0, start));
        const bool is_alone = trimmed(line.substr(run.end)).empty();
        int enough = 3;
        if (before.empty()) {
            const bool is_listed = context.has_records && !context.is_message;
            const bool has_slip = is_alphanumeric(char_at(line, run.end));
            enough = is_alone || is_listed || has_slip || run.first_number == 1 ? 1 : 2;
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

std::optional<Move> move_named(std::string_view word) {
    if (const std::optional<Square> square = Square::parse(word)) return *square;
    const std::string lower = lower_case(word);
    for (const std::string_view pass : {"pass", "pa", "ps", "--", "-"}) {
        if (lower == pass) return Move::pass();
    }
    return std::nullopt;
}

std::optional<Record> read_transcript(const TextLine& line, TextSource& source,
                                      ReadingContext& context) {
    const std::size_t start = find_moves(line.text, context);
    const std::size_t joined = find_joined_squares(line.from(0).substr(0, start), 3);
    if (joined != kNowhere) {
        std::size_t word = joined;
        while (word > 0 && is_alphanumeric(line.text[word - 1])) --word;
        throw Refusal{line.place_of(word), fmt::format("{} does not start with a move",
                                                       excerpt(word_at(line.text, word)))};
    }
    if (start == kNowhere) return std::nullopt;
    if (start > 0) context.is_message = true;
    Record record{.game = Game{Position{context.rules}}};
    play_lines(line, start, source, record);
    return record;
}

void read_moves_after_board(const TextLine& line, std::size_t offset, TextSource& source,
                            Record& record) {
    const std::size_t start = find_moves(line.from(offset), {.has_records = true});
    if (start != kNowhere) return play_lines(line, offset + start, source, record);
    record.comment = words_after(line, MoveRun{{}, offset});
    if (line.text.find(';', offset) == kNowhere)
        play_wrapped_lines(source, {line.start.line}, record);
}

std::string transcript_of(const Game& game) {
    std::string text;
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass()) text += step.move.name();
    }
    return text;
}

}  // namespace outflank::formats
