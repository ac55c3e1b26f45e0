#include "formats/lines/answers.hpp"

#include <cstdlib>

#include "formats/lines/transcript.hpp"

namespace outflank::formats {
namespace {

/// With `--` for its move, this score pads a list and means nothing.
constexpr int kFillerScore = -127;
constexpr CharacterSet kBetweenAnswers{" \t;,\"'"};

/// Where the colon stands if the text starts with a word as short as a move and then a colon.
std::size_t colon_after_move(std::string_view text) {
    const std::size_t end =
        skip_while(text, 0, [](char c) { return is_alphanumeric(c) || c == '-'; });
    const std::size_t colon = skip_while(text, end, is_blank);
    const bool is_like_move = end == 2 || move_named(text.substr(0, end));
    return is_like_move && char_at(text, colon) == ':' ? colon : kNowhere;
}

}  // namespace

void add_answer(std::string_view move_name, std::string_view score_text, Record& record) {
    const std::optional<Move> move = move_named(move_name);
    const std::optional<double> score = to_number(score_text);
    if (!move) refuse("the answer {} is not a move", excerpt(move_name));
    if (move->is_pass() && score == kFillerScore) return;
    if (!score || std::abs(*score) > kWipeOut.count() || *score != static_cast<int>(*score)) {
        refuse("{} is not a score from -64 to +64", excerpt(score_text));
    }
    try {
        const Position& position = record.game.position();
        Game{position}.play(position.side(), *move);
    } catch (const IllegalMove& illegal) {
        refuse("the answer {} is illegal: {}", move->name(), illegal.what());
    }
    record.answers.push_back({*move, Discs{static_cast<int>(*score)}});
}

bool has_answers(std::string_view after_board) {
    return colon_after_move(after_board.substr(skip_while(after_board, 0, kBetweenAnswers))) !=
           kNowhere;
}

void read_answers(const TextLine& line, Record& record) {
    std::size_t offset = skip_while(line.text, 0, kBetweenAnswers);
    for (std::size_t colon = 0; (colon = colon_after_move(line.from(offset))) != kNowhere;) {
        const std::string_view text = line.from(offset);
        const std::size_t start = skip_while(text, colon + 1, is_blank);
        const std::size_t end = skip_while(text, start, [](char c) { return !kBetweenAnswers(c); });
        try {
            add_answer(trimmed(text.substr(0, colon)), text.substr(start, end - start), record);
        } catch (const RecordFault& fault) {
            throw RecordFault{line.spot_of(offset), fault.what()};
        }
        offset = skip_while(line.text, offset + end, kBetweenAnswers);
    }
    const std::string_view rest = trimmed(line.from(offset));
    const bool is_damaged =
        Square::parse(rest.substr(0, 2)) || has_text(rest, ":+") || has_text(rest, ":-");
    if (is_damaged && !is_one_of(rest.front(), "#%")) {
        refuse_at(line.spot_of(offset), "{} is not an answer such as G8:+18", excerpt(rest));
    }
    record.comment = rest;
}

}  // namespace outflank::formats
