#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/match_options.hpp"
#include "tools/match/game_line.hpp"
#include "tools/match/json.hpp"
#include "tools/match/progress.hpp"
#include "tools/match/runner.hpp"
#include "tools/match/summary.hpp"
#include "tools/report/output.hpp"
#include "tools/results/journal.hpp"

namespace outflank::cli {
namespace {

/// Throws `Error` unless the journal's games are all of this match.
void resume(results::Journal& journal, const match::Stamp& stamp, match::Standings& standings) {
    const auto add = [&](std::string_view text) {
        const match::GameLine line = match::GameLine::parse(text);
        const std::int64_t number = line.played.fixture.number;
        line.stamp.require_same_match(stamp);
        if (standings.has(number)) throw Error{fmt::format("game {} is there twice", number)};
        standings.add(line.played);
    };
    while (journal.next_earlier(add)) {
    }
}

/// False if it was interrupted.
bool play_match(const MatchOptions& options, const match::MatchSettings& settings,
                match::OpeningSource& openings) {
    match::Standings standings{settings.schedule.engines};
    const match::Stamp stamp = match::Stamp::of(settings, openings.identity());
    std::optional<results::Journal> journal;
    if (options.out)
        resume(journal.emplace(*options.out, options.resume, match::is_cut_off_game), stamp,
               standings);

    const system::InterruptWatch interrupt;
    match::Runner runner{settings, openings, standings};
    match::Progress progress{standings, settings.sprt, runner.games_left()};
    progress.show();
    runner.run(interrupt.token(), [&](const match::PlayedGame& played) {
        if (journal)
            journal->append(match::GameLine{
                stamp, played, runner.is_settled() ? std::optional{settings.shard} : std::nullopt}
                                .line());
        if (options.json || played.forfeit) progress.clear();
        if (options.json) report::print(match::game_json(played));
        if (played.forfeit && played.forfeit->fault != match::Fault::Resignation) {
            report::complain(match::forfeit_notice(played, *played.forfeit));
        }
        progress.show();
    });
    progress.clear();
    if (journal) journal->finish(!interrupt.interrupted());
    if (runner.is_exhausted() && runner.games_left() > 0)
        report::complain("note: stopped early, since the games only repeat; use more openings");
    report::print(options.json ? match::summary_json(standings, settings.sprt)
                               : match::summary_text(standings, settings.sprt));
    return !interrupt.interrupted();
}

ExitStatus run_match(const MatchOptions& options) {
    match::MatchSettings settings = options.settings();
    Inputs inputs{options.openings ? std::vector{*options.openings} : std::vector<std::string>{},
                  options.shared.rules};
    match::OpeningSource openings =
        options.openings
            ? match::OpeningSource{read_openings(inputs, options.shared.rules), options.seed}
            : match::OpeningSource{options.shared.rules_or_default(), options.seed.value_or(0)};
    const ExitStatus status = inputs.finish();
    settings.rules = openings.rules();
    return play_match(options, settings, openings) ? status : ExitStatus::Interrupted;
}

}  // namespace

void add_match(Command program) {
    const auto options = std::make_shared<MatchOptions>();
    Command command = program.subcommand("match", "Referee games between engines");
    options->add_to(command);
    add_quiet_option(command);
    command.on_run([options] { return run_match(*options); });
}

}  // namespace outflank::cli
