// `games explore`, `games find`, `games player` and `games stats`.
#include <algorithm>

#include "base/host/signals.hpp"
#include "base/host/terminal.hpp"
#include "player/games/names.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/record_output.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/games/games_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

using games::GameBase;

struct GamesQuery : GamesOptions {
    std::optional<formats::Format> format;
    std::optional<std::filesystem::path> out;
    std::optional<std::size_t> limit;
    std::string name;
    int most_moves = 20;
    std::optional<std::int64_t> fewest_games;

    /// Nothing for a table or CSV. Whatever is not a terminal gets games that can be read again.
    [[nodiscard]] std::optional<formats::Format> games_format() const {
        if (form == report::Form::Json) return formats::Format::Json;
        if (format || form == report::Form::Csv) return format;
        return out || !system::is_terminal(system::Stream::Output)
                   ? std::optional{formats::Format::Pgn}
                   : std::nullopt;
    }
};

ExitStatus explore_position(const GamesQuery& query) {
    const Game line = query.line();
    const GameBase base{query.base_path(), GameBase::Access::Existing};
    const games::Transaction reading{base.database(), games::Transaction::Purpose::Reading};
    const auto book = query.settings.book.for_rules(line.start().rules());
    report::print(report::exploration_text(
        games::explore(base, line.position(), query.filter.resolved_in(base), book.get()), line,
        query.form));
    return ExitStatus::Done;
}

ExitStatus find_games(const GamesQuery& query) {
    GameBase base{query.base_path(), GameBase::Access::Existing};
    std::vector<games::GameNumber> numbers = query.matching_games(base);
    numbers.resize(std::min(numbers.size(), query.limit.value_or(numbers.size())));
    if (numbers.empty()) report::complain("note: no game matches");
    if (const std::optional<formats::Format> format = query.games_format()) {
        const system::InterruptWatch interrupt;
        Refusals refusals;
        RecordOutput output{*format, query.out};
        for (std::size_t i = 0; i < numbers.size() && !interrupt.interrupted(); ++i) {
            output.add(base.record(numbers[i]),
                       [&](const formats::Refusal& refusal) { refusals.report(refusal.what()); });
        }
        const ExitStatus status =
            interrupt.interrupted() ? ExitStatus::Interrupted : refusals.finish();
        output.finish(status == ExitStatus::Done);
        return status;
    }
    results::OutputFile file{query.out};
    file.write(report::game_list_header(query.form));
    for (const games::GameNumber number : numbers)
        file.write(report::game_list_row(number, base.record(number), query.form));
    file.finish(true);
    return ExitStatus::Done;
}

ExitStatus prepare_for_player(const GamesQuery& query) {
    // A line that makes up less of his games than this is no habit.
    constexpr std::int64_t kGamesPerHabit = 25;
    GameBase base{query.base_path(), GameBase::Access::Existing};
    const games::Transaction reading{base.database(), games::Transaction::Purpose::Reading};
    const games::NamedPlayer player = games::player_named(base.database(), query.name);
    const Rules rules = query.settings.rules_or_default();
    const auto book = query.settings.book.for_rules(rules);
    games::GameFilter filter = query.filter;
    if (filter.player && !filter.opponent &&
        games::player_named(base.database(), *filter.player).id != player.id)
        filter.opponent = filter.player;
    filter.player = player.name;
    const games::PartiesFilter is_wanted = filter.resolved_in(base);

    report::Preparation preparation{.player = player.name,
                                    .accuracy = games::accuracy_of(base, player.name, rules)};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        games::RepertoireTally tally{rules, colour, query.most_moves};
        games::for_each_game(
            base,
            [&](const games::Parties& game) {
                return (colour == Colour::Black ? game.black : game.white) == player.id &&
                       is_wanted(game);
            },
            [&](games::GameNumber number) { tally.add(base.record(number)); });
        const std::int64_t usual =
            std::max(tally.games() / kGamesPerHabit, std::min<std::int64_t>(tally.games(), 2));
        preparation.repertoires[colour] =
            tally.repertoire(query.fewest_games.value_or(usual), book.get());
    }
    report::print(report::preparation_text(preparation, query.form));
    return ExitStatus::Done;
}

ExitStatus show_base_contents(const GamesQuery& query) {
    const GameBase base{query.base_path(), GameBase::Access::Existing};
    report::print(report::contents_text(games::contents_of(base), query.form));
    return ExitStatus::Done;
}

}  // namespace

void add_games_queries(Command games) {
    const auto query = std::make_shared<GamesQuery>();
    const auto add_query = [&](const std::string& name, const std::string& help, auto run) {
        Command command = games.subcommand(name, help);
        command.on_run([query, run] { return run(*query); });
        return command;
    };
    Command explore =
        add_query("explore", "List the moves that were played from a position", explore_position);
    Command find = add_query("find", "Write the games that pass through a position", find_games);
    Command player = add_query("player", "Show a player's repertoire, and where it leaves the book",
                               prepare_for_player);
    Command stats = add_query("stats", "Say what the base holds", show_base_contents);

    for (Command* command : {&explore, &player, &stats})
        query->add_csv_to(*command).excludes(query->add_to(*command));
    for (Command* command : {&explore, &find, &player}) query->add_filter_to(*command);
    for (Command* command : {&explore, &player}) add_settings(*command, query->settings, {"book"});
    query->add_input_to(explore, "A position or a line (default: the start)");
    query->add_input_to(find, "A position or a line (default: any)");

    const Option json = query->add_to(find);
    const Option csv = query->add_csv_to(find).excludes(json);
    add_format_option(find, query->format, " (default: pgn, or a table on a terminal)")
        .excludes(json)
        .excludes(csv);
    find.option("--out", "FILE", text_into(query->out), "Write to this file, not to stdout")
        .writes([query](const std::filesystem::path& path) {
            const std::optional<formats::Format> format = query->games_format();
            return format ? targets_of(path, *format)
                          : std::vector<results::Target>{{path, FileKind::GamesCsv}};
        });
    find.option("--limit", "N", integer_into(query->limit, 1, INT64_MAX), "Only the first so many");

    player.option("name", "NAME", text_into(query->name), "The name, or enough of it").required();
    player.option("--moves", "N", integer_into(query->most_moves, 1, kSquareCount),
                  "How far the tree goes (default 20)");
    player.option("--min-games", "N", integer_into(query->fewest_games, 1, INT64_MAX),
                  "Leave out moves that were played less often (default: a 25th of the games)");
}

}  // namespace outflank::cli
