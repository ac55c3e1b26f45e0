#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/openings/generator.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

struct OpeningsOptions {
    openings::OpeningRecipe recipe;
    Settings settings = Settings::for_whole_machine();
    int count = 100;
    bool obf = false;
    bool json = false;
};

std::string opening_json(int index, const openings::Opening& opening) {
    const Position& position = opening.game.position();
    return json_line({{"index", index},
                      {"rules", rule_set(position.rules()).name},
                      {"board", position.cells()},
                      {"side", position.side()},
                      {"empties", position.empties()},
                      {"transcript", formats::transcript_of(opening.game)},
                      {"score", json_number(in_discs(opening.score), 3)},
                      {"exact", opening.exact}});
}

std::string opening_line(const OpeningsOptions& options, int index,
                         const openings::Opening& opening) {
    if (options.obf) return formats::obf_line(opening.game.position());
    return options.json ? opening_json(index, opening)
                        : formats::transcript_of(opening.game) + '\n';
}

ExitStatus run_openings(OpeningsOptions options) {
    options.recipe.rules = options.settings.rules_or_default();
    options.recipe.seed = options.settings.seed.value_or(0);
    openings::Generator generator{options.recipe, options.settings.searcher};
    const system::InterruptWatch interrupt;
    const Stopwatch stopwatch;
    report::StatusLine status;
    for (int done = 0; done < options.count; ++done) {
        status.show(report::progress_bar(done, options.count, stopwatch.elapsed()));
        const std::optional<openings::Opening> opening = generator.next(interrupt.token());
        if (!opening) return ExitStatus::Interrupted;
        status.clear();
        report::print(opening_line(options, done + 1, *opening));
    }
    return ExitStatus::Done;
}

}  // namespace

void add_openings(Command program) {
    const auto options = std::make_shared<OpeningsOptions>();
    openings::OpeningRecipe& recipe = options->recipe;
    Command command = program.subcommand(
        "openings", "Generate distinct positions with so many discs and a range of scores");
    command.option("--count", "N", integer_into(options->count, 1, 100'000'000),
                   fmt::format("How many (default {})", options->count));
    command.option("--discs", "N", integer_into(recipe.discs, 5, kSquareCount - 1),
                   fmt::format("Discs on the board (default {})", recipe.discs));
    const auto read_scores = [&recipe](const std::string& text) {
        std::tie(recipe.lowest_score, recipe.highest_score) =
            parse_range(text, -kWipeOut.count(), kWipeOut.count());
    };
    command.option("--scores", "LOW,HIGH", read_scores,
                   fmt::format("The range of the score for the side to move (default {},{})",
                               recipe.lowest_score, recipe.highest_score));
    command.option(
        "--depth", "N", integer_into(recipe.depth, 0, kSquareCount),
        fmt::format("Of the search that gives the score (default {})", recipe.depth.count()));
    add_settings(command, options->settings, {"rules", "seed", "threads", "cpu", "weights"});
    const Option obf =
        command.flag("--obf", options->obf, "Write positions in place of move lists");
    command.flag("--json", options->json, "Write both, with the score").excludes(obf);

    add_quiet_option(command);
    command.on_run([options] { return run_openings(*options); });
}

}  // namespace outflank::cli
