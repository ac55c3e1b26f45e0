#include "tools/commands/match_options.hpp"

#include <fmt/core.h>

#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"

namespace outflank::cli {
namespace {

constexpr double kWidestElo = 1000;
constexpr int kMostTables = 1024;

/// For an option that is given once for all engines, or once for each.
template <typename Value, typename Field>
void deal_out(std::string_view option, const std::vector<Value>& values,
              std::vector<match::Entrant>& entrants, Field match::Entrant::*field) {
    if (values.empty()) return;
    if (values.size() != 1 && values.size() != entrants.size()) {
        throw UsageError{fmt::format("{}: give it once, or once for each of the {} engines", option,
                                     entrants.size())};
    }
    for (std::size_t engine = 0; engine < entrants.size(); ++engine) {
        entrants[engine].*field = values[engine % values.size()];
    }
}

}  // namespace

void SprtOptions::add_to(Command& command) {
    const auto read = [this](const std::string& text) {
        std::tie(sprt_.elo0, sprt_.elo1) = parse_range(text, -kWidestElo, kWidestElo);
        if (sprt_.elo0 == sprt_.elo1) throw Error{"the two hypotheses must differ"};
        wanted_ = true;
    };
    const Option sprt = command.option("--sprt", "ELO0,ELO1", read,
                                       "Test whether the first engine leads by ELO0 or by ELO1");
    command
        .option("--alpha", "RATE", decimal_into(sprt_.alpha, 1e-9, 0.49),
                "The chance of wrongly accepting ELO1 (default 0.05)")
        .needs(sprt);
    command
        .option("--beta", "RATE", decimal_into(sprt_.beta, 1e-9, 0.49),
                "The chance of wrongly accepting ELO0 (default 0.05)")
        .needs(sprt);
}

std::optional<match::Sprt> SprtOptions::chosen() const {
    return wanted_ ? std::optional{sprt_} : std::nullopt;
}

void MatchOptions::add_to(Command& command) {
    add_engine_options(command);
    command.option("--games", "N", integer_into(games_, 1, match::kMaxGames),
                   "Games for each pairing (default 100, or until --sprt decides)");
    command.flag("--gauntlet", settings_.schedule.gauntlet,
                 "Only the first engine meets the others");
    add_settings(command, shared, {"rules"});
    command
        .option("--openings", "FILE", text_into(openings),
                "Move lists or positions to start from (default: generated)")
        .reads();
    command.option("--seed", "N", integer_into(seed, 0, INT64_MAX),
                   "Chooses the generated openings, or shuffles those of the file");
    command.option("--concurrency", "N", integer_into(settings_.concurrency, 1, kMostTables),
                   "Games to play at once (default 1)");
    sprt_.add_to(command);
    const Option out_option =
        command.option("--out", "FILE", text_into(out), "Add each game to this GGF file as it ends")
            .writes([this](const std::filesystem::path& path) {
                return std::vector{results::journal_target(path, FileKind::Match, resume)};
            });
    command.flag("--resume", resume, "Play only the games that the file lacks").needs(out_option);
    add_shard_option(command, settings_.shard);
    command.flag("--json", json, "A line of JSON for each game, and last the summary");

    match::Patience& patience = settings_.patience;
    command.option("--time-margin", "SECONDS", decimal_into(patience.margin, 0, kLongestClock),
                   "How far a move may overrun the clock (default 0)");
    command.option(
        "--timeout", "SECONDS", decimal_into(patience.move, kShortestClock, kLongestClock),
        fmt::format("The longest move without a clock (default {:g})", patience.move.count()));
    command.option("--start-timeout", "SECONDS",
                   decimal_into(patience.start, kShortestClock, kLongestClock),
                   fmt::format("The longest start of an engine or a game (default {:g})",
                               patience.start.count()));
}

void MatchOptions::add_engine_options(Command& command) {
    command
        .option(
            "engines", "ENGINE", append_to(commands_),
            R"(Two or more command lines of GTP engines, or of others after "nboard:" or "ugi:")")
        .required()
        .repeatable();
    const auto for_each_engine = [&](const std::string& name, const std::string& value_name,
                                     const Command::Reader& reader, const std::string& help) {
        return command.option(name, value_name, reader, help + "; once, or once for each engine")
            .repeatable();
    };
    const Option clock = for_each_engine(
        "--clock", "CLOCK",
        [this](const std::string& text) { clocks_.push_back(parse_time_control(text)); },
        "SECONDS[+INCREMENT], SECONDS/move or none (the default)");
    for_each_engine(
        "--move-time", "SECONDS",
        [this](const std::string& text) { clocks_.emplace_back(time_a_move(text)); },
        "The same as --clock SECONDS/move")
        .excludes(clock);
    for_each_engine("--name", "TEXT", append_to(names_), "What to call the engine");
    for_each_engine("--dir", "FOLDER", append_to(folders_), "Where the engine runs");
    for_each_engine(
        "--nboard-depth", "N",
        [this](const std::string& text) {
            nboard_depths_.emplace_back(static_cast<int>(parse_integer(text, 1, 60)));
        },
        "The depth that an NBoard or UGI engine is set to");
}

match::MatchSettings MatchOptions::settings() const {
    if (commands_.size() < 2 || commands_.size() > match::kMaxEngines) {
        throw UsageError{fmt::format("a match takes from 2 to {} engines, each in one argument",
                                     match::kMaxEngines)};
    }
    match::MatchSettings settings = settings_;
    for (const std::string& command : commands_) settings.entrants.push_back({.command = command});
    deal_out("--name", names_, settings.entrants, &match::Entrant::name);
    deal_out("--dir", folders_, settings.entrants, &match::Entrant::folder);
    deal_out("--clock", clocks_, settings.entrants, &match::Entrant::clock);
    deal_out("--nboard-depth", nboard_depths_, settings.entrants, &match::Entrant::nboard_depth);

    settings.sprt = sprt_.chosen();
    match::Schedule& schedule = settings.schedule;
    schedule.engines = static_cast<int>(commands_.size());
    schedule.games = games_.value_or(settings.sprt ? match::kMostSprtGames : schedule.games);
    if (!schedule.is_within_limits()) {
        throw UsageError{fmt::format("--games: the limit is {} in all", match::kMaxGames)};
    }
    if (settings.sprt && schedule.engines != 2) throw UsageError{"--sprt is for two engines"};
    if (settings.sprt && settings.shard.count > 1) {
        throw UsageError{"--sprt needs all the games: give it to `merge`, not to a shard"};
    }
    return settings;
}

}  // namespace outflank::cli
