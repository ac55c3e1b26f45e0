#include "tools/commands/solve_run.hpp"

#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/log.hpp"
#include "formats/lines/diagram.hpp"
#include "player/batch/solver_pool.hpp"
#include "tools/commands/solve_output.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

class SolveRun {
public:
    explicit SolveRun(const SolveOptions& options)
        : options_{options},
          solvers_{options.settings.searcher},
          work_{options.work, options.settings.rules, interrupt_.token()},
          census_{options.prints_table() || status_.is_visible() || options.work.shard.count > 1
                      ? work_.take_census()
                      : std::nullopt},
          output_{options, census_} {}

    ExitStatus run() {
        // What comes through a pipe is answered before more is waited for.
        const std::size_t most_waiting = census_ || work_.inputs().can_read_ahead()
                                             ? kMostWaitingPerThread * solvers_.options().threads
                                             : 1;
        while (std::optional<WorkItem> item = work_.next()) {
            admit(*std::move(item));
            if (waiting_.size() >= most_waiting) solve_waiting();
            if (interrupt_.interrupted()) break;
        }
        solve_waiting();
        const ExitStatus status = work_.finish();
        output_.finish(busy_, status == ExitStatus::Done);
        return status;
    }

private:
    static constexpr std::size_t kMostWaitingPerThread = 256;

    struct Problem {
        Request request;
        WorkItem item;
    };

    void admit(WorkItem item) {
        const Position position = item.record.game.position();
        try {
            solvers_.options().require_fit_for(position.rules());
        } catch (const Error& misfit) {
            return work_.inputs().refuse(item.record.place, misfit.what());
        }
        if (output_.already_holds(item)) return;
        Problem problem{options_.question.about(position), std::move(item)};
        if (SolverPool::is_modest(problem.request)) {
            waiting_.push_back(std::move(problem));
            return;
        }
        solve_waiting();
        solve_together(problem);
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
            log_line(label_of(problems[i]) + ' ' + output_.table().progress(result));
            deliver(problems[i], std::move(result));
            status_.show(label_of(problems[i]) + " solved");
        });
        status_.clear();
        busy_ += stopwatch.elapsed();
    }

    void solve_together(const Problem& problem) {
        if (interrupt_.interrupted()) return;
        if (options_.prints_table() && census_ && census_->total == 1) {
            report::print(formats::diagram_of(problem.request.position) + '\n');
        }
        const std::string label = label_of(problem);
        Observer observer;
        observer.on_pass = [&](const Result& so_far) {
            log_line(label + ' ' + output_.table().progress(so_far));
        };
        if (status_.is_visible()) {
            observer.on_tick = [&](const Result& so_far) {
                status_.show(label + ", " + output_.table().progress(so_far));
            };
        }
        Result result = solvers_.search_together(problem.request, interrupt_.token(), observer);
        busy_ += result.elapsed;
        deliver(problem, std::move(result));
    }

    void deliver(const Problem& problem, Result result) {
        const std::optional<std::string> fault = contradiction(result, problem.item.record.answers);
        const bool is_cut_short = interrupt_.interrupted() && !result.exact;
        status_.clear();
        output_.add(problem.item, std::move(result), is_cut_short);
        if (fault) work_.inputs().refuse(problem.item.record.place, *fault);
    }

    [[nodiscard]] std::string label_of(const Problem& problem) const {
        return fmt::format("#{}{}", problem.item.index,
                           census_ ? fmt::format("/{}", census_->total) : "");
    }

    const SolveOptions& options_;
    SolverPool solvers_;
    system::InterruptWatch interrupt_;
    WorkList work_;
    report::StatusLine status_;
    std::optional<results::Census> census_;
    SolveOutput output_;
    std::vector<Problem> waiting_;
    Seconds busy_{0};
};

}  // namespace

ExitStatus solve_inputs(const SolveOptions& options) {
    return SolveRun{options}.run();
}

}  // namespace outflank::cli
