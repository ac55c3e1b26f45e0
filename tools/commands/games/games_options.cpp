#include "tools/commands/games/games_options.hpp"

#include <cstdlib>

#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {

std::filesystem::path user_data_folder() {
    const auto variable = [](const char* name) {
        const char* const value =
            std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
        return std::filesystem::path{value != nullptr ? value : ""};
    };
    if (variable("XDG_DATA_HOME").is_absolute()) return variable("XDG_DATA_HOME");
    if (variable("HOME").empty()) throw UsageError{"there is no home folder, so --base is needed"};
    return variable("HOME") / ".local/share";
}

void GamesOptions::add_base_to(Command& command) {
    command
        .option("--base", "FILE", text_into(named_base),
                "The game base (default: ~/.local/share/outflank/games.sqlite)")
        .reads();
}

Option GamesOptions::add_to(Command& command) {
    add_base_to(command);
    add_settings(command, settings, {"rules"});
    return command.flag(
        "--json", [this] { form = report::Form::Json; }, "Print JSON");
}

Option GamesOptions::add_csv_to(Command& command) {
    return command.flag(
        "--csv", [this] { form = report::Form::Csv; }, "Print CSV");
}

void GamesOptions::add_filter_to(Command& command) {
    command.option("--player", "NAME", text_into(filter.player),
                   "Only games of this player, with either colour");
    command.option("--black", "NAME", text_into(filter.by_colour.black),
                   "Only games with this player as Black");
    command.option("--white", "NAME", text_into(filter.by_colour.white),
                   "Only games with this player as White");
    command.option("--opponent", "NAME", text_into(filter.opponent),
                   "Only games against this player");
    command.option("--event", "NAME", text_into(filter.event),
                   "Only games at events with this in their name");
    command.option(
        "--years", "A-B",
        [this](const std::string& text) { filter.years = parse_span(text, 1, 9999); },
        "Only games of this year, or these");
}

void GamesOptions::add_input_to(Command& command, const std::string& help) {
    command.option("input", "INPUT", append_to(inputs), help).reads().repeatable();
}

std::filesystem::path GamesOptions::base_path() const {
    return named_base ? *named_base : user_data_folder() / "outflank/games.sqlite";
}

Game GamesOptions::line() const {
    return read_line(inputs, settings.rules);
}

std::vector<games::GameNumber> GamesOptions::matching_games(const games::GameBase& base) const {
    const games::Transaction reading{base.database(), games::Transaction::Purpose::Reading};
    const games::PartiesFilter parties = filter.resolved_in(base);
    std::vector<games::GameNumber> numbers;
    if (!inputs.empty()) {
        const Position last = line().position();
        games::for_each_visit(base, last.must_pass() ? last.after(Move::pass()) : last, parties,
                              [&](const games::Visit& visit) { numbers.push_back(visit.game); });
        return numbers;
    }
    games::Statement has_rules{base.database(), "SELECT 1 FROM games WHERE id = ? AND rules = ?"};
    games::for_each_game(base, parties, [&](games::GameNumber number) {
        if (!settings.rules || has_rules.with(number, rule_set(*settings.rules).name).run())
            numbers.push_back(number);
    });
    return numbers;
}

games::Database::KeepWaiting patiently(std::stop_token interrupt) {
    return [interrupt = std::move(interrupt), has_told = false](Seconds waited) mutable {
        if (waited > Seconds{1} && !std::exchange(has_told, true))
            report::complain("waiting for another process that is writing to the base");
        return !interrupt.stop_requested();
    };
}

}  // namespace outflank::cli
