#include "formats/games/pgn_tags.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/lines/board_line.hpp"

namespace outflank::formats {
namespace {

/// Edax's FEN: row 8 first, `p` for black, `P` for white and digits for runs of empty squares.
Position parse_fen(std::string_view fen, Rules rules) {
    fen = trimmed(fen);
    if (fen.find('/') == kNowhere) return parse_board_field(fen, rules);
    const std::size_t end = std::min(fen.find(' '), fen.size());
    const std::string_view after = trimmed(fen.substr(end));
    const std::optional<Colour> side = side_named(after.substr(0, after.find(' ')));
    std::string cells;
    std::string row;
    bool is_sound = side.has_value();
    for (const char c : std::string{fen.substr(0, end)} + '/') {
        if (c == '/') {
            is_sound = is_sound && row.size() == kBoardSide && cells.size() < kSquareCount;
            cells.insert(0, std::exchange(row, {}));
        } else if (is_digit(c)) {
            row.append(c - '0', '-');
        } else {
            is_sound = is_sound && to_lower(c) == 'p';
            row += c == 'p' ? 'X' : 'O';
        }
        if (!is_sound) break;
    }
    if (!is_sound || !side || cells.size() != kSquareCount) {
        throw Error{fmt::format("the FEN {} is not 8 rows of 8 and then b or w", excerpt(fen))};
    }
    return position_of_cells(cells, *side, rules);
}

std::string fen_of(const Position& position) {
    std::string fen;
    for (int row = kBoardSide - 1; row >= 0; --row) {
        for (int column = 0; column < kBoardSide; ++column) {
            if (const std::optional<Colour> disc = position.disc_at(Square::at(column, row))) {
                fen += *disc == Colour::Black ? 'p' : 'P';
            } else if (column > 0 && is_digit(fen.back())) {
                ++fen.back();
            } else {
                fen += '1';
            }
        }
        fen += row > 0 ? '/' : ' ';
    }
    return fen + (position.side() == Colour::Black ? "b - - 0 1" : "w - - 0 1");
}

Position start_of_pgn(std::span<const Tag> tags, Rules rules) {
    const Tag* fen = nullptr;
    for (const Tag& tag : tags) {
        const std::string name = lower_case(tag.name);
        if (name == "fen") fen = &tag;
        if (name == "rules") rules = parse_rules(tag.value);
        if (name == "variant" && starts_with_word(tag.value, "anti")) refuse_anti_game();
        if (name == "size" || name == "boardsize" || name == "variant") {
            const std::string size = tag.value.substr(0, tag.value.find('x'));
            require_usual_size(to_integer(size).value_or(kBoardSide));
        }
    }
    return fen != nullptr ? parse_fen(fen->value, rules) : Position{rules};
}

/// The field of a record that a tag fills as it stands.
std::string* text_field(std::string_view name, Record& record) {
    if (name == "black") return &record.players.black;
    if (name == "white") return &record.players.white;
    if (name == "event") return &record.event;
    if (name == "site") return &record.site;
    return name == "comment" ? &record.comment : nullptr;
}

bool has_pgn_meaning(std::string_view lower_name) {
    constexpr std::string_view kNames =
        " black white event site comment date result fen setup rules size boardsize ";
    return kNames.find(fmt::format(" {} ", lower_name)) != kNowhere;
}

}  // namespace

Record record_of_pgn_tags(std::span<const Tag> tags, Rules default_rules) {
    Record record{.game = Game{start_of_pgn(tags, default_rules)}};
    for (const Tag& tag : tags) {
        if (tag.value == "?") continue;
        const std::string name = lower_case(tag.name);
        if (std::string* const field = text_field(name, record)) *field = tag.value;
        if (name == "date") set_date(record, tag.value);
        if (!has_pgn_meaning(name)) record.set_tag(tag.name, tag.value);
    }
    return record;
}

std::vector<Tag> pgn_tags_of(const Record& record) {
    const auto known = [](std::string_view text) { return std::string{text.empty() ? "?" : text}; };
    constexpr std::string_view kUnknownDate = "????.??.??";
    std::string date = record.date.empty() ? std::string{kUnknownDate} : record.date;
    if (const std::optional<std::string> dotted = dotted_date(record)) {
        date = *dotted + std::string{kUnknownDate.substr(dotted->size())};
    }
    std::vector<Tag> tags{{"Event", known(record.event)},
                          {"Site", known(record.site)},
                          {"Date", date},
                          {"Round", known(record.tag(tags::kRound))},
                          {"Black", known(record.players.black)},
                          {"White", known(record.players.white)},
                          {"Result", pgn_result_text(record.final_result())}};
    const Position& start = record.game.start();
    if (start.rules() != Rules::Othello) {
        tags.push_back({"Rules", std::string{rule_set(start.rules()).name}});
    }
    if (!record.has_usual_start()) tags.push_back({"FEN", fen_of(start)});
    for (const Tag& tag : record.tags) {
        const std::string name = tag_name(tag.name);
        if (name == tags::kRound) continue;
        tags.push_back({has_pgn_meaning(lower_case(name)) ? "Tag" + name : name, tag.value});
    }
    if (!record.comment.empty()) tags.push_back({"Comment", record.comment});
    return tags;
}

std::optional<GameResult> parse_pgn_result(std::string_view text, const Game& game) {
    text = trimmed(text);
    if (text.empty() || text == "*" || text == "?") return std::nullopt;
    if (text == "1/2-1/2" || text == "½-½") return GameResult::by_margin(Discs{0});
    if (starts_with_word(text, "b+") || starts_with_word(text, "w+")) {
        Record in_sgf_style;
        set_result(in_sgf_style, text);
        return in_sgf_style.result;
    }
    const std::size_t dash = std::min(text.find_first_of("-:"), text.size() - 1);
    const ByColour<int> discs{to_integer(text.substr(0, dash)).value_or(-1),
                              to_integer(text.substr(dash + 1)).value_or(-1)};
    if (discs.black < 0 || discs.white < 0 || discs.black > kSquareCount - discs.white) {
        throw Error{fmt::format("{} is not a result such as 34-30 or 1-0", excerpt(text))};
    }
    const std::optional<Outcome> outcome = game.outcome();
    GameResult result = GameResult::by_margin(Discs{discs.black - discs.white});
    const bool names_winner_only = discs.black + discs.white == 1;
    if (names_winner_only) result.black_margin.reset();
    if (outcome &&
        (names_winner_only ? outcome->winner() == result.winner : outcome->discs == discs)) {
        return GameResult::by_margin(outcome->black_margin);
    }
    return result;
}

std::string pgn_result_text(const std::optional<GameResult>& result) {
    if (!result) return "*";
    if (!result->winner) return "32-32";
    if (!result->black_margin) return result->winner == Colour::Black ? "1-0" : "0-1";
    const int margin = result->black_margin->count();
    return fmt::format("{}-{}", (kSquareCount + margin) / 2, (kSquareCount - margin) / 2);
}

}  // namespace outflank::formats
