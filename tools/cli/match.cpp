#include <fmt/core.h>

#include "engine/system/signals.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/match_options.hpp"
#include "tools/match/journal.hpp"
#include "tools/match/json.hpp"
#include "tools/match/progress.hpp"
#include "tools/match/runner.hpp"
#include "tools/match/summary.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

/// Without `rules`, the first opening's are the match's. Throws if none is usable.
std::vector<Game> read_openings(Inputs& inputs, std::optional<Rules> rules) {
    std::vector<Game> openings;
    while (std::optional<NumberedRecord> opening = inputs.next()) {
        formats::Record& record = opening->record;
        const Position position = record.game.position();
        if (!rules) rules = position.rules();
        if (position.rules() != *rules) {
            inputs.refuse(record.place,
                          fmt::format("the match is of {}, not {}", rule_set(*rules).name,
                                      rule_set(position.rules()).name));
        } else if (position.is_over()) {
            inputs.refuse(record.place, "the game is already over");
        } else {
            openings.push_back(std::move(record.game));
        }
    }
    if (openings.empty()) throw Error{"--openings: none can be played"};
    return openings;
}

std::optional<match::Journal> open_journal(const MatchOptions& options, const match::Stamp& stamp,
                                           match::Standings& standings) {
    if (!options.out) return std::nullopt;
    match::Journal journal{*options.out, stamp};
    if (!options.resume && !journal.is_empty()) {
        throw Error{fmt::format("{}: is not empty; add --resume to go on with its match",
                                options.out->string())};
    }
    journal.resume(standings);
    return journal;
}

/// False if it was interrupted.
bool play_match(const MatchOptions& options, const match::Settings& settings,
                match::OpeningSource& openings) {
    match::Standings standings{settings.schedule.engines};
    std::optional<match::Journal> journal =
        open_journal(options, match::Stamp::of(settings, openings.identity()), standings);

    const system::InterruptWatch interrupt;
    match::Runner runner{settings, openings, standings};
    match::Progress progress{standings, settings.sprt, runner.games_left()};
    progress.show();
    runner.run(interrupt.token(), [&](const match::PlayedGame& played) {
        if (journal) journal->append(played);
        if (options.json || played.forfeit) progress.clear();
        if (options.json) report::print(match::game_json(played));
        if (played.forfeit && played.forfeit->fault != match::Fault::Resignation) {
            report::complain(match::forfeit_notice(played, *played.forfeit));
        }
        progress.show();
    });
    progress.clear();
    report::print(options.json ? match::summary_json(standings, settings.sprt)
                               : match::summary_text(standings, settings.sprt));
    return !interrupt.interrupted();
}

ExitStatus run_match(const MatchOptions& options) {
    match::Settings settings = options.settings();
    Inputs inputs{options.openings ? std::vector{*options.openings} : std::vector<std::string>{},
                  options.rules};
    match::OpeningSource openings =
        options.openings ? match::OpeningSource{read_openings(inputs, options.rules), options.seed}
                         : match::OpeningSource{options.rules.value_or(Rules::Othello),
                                                options.seed.value_or(0)};
    const ExitStatus status = inputs.finish();
    settings.rules = openings.rules();
    return play_match(options, settings, openings) ? status : ExitStatus::Interrupted;
}

}  // namespace

void add_match(Command program) {
    const auto options = std::make_shared<MatchOptions>();
    Command command = program.subcommand("match", "Referee games between engines");
    options->add_to(command);
    command.on_run([options] { return run_match(*options); });
}

}  // namespace outflank::cli
