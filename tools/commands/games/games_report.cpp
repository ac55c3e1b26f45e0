#include "tools/commands/games/games_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/transcript.hpp"
#include "player/opening_names.hpp"
#include "tools/report/csv.hpp"

namespace outflank::report {
namespace {

constexpr std::array kMoveColumns{
    "move", "games",  "wins", "draws", "losses", "mean_margin", "theoretical_margin",
    "book", "opening"};
constexpr std::array kGameColumns{"number", "black", "white", "event",      "date",
                                  "result", "rules", "start", "transcript", "opening"};
constexpr std::array kContentsColumns{"games",      "players",   "events", "reviewed",
                                      "first_year", "last_year", "file"};

Json name_or_null(std::string_view name) {
    return name.empty() ? Json() : Json(name);
}

Json json_of_played(const games::PlayedMove& move, const Position& position) {
    Json object{{"move", Move{move.square}}};
    object.update(move.results);
    if (move.theoretical.games > 0) object["theoretical"] = move.theoretical;
    if (move.book_score) object["book"] = rounded(in_discs(*move.book_score), 2);
    if (const std::string_view name = opening_name_of(position.after(move.square)); !name.empty())
        object["opening"] = name;
    return object;
}

std::string exploration_table(const games::Exploration& found, std::string_view opening) {
    std::string text = formats::diagram_of(found.position) + '\n';
    if (!opening.empty()) text += fmt::format("{}: ", opening);
    text += fmt::format("{} game{}\n", with_commas(found.games), found.games == 1 ? "" : "s");
    if (found.moves.empty()) return text;
    text += "\nmove      games       won     drawn      lost  score  margin  theory    book\n";
    for (const games::PlayedMove& move : found.moves) {
        const games::ResultTally& results = move.results;
        const std::optional<double> book =
            move.book_score ? std::optional{in_discs(*move.book_score)} : std::nullopt;
        const std::string row = fmt::format(
            "{:<4} {:>10} {:>9} {:>9} {:>9} {:>6} {:>7} {:>7} {:>7}  {}", move.square.name(),
            with_commas(results.games), with_commas(results.wins), with_commas(results.draws),
            with_commas(results.losses), percent_text(results), signed_text(results.mean_margin()),
            signed_text(move.theoretical.mean_margin()), signed_text(book),
            opening_name_of(found.position.after(move.square)));
        text.append(trimmed(row)) += '\n';
    }
    return text;
}

}  // namespace

std::string percent_text(const games::ResultTally& results) {
    const std::optional<double> percent = results.percent();
    return percent ? fmt::format("{:.0f}%", *percent) : "";
}

std::string signed_text(std::optional<double> discs) {
    return discs ? fmt::format("{:+.1f}", rounded(*discs, 1)) : "";
}

std::string exploration_text(const games::Exploration& found, const Game& line, Form form) {
    if (form == Form::Table) return exploration_table(found, opening_name_of(line));
    Json moves = Json::array();
    for (const games::PlayedMove& move : found.moves)
        moves.push_back(json_of_played(move, found.position));
    if (form == Form::Json) {
        return json_line({{"board", found.position.cells()},
                          {"side", found.position.side()},
                          {"opening", name_or_null(opening_name_of(line))},
                          {"games", found.games},
                          {"moves", moves}});
    }
    std::string rows = csv_header(kMoveColumns);
    for (Json& move : moves) {
        if (move.contains("theoretical"))
            move["theoretical_margin"] = Json(move["theoretical"]["mean_margin"]);
        rows += csv_row(kMoveColumns, move);
    }
    return rows;
}

std::string game_list_header(Form form) {
    return form == Form::Csv ? csv_header(kGameColumns)
                             : " number  date        result  players, event and opening\n";
}

std::string game_list_row(games::GameNumber number, const formats::Record& record, Form form) {
    if (form == Form::Csv) {
        Json object = formats::json_heading_of(record);
        if (record.has_usual_start()) object.erase("start");
        object.update({{"number", number},
                       {"transcript", formats::transcript_of(record.game)},
                       {"opening", opening_name_of(record.game)}});
        return csv_row(kGameColumns, object);
    }
    const auto name = [&](Colour colour) {
        return record.players[colour].empty() ? "?" : record.players[colour];
    };
    std::string facts = name(Colour::Black) + " - " + name(Colour::White);
    for (const std::string_view fact :
         {std::string_view{record.event}, opening_name_of(record.game)}) {
        if (!fact.empty()) append_part(facts, ", ", fact);
    }
    const std::optional<formats::GameResult> result = record.final_result();
    return fmt::format("{:7}  {:<10}  {:<6}  {}\n", number, printable(record.date),
                       result ? formats::result_text(*result) : "", printable(facts));
}

std::string contents_text(const games::BaseContents& contents, Form form) {
    if (form != Form::Table) {
        const Json object{{"games", contents.games},
                          {"players", contents.players},
                          {"events", contents.events},
                          {"reviewed", contents.reviewed_games},
                          {"first_year", contents.years ? Json(contents.years->first) : Json()},
                          {"last_year", contents.years ? Json(contents.years->second) : Json()},
                          {"by_rules", contents.games_by_rules},
                          {"file", contents.file}};
        return form == Form::Json
                   ? json_line(object)
                   : csv_header(kContentsColumns) + csv_row(kContentsColumns, object);
    }
    std::string text = printable(contents.file) + '\n';
    const auto add_row = [&](std::int64_t count, std::string_view what) {
        text += fmt::format("{:>11} {}\n", with_commas(count), printable(what));
    };
    add_row(contents.games,
            contents.years
                ? fmt::format("games, from {} to {}", contents.years->first, contents.years->second)
                : "games");
    for (const auto& [rules, games] : contents.games_by_rules) add_row(games, "of " + rules);
    add_row(contents.reviewed_games, "reviewed");
    add_row(contents.players, "players");
    add_row(contents.events, "events");
    return text;
}

}  // namespace outflank::report
