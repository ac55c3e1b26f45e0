// What `games player` prints.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/transcript.hpp"
#include "player/opening_names.hpp"
#include "tools/commands/games/games_report.hpp"
#include "tools/report/csv.hpp"

namespace outflank::report {
namespace {

using games::Departure;
using games::RepertoireBranch;

constexpr std::array kBranchColumns{"colour", "line",        "games",   "wins", "draws",
                                    "losses", "mean_margin", "opening", "best", "cost"};
constexpr std::size_t kMostDeparturesShown = 10;

std::string colour_key(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

Json json_of_branch(const RepertoireBranch& branch) {
    Json object = Json::object();
    if (!branch.line.history().empty()) object["move"] = branch.line.history().back().move;
    object.update(branch.results);
    if (const std::string_view name = opening_name_of(branch.line.position()); !name.empty())
        object["opening"] = name;
    if (branch.transposes) object["transposes"] = true;
    Json& moves = object["moves"] = Json::array();
    for (const RepertoireBranch& next : branch.branches) moves.push_back(json_of_branch(next));
    return object;
}

Json json_of_departure(const Departure& departure) {
    Json object{{"line", formats::transcript_of(departure.line)},
                {"move", Move{departure.played}},
                {"best", Move{departure.best}},
                {"cost", rounded(in_discs(departure.cost), 2)},
                {"at_least", departure.is_least_cost},
                {"occasions", departure.occasions}};
    object.update(departure.results);
    return object;
}

std::string preparation_json(const Preparation& preparation) {
    Json object{{"player", preparation.player}};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        Json tree = json_of_branch(preparation.repertoires[colour].root);
        Json& departures = tree["departures"] = Json::array();
        for (const Departure& one : preparation.repertoires[colour].departures)
            departures.push_back(json_of_departure(one));
        object[colour_key(colour)] = tree;
    }
    Json& accuracy = object["accuracy"] = Json::array();
    for (const games::PhaseAccuracy& row : preparation.accuracy) {
        accuracy.push_back({{"year", row.year > 0 ? Json(row.year) : Json()},
                            {"phase", row.phase},
                            {"moves", row.moves},
                            {"best_moves", row.best_moves},
                            {"mean_loss", rounded(row.mean_loss, 2)}});
    }
    return json_line(object);
}

std::string branch_rows(const RepertoireBranch& branch, Colour colour,
                        std::span<const Departure> departures) {
    const std::string line = formats::transcript_of(branch.line);
    Json object = branch.results;
    object.update({{"colour", colour_key(colour)},
                   {"line", line},
                   {"opening", opening_name_of(branch.line)}});
    for (const Departure& one : departures) {
        if (formats::transcript_of(one.line) + one.played.name() != line) continue;
        object.update({{"best", Move{one.best}}, {"cost", rounded(in_discs(one.cost), 2)}});
    }
    std::string rows = csv_row(kBranchColumns, object);
    for (const RepertoireBranch& next : branch.branches)
        rows += branch_rows(next, colour, departures);
    return rows;
}

/// A run of moves that the same games all made is one row. Black's moves are in capitals.
std::string tree_rows(const RepertoireBranch& first, int indent) {
    std::string moves = fmt::format("{}.", first.line.history().size());
    std::string_view name;
    const RepertoireBranch* last = &first;
    for (;; last = &last->branches.front()) {
        const Game::Step& step = last->line.history().back();
        moves +=
            ' ' + (step.colour == Colour::Black ? upper_case(step.move.name()) : step.move.name());
        if (const std::string_view own = opening_name_of(last->line.position()); !own.empty())
            name = own;
        if (last->branches.size() != 1 ||
            last->branches.front().results.games != first.results.games)
            break;
    }
    if (!name.empty()) moves += fmt::format("  {}", name);
    std::string rows =
        fmt::format("{:>7} {:>6} {:>7}  {:{}}{}{}\n", with_commas(first.results.games),
                    percent_text(first.results), signed_text(first.results.mean_margin()), "",
                    indent, moves, last->transposes ? " (as above)" : "");
    for (const RepertoireBranch& next : last->branches)
        rows += tree_rows(next, indent + (last->branches.size() > 1 ? 2 : 0));
    return rows;
}

std::string repertoire_table(const games::Repertoire& repertoire, const std::string& player,
                             Colour colour) {
    const RepertoireBranch& root = repertoire.root;
    std::string text =
        fmt::format("{} as {}: {} game{}, +{} ={} -{}\n", printable(player),
                    formats::title_of(root.line.start().rules(), colour),
                    with_commas(root.results.games), root.results.games == 1 ? "" : "s",
                    root.results.wins, root.results.draws, root.results.losses);
    if (!root.branches.empty()) text += "\n  games  score  margin  moves\n";
    for (const RepertoireBranch& branch : root.branches) text += tree_rows(branch, 0);
    if (!repertoire.departures.empty())
        text += "\nOff the book's best line:\n\n      games  score  plays  best   cost  after\n";
    for (const Departure& one : std::span{repertoire.departures}.first(
             std::min(repertoire.departures.size(), kMostDeparturesShown))) {
        text +=
            fmt::format("{:>11} {:>6}  {:<5}  {:<4} {:>6}  {}\n",
                        fmt::format("{} of {}", one.results.games, one.occasions),
                        percent_text(one.results), one.played.name(), one.best.name(),
                        fmt::format("{}{:.1f}", one.is_least_cost ? ">=" : "", in_discs(one.cost)),
                        formats::transcript_of(one.line));
    }
    return text;
}

}  // namespace

std::string preparation_text(const Preparation& preparation, Form form) {
    if (form == Form::Json) return preparation_json(preparation);
    std::string text = form == Form::Csv ? csv_header(kBranchColumns) : "";
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const games::Repertoire& repertoire = preparation.repertoires[colour];
        if (form == Form::Csv) {
            text += branch_rows(repertoire.root, colour, repertoire.departures);
        } else {
            append_part(text, "\n", repertoire_table(repertoire, preparation.player, colour));
        }
    }
    if (form == Form::Csv || preparation.accuracy.empty()) return text;
    text += "\nIn the reviewed games:\n\nyear  phase      moves  best  loss a move\n";
    for (const games::PhaseAccuracy& row : preparation.accuracy) {
        text += fmt::format(
            "{:<4}  {:<7} {:>8} {:4}% {:12.2f}\n", row.year > 0 ? std::to_string(row.year) : "?",
            row.phase, with_commas(row.moves), 100 * row.best_moves / row.moves, row.mean_loss);
    }
    return text;
}

}  // namespace outflank::report
