#include "player/puzzles.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "player/batch/selection.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/record_output.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

#ifdef OUTFLANK_GAME_BASE
#include "player/games/random_games.hpp"
#endif

namespace outflank::cli {
namespace {

constexpr std::int64_t kUsualPuzzleCount = 10;

struct PuzzlesOptions {
    std::vector<std::string> inputs;
    std::optional<std::filesystem::path> base;
    Settings settings = Settings::for_whole_machine();
    int empties = 12;
    std::optional<std::int64_t> count;
    bool json = false;
};

std::string puzzle_json(const Puzzle& puzzle, std::optional<std::int64_t> game) {
    const Position& position = puzzle.position;
    Json json{{"board", position.cells()},
              {"side", position.side()},
              {"move", puzzle.move.name()},
              {"score", puzzle.score.count()}};
    if (position.rules() != Rules::Othello) json["rules"] = rule_set(position.rules()).name;
    if (game) json["game"] = *game;
    return json_line(json);
}

/// Prints each puzzle as it is found, unless it has been seen.
class PuzzleRun {
public:
    explicit PuzzleRun(const PuzzlesOptions& options)
        : options_{options},
          wanted_{options.inputs.empty() ? options.count.value_or(kUsualPuzzleCount)
                                         : options.count},
          session_{options.settings},
          random_{options.settings.seed.value_or(0)} {}

    ExitStatus from_self_play() {
        while (wants_more()) {
            show_progress();
            const std::optional<Puzzle> puzzle = self_play_puzzle(
                session_, session_.rules(), options_.empties, random_, interrupt_.token());
            if (puzzle && seen_.add(puzzle->position)) print(*puzzle, std::nullopt);
        }
        return finish(ExitStatus::Done);
    }

    ExitStatus from_inputs() {
        Inputs inputs{options_.inputs, options_.settings.rules, interrupt_.token()};
        while (wants_more()) {
            const std::optional<NumberedRecord> next = inputs.next();
            if (!next) break;
            look_into(next->record.game, next->index);
        }
        return finish(inputs.finish());
    }

#ifdef OUTFLANK_GAME_BASE
    ExitStatus from_base(const std::filesystem::path& path) {
        games::GameBase base{path, games::GameBase::Access::Existing};
        for (const auto number : games::shuffled_games(base, session_.rules(), random_)) {
            if (!wants_more()) break;
            look_into(base.record(number).game, number);
        }
        return finish(ExitStatus::Done);
    }
#endif

private:
    [[nodiscard]] bool wants_more() const {
        return found_ != wanted_ && !interrupt_.interrupted();
    }

    void look_into(const Game& game, std::int64_t number) {
        ++games_;
        const std::optional<Position> position =
            formats::position_with_empties(game, options_.empties);
        if (!position || !seen_.add(*position)) return;
        show_progress();
        const std::optional<Puzzle> puzzle = puzzle_at(session_, *position, interrupt_.token());
        status_.clear();
        if (puzzle) print(*puzzle, number);
    }

    void show_progress() {
        status_.show(wanted_ ? report::progress_bar(found_, *wanted_, stopwatch_.elapsed())
                             : fmt::format("Game {}, {} found", games_, found_));
    }

    void print(const Puzzle& puzzle, std::optional<std::int64_t> game) {
        ++found_;
        status_.clear();
        if (options_.json) {
            report::print(puzzle_json(puzzle, game));
        } else {
            lines_.add({.game = Game{puzzle.position}, .answers = {{puzzle.move, puzzle.score}}},
                       [](const formats::Refusal& refusal) { throw refusal; });
        }
    }

    ExitStatus finish(ExitStatus status) {
        status_.clear();
        lines_.finish(true);
        if (interrupt_.interrupted()) return ExitStatus::Interrupted;
        const std::string where = fmt::format("of {} empties in {} game{}", options_.empties,
                                              with_commas(games_), games_ == 1 ? "" : "s");
        if (found_ == 0) throw Error{"found no puzzle " + where};
        if (found_ < wanted_)
            report::complain(fmt::format("note: found only {} {}", with_commas(found_), where));
        return status;
    }

    const PuzzlesOptions& options_;
    /// Nothing for all that there are.
    std::optional<std::int64_t> wanted_;
    Session session_;
    Random random_;
    system::InterruptWatch interrupt_;
    SeenPositions seen_;
    RecordOutput lines_{formats::Format::Obf, std::nullopt};
    report::StatusLine status_;
    Stopwatch stopwatch_;
    std::int64_t games_ = 0;
    std::int64_t found_ = 0;
};

ExitStatus run_puzzles(const PuzzlesOptions& options) {
    PuzzleRun run{options};
#ifdef OUTFLANK_GAME_BASE
    if (options.base) return run.from_base(*options.base);
#endif
    return options.inputs.empty() ? run.from_self_play() : run.from_inputs();
}

}  // namespace

void add_puzzles(Command program) {
    const auto options = std::make_shared<PuzzlesOptions>();
    Command command = program.subcommand("puzzles", "Find endgames in which exactly one move wins");
    Option inputs = command.option("input", "INPUT", append_to(options->inputs),
                                   "Games to look through (default: self-play)");
    inputs.reads().repeatable();
#ifdef OUTFLANK_GAME_BASE
    command.option("--base", "FILE", text_into(options->base), "Draw the games from this game base")
        .reads()
        .excludes(inputs);
#endif
    command.option("--empties", "N",
                   integer_into(options->empties, kFewestPuzzleEmpties, kMostPuzzleEmpties),
                   fmt::format("Empty squares, from {} to {} (default {})", kFewestPuzzleEmpties,
                               kMostPuzzleEmpties, options->empties));
    command.option("--count", "N", integer_into(options->count, 1, 100'000'000),
                   fmt::format("How many (default {}, or all of the INPUTs')", kUsualPuzzleCount));
    command.flag("--json", options->json, "Print JSON Lines, not OBF");
    add_fresh_seed(command, options->settings);
    add_settings(command, options->settings, {"rules"});
    add_settings(command, options->settings, Setting::Group::Engine);
    add_quiet_option(command);
    command.on_run([options] { return run_puzzles(*options); });
}

}  // namespace outflank::cli
