#include "formats/games/app_games.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "engine/symmetry.hpp"
#include "formats/games/json_members.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"

namespace outflank::formats {
namespace {

/// A status is Black's. Where the ratings say who gained, they have the last word.
void read_quest_status(const std::string& status, const Json& black, Record& record) {
    const std::string lower = lower_case(status);
    if (lower.starts_with("draw")) record.result = GameResult::by_margin(Discs{0});
    if (!lower.starts_with("win:") && !lower.starts_with("lose:")) return;
    const double before = number_member(black, "oldR").value_or(0);
    const double gain = number_member(black, "newR").value_or(before) - before;
    const bool black_wins = gain != 0 ? gain > 0 : lower.starts_with("win:");
    record.result = GameResult{.winner = black_wins ? Colour::Black : Colour::White};
    const std::string how = lower.substr(lower.find(':') + 1);
    record.set_tag(tags::kTermination, how);
    if (how == "resign") record.set_tag(tags::kTermination, tags::kResigned);
    if (how == "timeup") record.set_tag(tags::kTermination, tags::kOutOfTime);
}

}  // namespace

bool is_quest_game(const Json& json) {
    const Json& position = member(json, "position");
    const Json& moves = member(position, "moves");
    return moves.is_array() && !has_member(position, "board") &&
           (moves.empty() || (moves[0].is_object() && !has_member(moves[0], "move")));
}

Record read_quest_game(const Json& json, Rules rules) {
    const Json& position = member(json, "position");
    Record record = record_of({{Role::Moves, {text_member(position, "startPos")}},
                               {Role::Size, {text_member(position, "size")}},
                               {Role::Date, {text_member(json, "created")}},
                               {Role::Site, {"Othello Quest"}}},
                              rules);
    const Json& players = list_member(json, "players");
    for (std::size_t i = 0; i < std::min<std::size_t>(players.size(), 2); ++i) {
        const Colour colour = i == 0 ? Colour::Black : Colour::White;
        record.players[colour] = text_member(players[i], "name");
        record.set_tag(tags::kRating[colour], text_member(players[i], "oldR"));
    }
    std::string status = text_member(json, "finalStatus");
    for (const Json& entry : member(position, "moves")) {
        if (!entry.is_object()) refuse("an entry of \"moves\" is not an object");
        if (status.empty()) status = text_member(entry, "s");
        if (text_member(entry, "m").empty()) continue;
        play_recorded(record.game, parse_move(text_member(entry, "m")));
        if (const auto milliseconds = number_member(entry, "t")) {
            record.last_note().time = Seconds{*milliseconds / 1000};
        }
    }
    read_quest_status(status, players.empty() ? players : players[0], record);
    return record;
}

bool is_egaroucid_step(const Json& json) {
    return has_member(json, "board_player") && has_member(json, "board_opponent");
}

Record read_egaroucid_game(const Json& json, Rules rules) {
    constexpr Symmetry kHalfTurn{true, true, false};
    std::map<int, Position> positions;
    Fields fields;
    for (const auto& each : json.items()) {
        if (!is_egaroucid_step(each.value())) {
            if (each.value() != -1) add_member(each.key(), each.value(), fields);
            continue;
        }
        const auto discs_of = [&](const char* name) {
            const Json& bits = member(each.value(), name);
            if (!bits.is_number_unsigned()) refuse("{} is not a whole number", name);
            return kHalfTurn(Bitboard{bits.get<std::uint64_t>()});
        };
        const Colour side = member(each.value(), "player") == 0 ? Colour::Black : Colour::White;
        ByColour<Bitboard> discs{kNoSquares, kNoSquares};
        discs[side] = discs_of("board_player");
        discs[opposite(side)] = discs_of("board_opponent") & ~discs[side];
        positions.emplace((discs.black | discs.white).count(), Position{rules, discs, side});
    }
    const Position& start = positions.begin()->second;
    std::string moves;
    Bitboard filled = start.discs(Colour::Black) | start.discs(Colour::White);
    for (const auto& [count, position] : positions) {
        const Bitboard now = position.discs(Colour::Black) | position.discs(Colour::White);
        for (const Square square : now & ~std::exchange(filled, now)) moves += square.name();
    }
    fields.insert(fields.begin(), {{Role::Board, {board_line(start)}}, {Role::Moves, {moves}}});
    Record record = record_of(fields, rules);
    if (record.game.position().cells() != positions.rbegin()->second.cells()) {
        refuse("the game's boards do not follow from one another");
    }
    return record;
}

}  // namespace outflank::formats
