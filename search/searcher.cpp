#include "search/searcher.hpp"

#include <algorithm>
#include <exception>
#include <new>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/resources.hpp"
#include "search/memory.hpp"
#include "search/parallel/thread_pool.hpp"
#include "search/root/root_moves.hpp"
#include "search/root/schedule.hpp"
#include "search/solver_reach.hpp"
#include "search/time_budget.hpp"

namespace outflank {
namespace {

constexpr int kMebibyteShift = 20;

void require_valid(const SearcherOptions& options) {
    require_runnable(options.cpu);
    if (options.threads < 1 || options.threads > kMaxThreads) {
        throw Error{fmt::format("the number of threads must be from 1 to {}", kMaxThreads)};
    }
    if (options.hash < Mebibytes{1}) throw Error{"the hash table needs at least 1 MiB"};
}

Result finished_game(const Position& position) {
    const Discs margin = position.board().final_margin();
    return {.score = to_score(margin), .bounds = {margin, margin}, .exact = true, .nodes = 1};
}

}  // namespace

struct Searcher::State {
    explicit State(SearcherOptions given)
        : pool{given.threads},
          options{std::move(given)},
          table{static_cast<std::size_t>(options.hash.count()) << kMebibyteShift} {
        require_room_for_stacks(options.threads);
    }

    static std::unique_ptr<State> make(const SearcherOptions& options,
                                       const SearcherOptions* replaced) {
        require_valid(options);
        require_memory_for(options, system::usable_memory(), replaced);
        try {
            return std::make_unique<State>(options);
        } catch (const std::bad_alloc&) {
            throw Error{fmt::format("not enough memory for a hash table of {} MiB with {} thread{}",
                                    options.hash.count(), options.threads,
                                    options.threads > 1 ? "s" : "")};
        }
    }

    void forget() {
        table.forget();
        pool.forget();
    }

    /// Entries under one flip rule are false under the other.
    void prepare_for(Rules rules) {
        options.require_fit_for(rules);
        const auto wanted =
            options.weights ? options.weights : Weights::embedded(rule_set(rules).flip_rule);
        if (wanted == weights) return;
        const bool own_guide_fits =
            options.guide && options.guide->flip_rule == wanted->flip_rule();
        guide = own_guide_fits ? options.guide : Guide::embedded(wanted->flip_rule());
        weights = wanted;
        probcut.emplace(*weights);
        forget();
    }

    Result deepen(Tree& tree, const Request& request, const std::stop_token& stop,
                  const Observer& observer);

    ThreadPool pool;
    SearcherOptions options;
    TranspositionTable table;
    std::shared_ptr<const Weights> weights;
    std::shared_ptr<const Guide> guide;
    std::optional<ProbCut> probcut;
    Stopwatch stopwatch;
    SearchSpeed speed;
    Lag lag;
};

Result Searcher::State::deepen(Tree& tree, const Request& request, const std::stop_token& stop,
                               const Observer& observer) {
    const int empties = request.position.empties();
    RootMoves moves{tree, request};
    Result result{.depth = Depth{1}};
    const auto update = [&]() -> const Result& {
        result.lines = moves.lines();
        result.bounds = moves.proved_bounds();
        result.score = result.lines.front().score =
            std::clamp(result.lines.front().score, to_score(result.bounds.lower),
                       to_score(result.bounds.upper));
        result.nodes = pool.nodes();
        result.elapsed = pool.elapsed();
        return result;
    };

    const std::optional<TimeBudget> budget = budget_time(request, speed, lag);
    Doubt doubt;
    ThreadPool::Watch watch{
        .stopwatch = stopwatch, .node_limit = request.limits.nodes, .on_poll = options.on_poll};
    if (budget) watch.time_limit = budget->hard;
    // A tick comes from deep in the tree, where unwinding would destroy split points in use.
    std::exception_ptr tick_failure;
    const auto tick = [&] {
        try {
            if (!tick_failure) observer.on_tick(update());
        } catch (...) {
            tick_failure = std::current_exception();
            pool.stop();
        }
    };
    if (observer.on_tick) watch.on_tick = tick;
    {
        ThreadPool::SearchScope scope{pool, std::move(watch)};
        const std::stop_callback on_stop{stop, [this] { pool.stop(); }};
        const Aim aim = can_afford_proof(request, speed, lag) ? Aim::Proof : Aim::Estimate;
        for (const Draft draft : schedule_passes(request, aim)) {
            if (is_needless(draft, request, moves.lines().front().score)) continue;
            if (is_worth_sharing(draft, empties)) scope.call_helpers();
            if (!moves.run_pass(draft) || tick_failure) break;
            result.depth = draft.depth;
            result.confidence = draft.confidence;
            result.exact = draft == Draft{Depth{empties}, Confidence::Certain};
            if (observer.on_pass) observer.on_pass(update());
            if (!budget) continue;
            // The solver's nodes are far quicker than the midgame's.
            if (draft.depth < depth_to_meet_solver(empties)) {
                speed.measure(pool.nodes(), pool.elapsed());
            }
            doubt.note_pass(moves.lines().front().move, moves.rivals_share());
            if (pool.elapsed() >= doubt.patience(*budget)) break;
        }
    }
    if (request.limits.clock) lag.note_search(pool.elapsed() - budget->hard);
    if (tick_failure) std::rethrow_exception(tick_failure);
    return update();
}

void SearcherOptions::require_fit_for(Rules rules) const {
    if (weights) weights->require_fit_for(rules);
}

Searcher::Searcher(const SearcherOptions& options) : state_{State::make(options, nullptr)} {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

const SearcherOptions& Searcher::options() const {
    return state_->options;
}

void Searcher::reconfigure(const SearcherOptions& options, Rules rules) {
    std::unique_ptr<State> fresh = State::make(options, &state_->options);
    fresh->prepare_for(rules);
    fresh->lag = state_->lag;
    state_ = std::move(fresh);
}

void Searcher::prepare_for(Rules rules) {
    state_->prepare_for(rules);
}

void Searcher::prepare_for_time(const Limits& limits) {
    state_->table.touch_pages(table_entries_in_time(limits) * state_->options.threads);
}

void Searcher::note_lag(Seconds unseen) {
    state_->lag.note_move(unseen);
}

bool Searcher::expects_proof(const Request& request) const {
    return is_proof_in_reach(request, state_->speed, state_->lag);
}

Result Searcher::search(const Request& request, const std::stop_token& stop,
                        const Observer& observer) {
    State& state = *state_;
    const Position& position = request.position;
    if (request.window.lower >= request.window.upper) throw Error{"the window is empty"};
    const Bitboard legal = position.legal_squares();
    if (legal.any() && (legal & ~request.excluded).none()) throw Error{"every move is excluded"};
    state.stopwatch = {};
    state.prepare_for(position.rules());
    if (position.is_over()) return finished_game(position);

    const Context context{*state.weights, *state.guide, *state.probcut, state.table};
    Tree tree{tree_search_for(state.options.cpu, state.weights->flip_rule()), context,
              state.pool.leader()};
    if (request.limits.depth && *request.limits.depth <= Depth{0}) {
        const ThreadPool::SearchScope scope{state.pool, {}};
        return {.score = tree.estimate(position, kFullWindow, {Depth{0}, Confidence::Certain}),
                .nodes = 1,
                .elapsed = state.stopwatch.elapsed()};
    }
    state.table.begin_search();
    return state.deepen(tree, request, stop, observer);
}

void Searcher::forget() {
    state_->forget();
}

}  // namespace outflank
