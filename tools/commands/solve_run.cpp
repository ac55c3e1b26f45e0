#include "tools/commands/solve_run.hpp"

#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/host/terminal.hpp"
#include "base/log.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/reader.hpp"
#include "player/batch/solution_json.hpp"
#include "player/batch/solver_pool.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/report/output.hpp"
#include "tools/report/solution_table.hpp"
#include "tools/report/status_line.hpp"
#include "tools/results/result_lines.hpp"

namespace outflank::cli {
namespace {

std::size_t room_for_rows() {
    constexpr auto kOutput = system::Stream::Output;
    return system::is_terminal(kOutput) ? system::terminal_width(kOutput)
                                        : std::numeric_limits<std::size_t>::max();
}

bool is_cut_off_obf(std::string_view line) {
    return line.substr(0, kSquareCount).find_first_not_of("XO-") == std::string_view::npos;
}

class SolveRun {
public:
    explicit SolveRun(const SolveOptions& options)
        : options_{options},
          solvers_{options.settings.searcher},
          inputs_{options.inputs, options.settings.rules, interrupt_.token()},
          table_{options.question, room_for_rows()} {
        if (options.out) {
            require_not_an_input(*options.out, options.inputs);
            results_.emplace(*options.out, options.resume,
                             options.obf ? is_cut_off_obf : results::is_cut_off_result);
        }
        if (options.prints_table() || status_.is_visible() || options.shard.count > 1)
            total_ = inputs_.count();
    }

    ExitStatus run() {
        // What comes through a pipe is answered before more is waited for.
        const std::size_t most_waiting =
            inputs_.can_read_ahead() ? kMostWaitingPerThread * solvers_.options().threads : 1;
        while (std::optional<NumberedRecord> next = inputs_.next()) {
            if (options_.shard.includes(next->index)) admit(next->index, std::move(next->record));
            if (waiting_.size() >= most_waiting) solve_waiting();
            if (interrupt_.interrupted()) break;
        }
        solve_waiting();
        report::print(table_.totals(busy_));
        return inputs_.finish();
    }

private:
    static constexpr std::size_t kMostWaitingPerThread = 256;

    struct Problem {
        std::int64_t index;
        Request request;
        formats::Place place;
        std::vector<formats::Answer> stated_answers;
    };

    void admit(std::int64_t index, formats::Record record) {
        const Position& last = record.game.position();
        const std::optional<Position> position =
            options_.empties ? formats::position_with_empties(record.game, *options_.empties)
                             : last;
        if (!position) {
            inputs_.refuse(record.place, fmt::format("there is no position with {} empty squares",
                                                     *options_.empties));
            return;
        }
        try {
            solvers_.options().require_fit_for(position->rules());
        } catch (const Error& misfit) {
            return inputs_.refuse(record.place, misfit.what());
        }
        if (is_already_solved(index, *position)) return;
        if (*position != last) record.answers.clear();
        Problem problem{index, options_.question.about(*position), std::move(record.place),
                        std::move(record.answers)};
        if (SolverPool::is_modest(problem.request)) {
            waiting_.push_back(std::move(problem));
            return;
        }
        solve_waiting();
        solve_together(problem);
    }

    bool is_already_solved(std::int64_t index, const Position& position) {
        if (!results_) return false;
        if (!options_.obf)
            return results::already_holds(*results_,
                                          json_heading_of(options_.question, index, position));
        return results_->next_earlier([&](std::string_view line) {
            if (formats::parse_record(line, position.rules()).game.position() == position) return;
            throw Error{"not a result for this input, so the run cannot be resumed"};
        });
    }

    void solve_waiting() {
        const std::vector<Problem> problems = std::exchange(waiting_, {});
        if (solvers_.can_share_out(problems.size())) return share_out(problems);
        for (const Problem& problem : problems) solve_together(problem);
    }

    void share_out(std::span<const Problem> problems) {
        std::vector<Request> requests;
        requests.reserve(problems.size());
        for (const Problem& problem : problems) requests.push_back(problem.request);
        const Stopwatch stopwatch;
        solvers_.share_out(requests, interrupt_.token(), [&](std::size_t i, Result result) {
            log_line(label_of(problems[i]) + ' ' + table_.progress(result));
            deliver(problems[i], std::move(result));
            status_.show(label_of(problems[i]) + " solved");
        });
        status_.clear();
        busy_ += stopwatch.elapsed();
    }

    void solve_together(const Problem& problem) {
        if (interrupt_.interrupted()) return;
        if (options_.prints_table() && total_ == 1) {
            report::print(formats::diagram_of(problem.request.position) + '\n');
        }
        const std::string label = label_of(problem);
        Observer observer;
        observer.on_pass = [&](const Result& so_far) {
            log_line(label + ' ' + table_.progress(so_far));
        };
        if (status_.is_visible()) {
            observer.on_tick = [&](const Result& so_far) {
                status_.show(label + ", " + table_.progress(so_far));
            };
        }
        Result result = solvers_.search_together(problem.request, interrupt_.token(), observer);
        busy_ += result.elapsed;
        deliver(problem, std::move(result));
    }

    void deliver(const Problem& problem, Result result) {
        const Solution solution{problem.index, problem.request.position, std::move(result)};
        const std::string line = options_.obf
                                     ? formats::obf_line(solution.position, solution.answers())
                                     : results::result_line(json_of(options_.question, solution),
                                                            options_.shard, total_);
        // The file may have no gap, since a run is resumed after its last line.
        if (interrupt_.interrupted() && !solution.result.exact) results_.reset();
        if (results_) results_->append(line);
        status_.clear();
        report::print(options_.prints_table() ? table_.add(solution) : line);
        if (const auto fault = contradiction(solution.result, problem.stated_answers)) {
            inputs_.refuse(problem.place, *fault);
        }
    }

    [[nodiscard]] std::string label_of(const Problem& problem) const {
        return fmt::format("#{}{}", problem.index, total_ ? fmt::format("/{}", *total_) : "");
    }

    const SolveOptions& options_;
    SolverPool solvers_;
    system::InterruptWatch interrupt_;
    Inputs inputs_;
    report::SolutionTable table_;
    report::StatusLine status_;
    std::optional<results::Journal> results_;
    std::optional<std::int64_t> total_;
    std::vector<Problem> waiting_;
    Seconds busy_{0};
};

}  // namespace

ExitStatus solve_inputs(const SolveOptions& options) {
    return SolveRun{options}.run();
}

}  // namespace outflank::cli
