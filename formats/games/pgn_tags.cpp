#include "formats/games/pgn_tags.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/named/mapper.hpp"

namespace outflank::formats {
namespace {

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

bool has_pgn_meaning(std::string_view lower_name) {
    constexpr std::string_view kNames =
        " black white event site comment date result fen setup rules size boardsize ";
    return kNames.find(fmt::format(" {} ", lower_name)) != kNowhere;
}

}  // namespace

Record record_of_pgn_tags(std::span<const Tag> tags, Rules default_rules) {
    Fields fields;
    for (const Tag& tag : tags) {
        const std::string name = lower_case(tag.name);
        if (tag.value == "?" || name == "result" || name == "setup") continue;
        Role role = has_pgn_meaning(name) || name == "variant" ? role_named(name) : Role::Aside;
        if (role_named(name) == Role::Board && find_board(tag.value) != kNowhere)
            role = Role::Board;
        fields.push_back({role, {tag.value}, tag.name});
    }
    return record_of(fields, default_rules);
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
        const bool has_meaning =
            has_pgn_meaning(lower_case(name)) ||
            (role_named(name) == Role::Board && find_board(tag.value) != kNowhere);
        tags.push_back({has_meaning ? "Tag" + name : name, tag.value});
    }
    if (!record.comment.empty()) tags.push_back({"Comment", record.comment});
    return tags;
}

std::string pgn_result_text(const std::optional<GameResult>& result) {
    if (!result) return "*";
    if (!result->winner) return "32-32";
    if (!result->black_margin) return result->winner == Colour::Black ? "1-0" : "0-1";
    const int margin = result->black_margin->count();
    return fmt::format("{}-{}", (kSquareCount + margin) / 2, (kSquareCount - margin) / 2);
}

}  // namespace outflank::formats
