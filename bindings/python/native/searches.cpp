// The calls on arrays that need the engine.
#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <nanobind/stl/optional.h>

#include "bindings/python/native/interruptible.hpp"
#include "bindings/python/native/rows.hpp"
#include "player/batch/solution.hpp"
#include "player/batch/solver_pool.hpp"

namespace outflank::python {
namespace {

NewArray<float> evaluate_each(const Boards& boards, const Options& options) {
    const std::size_t rows = boards.shape(0);
    const Settings settings = settings_for_rows(options, rows);
    const Rules rules = settings.rules_or_default();
    SearcherOptions smallest = settings.searcher;
    smallest.require_fit_for(rules);
    smallest.threads = 1;
    smallest.hash = Mebibytes{1};

    std::vector<std::optional<Searcher>> searchers(settings.searcher.threads);
    NewArray<float> values = new_array<float>(rows);
    for_each_block(rows, settings.searcher.threads, [&](RowBlock block) {
        std::optional<Searcher>& searcher = searchers[block.thread];
        if (!searcher) searcher.emplace(smallest);
        for_rows_in(block, [&](std::size_t row) {
            const Request glance{position_in(boards, row, rules), {.depth = Depth{0}}};
            values.data()[row] = static_cast<float>(in_discs(searcher->search(glance).score));
        });
    });
    return values;
}

class ResultColumns {
public:
    ResultColumns(std::size_t rows, bool all_moves)
        : score_{new_array<float>(rows)},
          move_{new_array<std::int8_t>(rows)},
          lower_{new_array<std::int8_t>(rows)},
          upper_{new_array<std::int8_t>(rows)},
          depth_{new_array<std::int8_t>(rows)},
          nodes_{new_array<std::uint64_t>(rows)} {
        if (all_moves) move_scores_ = new_array<float>(rows, kMoveNumbers);
    }

    /// Needs no GIL.
    void store(std::size_t row, const Result& result) const {
        score_.data()[row] = static_cast<float>(in_discs(result.score));
        move_.data()[row] = static_cast<std::int8_t>(
            result.lines.empty() ? kNoMoveNumber : number_of(result.lines.front().move));
        lower_.data()[row] = static_cast<std::int8_t>(result.bounds.lower.count());
        upper_.data()[row] = static_cast<std::int8_t>(result.bounds.upper.count());
        depth_.data()[row] = static_cast<std::int8_t>(result.depth.count());
        nodes_.data()[row] = result.nodes;
        if (!move_scores_) return;
        float* const scores = move_scores_->data() + row * kMoveNumbers;
        std::fill_n(scores, kMoveNumbers, std::numeric_limits<float>::quiet_NaN());
        for (const Line& line : result.lines) {
            scores[number_of(line.move)] = static_cast<float>(in_discs(line.score));
        }
    }

    [[nodiscard]] nb::dict by_name() const {
        nb::dict columns;
        columns["score"] = score_;
        columns["move"] = move_;
        columns["lower"] = lower_;
        columns["upper"] = upper_;
        columns["depth"] = depth_;
        columns["nodes"] = nodes_;
        if (move_scores_) columns["move_scores"] = *move_scores_;
        return columns;
    }

private:
    NewArray<float> score_;
    NewArray<std::int8_t> move_;
    NewArray<std::int8_t> lower_;
    NewArray<std::int8_t> upper_;
    NewArray<std::int8_t> depth_;
    NewArray<std::uint64_t> nodes_;
    std::optional<NewArray<float>> move_scores_;
};

/// Gathers the rows that one thread can answer, and gives each of the others all threads.
class RowSolver {
public:
    RowSolver(const SearcherOptions& options, const ResultColumns& columns, std::stop_token stop)
        : solvers_{options}, columns_{columns}, stop_{std::move(stop)} {}

    void add(std::size_t row, const Request& request) {
        if (!SolverPool::is_modest(request)) return solve_together(row, request);
        rows_.push_back(row);
        requests_.push_back(request);
        if (rows_.size() >= kMostWaitingPerThread * solvers_.options().threads) finish();
    }

    void finish() {
        if (solvers_.can_share_out(rows_.size())) {
            solvers_.share_out(requests_, stop_, [this](std::size_t i, const Result& result) {
                columns_.store(rows_[i], result);
            });
        } else {
            for (std::size_t i = 0; i < rows_.size(); ++i) solve_together(rows_[i], requests_[i]);
        }
        rows_.clear();
        requests_.clear();
    }

private:
    static constexpr std::size_t kMostWaitingPerThread = 4096;

    void solve_together(std::size_t row, const Request& request) {
        if (stop_.stop_requested()) return;
        columns_.store(row, solvers_.search_together(request, stop_, {}));
    }

    SolverPool solvers_;
    const ResultColumns& columns_;
    std::stop_token stop_;
    std::vector<std::size_t> rows_;
    std::vector<Request> requests_;
};

nb::dict search_each(const Boards& boards, const Options& options, std::optional<int> exact_empties,
                     bool all_moves, bool win_loss_draw) {
    const std::size_t rows = boards.shape(0);
    const Settings settings = settings_in(options, Settings::for_whole_machine());
    const Rules rules = settings.rules_or_default();
    settings.searcher.require_fit_for(rules);
    const Question question{settings.effort, exact_empties, all_moves, win_loss_draw};
    const ResultColumns columns{rows, all_moves};
    run_interruptibly([&](const std::stop_token& stop) {
        // A bad row is refused before hours are spent on those above it.
        for_rows_in({0, rows, 0},
                    [&](std::size_t row) { std::ignore = position_in(boards, row, rules); });
        RowSolver solver{settings.searcher, columns, stop};
        for (std::size_t row = 0; row < rows && !stop.stop_requested(); ++row) {
            solver.add(row, question.about(position_in(boards, row, rules)));
        }
        solver.finish();
    });
    return columns.by_name();
}

}  // namespace

void bind_searches(nb::module_& module) {
    module.def("evaluate", evaluate_each)
        .def("search", search_each, nb::arg("boards"), nb::arg("options"),
             nb::arg("exact") = nb::none(), nb::arg("all_moves") = false,
             nb::arg("win_loss_draw") = false,
             nb::sig("def search(boards: NDArray[numpy.uint64], options: dict[str, bytes], "
                     "exact: int | None = None, all_moves: bool = False, "
                     "win_loss_draw: bool = False) -> dict[str, typing.Any]"));
}

}  // namespace outflank::python
