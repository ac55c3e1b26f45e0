#include "engine/perft.hpp"

#include <fmt/core.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/shared_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

/// No game has more plies, passes included.
constexpr int kLongestGame = 2 * kSquareCount;

struct PerftOptions {
    int depth = 0;
    std::optional<Rules> rules;
    Cpu cpu = best_cpu();
};

}  // namespace

void add_perft(Command program) {
    const auto options = std::make_shared<PerftOptions>();
    Command command = program.subcommand("perft", "Count the leaves of the game tree");
    command
        .option("depth", "N", integer_into(options->depth, 0, kLongestGame), "Plies from the start")
        .required();
    add_rules_option(command, options->rules);
    add_cpu_option(command, options->cpu);
    command.on_run([options] {
        const Position start{options->rules.value_or(Rules::Othello)};
        report::print(fmt::format("{}\n", perft(start, options->depth, options->cpu)));
        return ExitStatus::Done;
    });
}

}  // namespace outflank::cli
