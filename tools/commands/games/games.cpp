#include "tools/commands/commands.hpp"
#include "tools/commands/games/games_options.hpp"

namespace outflank::cli {

void add_games(Command program) {
    Command games =
        program.subcommand("games", "Keep games in a database, and ask what was played");
    add_games_add(games);
    add_games_queries(games);
    add_games_review(games);
    games.on_run([]() -> ExitStatus {
        throw UsageError{"games needs one of add, explore, find, player, review and stats"};
    });
}

}  // namespace outflank::cli
