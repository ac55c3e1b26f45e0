#include <limits>

#include <fmt/core.h>

#include "engine/system/signals.hpp"
#include "engine/system/terminal.hpp"
#include "eval/weights.hpp"
#include "protocol/formats/lines/diagram.hpp"
#include "protocol/log.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/session_options.hpp"
#include "tools/cli/shared_options.hpp"
#include "tools/report/output.hpp"
#include "tools/report/results_file.hpp"
#include "tools/report/status_line.hpp"
#include "tools/solve/lines.hpp"
#include "tools/solve/table.hpp"

namespace outflank::cli {
namespace {

struct SolveOptions {
    std::vector<std::string> inputs;
    std::optional<Rules> rules;
    std::optional<int> empties;
    EngineOptions engine = EngineOptions::for_whole_machine();
    solve::Question question;
    bool json = false;
    bool obf = false;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    Shard shard;

    [[nodiscard]] bool prints_table() const { return !json && !obf; }
    [[nodiscard]] solve::LineFormat line_format() const {
        return obf ? solve::LineFormat::Obf : solve::LineFormat::Json;
    }
};

std::size_t room_for_rows() {
    constexpr auto kOutput = system::Stream::Output;
    return system::is_terminal(kOutput) ? system::terminal_width(kOutput)
                                        : std::numeric_limits<std::size_t>::max();
}

class SolveRun {
public:
    explicit SolveRun(const SolveOptions& options)
        : options_{options},
          searcher_{options.engine.load()},
          inputs_{options.inputs, options.rules, interrupt_.token()},
          table_{options.question, room_for_rows()} {
        if (options.out) results_.emplace(*options.out, options.resume);
        if (options.prints_table() || status_.is_visible()) total_ = inputs_.count();
    }

    ExitStatus run() {
        while (const std::optional<NumberedRecord> next = inputs_.next()) {
            if (options_.shard.includes(next->index)) handle(next->index, next->record);
            if (interrupt_.interrupted()) break;
        }
        report::print(table_.totals());
        return inputs_.finish();
    }

private:
    void handle(std::int64_t index, const formats::Record& record) {
        const Position& last = record.game.position();
        const std::optional<Position> position =
            options_.empties ? formats::position_with_empties(record.game, *options_.empties)
                             : last;
        if (!position) {
            inputs_.refuse(record.place, fmt::format("there is no position with {} empty squares",
                                                     *options_.empties));
            return;
        }
        if (const auto& weights = searcher_.options().weights) {
            weights->require_fit_for(position->rules());
        }
        const solve::LineFormat format = options_.line_format();
        if (results_ && results_->already_holds(solve::start_of_line(format, index, *position))) {
            return;
        }
        if (options_.prints_table() && total_ == 1)
            report::print(formats::diagram_of(*position) + '\n');

        const solve::Solution solution{index, *position, search(index, *position)};
        const std::string line = solve::line_of(format, options_.question, solution);
        const bool was_cut_short = interrupt_.interrupted() && !solution.result.exact;
        if (results_ && !was_cut_short) results_->append(line);
        report::print(options_.prints_table() ? table_.add(solution) : line);

        if (*position != last) return;
        if (const auto fault = solve::contradiction(solution.result, record.answers)) {
            inputs_.refuse(record.place, *fault);
        }
    }

    Result search(std::int64_t index, const Position& position) {
        const std::string label =
            fmt::format("#{}{}", index, total_ ? fmt::format("/{}", *total_) : "");
        Observer observer;
        observer.on_pass = [&](const Result& so_far) {
            log_line(label + ' ' + table_.progress(so_far));
        };
        if (status_.is_visible()) {
            observer.on_tick = [&](const Result& so_far) {
                status_.show(label + ", " + table_.progress(so_far));
            };
        }
        // So that no result depends on the positions that came before, or on the sharding.
        searcher_.forget();
        Result result =
            searcher_.search(options_.question.about(position), interrupt_.token(), observer);
        status_.clear();
        return result;
    }

    const SolveOptions& options_;
    Searcher searcher_;
    system::InterruptWatch interrupt_;
    Inputs inputs_;
    solve::Table table_;
    report::StatusLine status_;
    std::optional<report::ResultsFile> results_;
    std::optional<std::int64_t> total_;
};

Bounds parse_window(const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) throw Error{fmt::format("\"{}\" is not A,B", text)};
    const int most = kWipeOut.count() + 1;
    const auto low = static_cast<int>(parse_integer(text.substr(0, comma), -most, most - 2));
    const auto high =
        static_cast<int>(parse_integer(text.substr(comma + 1), std::max(low + 1, 2 - most), most));
    return {Discs{low}, Discs{high}};
}

ExitStatus run_solve(const SolveOptions& options) {
    const Limits& limits = options.question.limits;
    if (options.obf && (limits.depth || limits.move_time || limits.nodes || limits.confidence ||
                        options.question.level)) {
        throw UsageError{"--obf states exact scores, so it takes no limit"};
    }
    return SolveRun{options}.run();
}

}  // namespace

void add_solve(Command program) {
    const auto options = std::make_shared<SolveOptions>();
    solve::Question& question = options->question;
    Command command =
        program.subcommand("solve", "Value positions: exactly, unless a limit is given");
    add_inputs_argument(command, options->inputs);
    add_rules_option(command, options->rules);
    command.option("--empties", "N", integer_into(options->empties, 0, kSquareCount),
                   "Of each game, take the position with so many empty squares");
    command.flag("--all", question.all_moves, "Give every legal move's score");
    const Option wld =
        command.flag("--wld", question.win_loss_draw, "Prove only win, loss or draw");
    const auto read_window = [&question](const std::string& text) {
        question.window = parse_window(text);
    };
    const Option window =
        command
            .option("--window", "A,B", read_window, "Prove the score only if it is between A and B")
            .excludes(wld);
    add_limit_options(command, question.limits);
    add_level_option(command, question.level);
    const Option json = command.flag("--json", options->json, "Print JSON Lines");
    command.flag("--obf", options->obf, "Print OBF with the answers")
        .excludes(json)
        .excludes(wld)
        .excludes(window);
    const Option out =
        command.option("--out", "FILE", text_into(options->out),
                       "Also add each result to this file, as JSON or with --obf as OBF");
    command.flag("--resume", options->resume, "Skip the positions that --out already holds")
        .needs(out);
    add_shard_option(command, options->shard);
    options->engine.add_to(command);
    command.on_run([options] { return run_solve(*options); });
}

}  // namespace outflank::cli
