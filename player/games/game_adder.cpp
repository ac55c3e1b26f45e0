#include "player/games/game_adder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "engine/board_key.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "player/games/names.hpp"
#include "player/games/position_index.hpp"

namespace outflank::games {
namespace {

std::optional<int> year_of(const formats::Record& record) {
    return skip_while(record.date, 0, is_digit) == 4 ? to_integer(record.date.substr(0, 4))
                                                     : std::nullopt;
}

/// Nothing unless it is a number of discs that a board can have.
std::optional<int> on_a_board(std::optional<int> discs) {
    return discs && *discs >= -kSquareCount && *discs <= kSquareCount ? discs : std::nullopt;
}

/// Whether the record says more than the columns hold.
bool has_extras(const formats::Record& record) {
    const auto is_column = [](const formats::Tag& tag) {
        return (tag.name == formats::tags::kPerfectScore ||
                tag.name == formats::tags::kPerfectEmpties) &&
               on_a_board(to_integer(tag.value));
    };
    return !record.notes.empty() || !record.site.empty() || !record.comment.empty() ||
           !record.id.empty() || !record.answers.empty() ||
           !std::ranges::all_of(record.tags, is_column);
}

}  // namespace

GameAdder::NameRegister::NameRegister(const Database& database, const std::string& table)
    : select_{database, "SELECT id FROM " + table + " WHERE folded = ?"},
      insert_{database, "INSERT INTO " + table + " (name, folded) VALUES (?, ?) RETURNING id"} {}

std::optional<std::int64_t> GameAdder::NameRegister::id_of(std::string_view name,
                                                           std::string_view folded) {
    if (folded.empty()) return std::nullopt;
    const std::optional<std::int64_t> known = select_.with(folded).run();
    return known ? known : insert_.with(name, folded).run();
}

GameAdder::GameAdder(const GameBase& base)
    : base_{base},
      transaction_{base.database(), Transaction::Purpose::Writing},
      players_{base.database(), "players"},
      events_{base.database(), "events"},
      select_{base.database(), "SELECT id FROM games WHERE identity = ?"},
      insert_{base.database(),
              "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"} {
    // The identities arrive in no order, so their index should stay in memory.
    base.database().execute("PRAGMA cache_size = -49152");
}

bool GameAdder::add(const formats::Record& record) {
    constexpr int kAddsBetweenIndexing = 4096;
    const Game& game = record.game;
    const std::string_view rules = rule_set(game.start().rules()).name;
    const ByColour<std::string> folded{folded_name(record.players.black),
                                       folded_name(record.players.white)};
    const std::string folded_event = folded_name(record.event);
    const std::optional<int> year = year_of(record);
    const std::string occasion = fmt::format("{}\n{}\n{}\n{}\n{}", rules, folded.black,
                                             folded.white, folded_event, year.value_or(0));
    const auto identity = static_cast<std::int64_t>(digest_of(game, digest_of(occasion)));
    if (select_.with(identity).run()) return false;

    std::optional<int> winner;
    std::optional<int> margin;
    if (const std::optional<formats::GameResult> result = record.final_result()) {
        winner = result->black_sign();
        if (result->black_margin) margin = on_a_board(result->black_margin->count());
    }
    const std::optional<std::int64_t> black = players_.id_of(record.players.black, folded.black);
    const std::optional<std::int64_t> white = players_.id_of(record.players.white, folded.white);
    insert_
        .with(identity, rules, record.has_usual_start() ? "" : formats::board_line(game.start()),
              formats::transcript_of(game), black, white, events_.id_of(record.event, folded_event),
              record.date, year, winner, margin,
              on_a_board(to_integer(record.tag(formats::tags::kPerfectScore))),
              on_a_board(to_integer(record.tag(formats::tags::kPerfectEmpties))),
              has_extras(record) ? std::string{trimmed(formats::json_line_of(record))} : "")
        .run();
    if (++added_ % kAddsBetweenIndexing == 0) index_new_games(base_, false);
    return true;
}

void GameAdder::commit() {
    index_new_games(base_, true);
    transaction_.commit();
}

}  // namespace outflank::games
