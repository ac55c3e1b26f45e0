#include "engine/perft.hpp"

#include <fmt/core.h>

#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

/// No game has more plies, passes included.
constexpr int kLongestGame = 2 * kSquareCount;

struct PerftOptions {
    int depth = 0;
    Settings settings;
};

}  // namespace

void add_perft(Command program) {
    const auto options = std::make_shared<PerftOptions>();
    Command command = program.subcommand("perft", "Count the leaves of the game tree");
    command
        .option("depth", "N", integer_into(options->depth, 0, kLongestGame), "Plies from the start")
        .required();
    add_settings(command, options->settings, {"rules", "cpu"});
    command.on_run([options] {
        const Position start{options->settings.rules_or_default()};
        report::print(
            fmt::format("{}\n", perft(start, options->depth, options->settings.searcher.cpu)));
        return ExitStatus::Done;
    });
}

}  // namespace outflank::cli
