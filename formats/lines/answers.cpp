#include "formats/lines/answers.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/lines/transcript.hpp"

namespace outflank::formats {
namespace {

/// With `--` for its move, this score pads a list and means nothing.
constexpr int kFillerScore = -127;

bool separates_answers(char c) {
    return is_one_of(c, " \t;,\"'");
}

/// Where the colon stands if the text starts with a word as short as a move and then a colon.
std::size_t colon_after_move(std::string_view text) {
    const std::size_t end =
        skip_while(text, 0, [](char c) { return is_alphanumeric(c) || c == '-'; });
    const std::size_t colon = skip_while(text, end, is_blank);
    const bool is_like_move = end == 2 || move_named(text.substr(0, end));
    return is_like_move && char_at(text, colon) == ':' ? colon : kNowhere;
}

/// Returns the length of the answer that the text starts with.
std::size_t read_answer(std::string_view text, std::size_t colon, Record& record) {
    const std::size_t start = skip_while(text, colon + 1, is_blank);
    const std::size_t end = skip_while(text, start, [](char c) { return !separates_answers(c); });
    add_answer(trimmed(text.substr(0, colon)), text.substr(start, end - start), record);
    return end;
}

}  // namespace

void add_answer(std::string_view move_name, std::string_view score_text, Record& record) {
    const std::optional<Move> move = move_named(move_name);
    const std::optional<double> score = to_number(score_text);
    if (!move) throw Error{fmt::format("the answer {} is not a move", excerpt(move_name))};
    if (move->is_pass() && score == kFillerScore) return;
    if (!score || std::abs(*score) > kWipeOut.count() || *score != static_cast<int>(*score)) {
        throw Error{fmt::format("{} is not a score from -64 to +64", excerpt(score_text))};
    }
    try {
        const Position& position = record.game.position();
        Game{position}.play(position.side(), *move);
    } catch (const IllegalMove& illegal) {
        throw Error{fmt::format("the answer {} is illegal: {}", move->name(), illegal.what())};
    }
    record.answers.push_back({*move, Discs{static_cast<int>(*score)}});
}

bool has_answers(std::string_view after_board) {
    after_board.remove_prefix(skip_while(after_board, 0, separates_answers));
    return colon_after_move(after_board) != kNowhere;
}

void read_answers(const TextLine& line, Record& record) {
    std::size_t offset = 0;
    try {
        for (;;) {
            offset = skip_while(line.text, offset, separates_answers);
            const std::size_t colon = colon_after_move(line.from(offset));
            if (colon == kNowhere) break;
            offset += read_answer(line.from(offset), colon, record);
        }
        const std::string_view rest = trimmed(line.from(offset));
        const bool is_comment = is_one_of(char_at(rest, 0), "#%");
        const bool is_damaged = Square::parse(rest.substr(0, 2)) || rest.find(":+") != kNowhere ||
                                rest.find(":-") != kNowhere;
        if (is_damaged && !is_comment) {
            throw Error{fmt::format("{} is not an answer such as G8:+18", excerpt(rest))};
        }
        record.comment = rest;
    } catch (const Error& error) {
        throw Refusal{line.place_of(offset), error.what()};
    }
}

}  // namespace outflank::formats
