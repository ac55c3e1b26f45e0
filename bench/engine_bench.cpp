// The kernels, the evaluator and the search, on each CPU path that this processor runs.
#include <thread>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "engine/kernels/kernels.hpp"
#include "tools/workload.hpp"

namespace outflank {
namespace {

constexpr std::uint64_t kBenchmarkSeed = 3;

void legal_moves(benchmark::State& state, Cpu cpu, Rules rules) {
    const Kernels& kernels = kernels_for(cpu, rule_set(rules).flip_rule);
    const std::vector<Position> positions = sample_positions(rules, 30, 64, kBenchmarkSeed);
    while (state.KeepRunningBatch(std::ssize(positions))) {
        for (const Position& position : positions) {
            benchmark::DoNotOptimize(kernels.legal_moves(position.board()));
        }
    }
}

void flips(benchmark::State& state, Cpu cpu, Rules rules) {
    const Kernels& kernels = kernels_for(cpu, rule_set(rules).flip_rule);
    std::vector<std::pair<Board, Square>> moves;
    for (const Position& position : sample_positions(rules, 30, 64, kBenchmarkSeed)) {
        for (const Square square : position.legal_squares())
            moves.emplace_back(position.board(), square);
    }
    while (state.KeepRunningBatch(std::ssize(moves))) {
        for (const auto& [board, square] : moves)
            benchmark::DoNotOptimize(kernels.flips(board, square));
    }
}

/// Items are nodes.
void search_samples(benchmark::State& state, Cpu cpu, Rules rules, int empties, Limits limits,
                    int move_count) {
    Searcher searcher{{.cpu = cpu}};
    const std::vector<Position> positions = sample_positions(rules, empties, 16, kBenchmarkSeed);
    std::uint64_t nodes = 0;
    while (state.KeepRunningBatch(std::ssize(positions))) {
        for (const Position& position : positions) {
            searcher.forget();
            nodes += searcher.search({position, limits, move_count}).nodes;
        }
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}

/// Nearly every node of a shallow unpruned search is a move, an update of the readings and a
/// look-up.
void evaluation(benchmark::State& state, Cpu cpu, Rules rules) {
    search_samples(state, cpu, rules, 36, {.depth = Depth{4}, .confidence = Confidence::Certain},
                   kAllMoves);
}

void solve_18_empties(benchmark::State& state, Cpu cpu, Rules rules) {
    search_samples(state, cpu, rules, 18, {}, 1);
}

/// The time from a stop request to the answer, in searches of the opening and of the endgame.
void stop_latency(benchmark::State& state) {
    Searcher searcher{{.threads = static_cast<int>(state.range(1)), .hash = Mebibytes{256}}};
    const Position position =
        sample_positions(Rules::Othello, static_cast<int>(state.range(0)), 1, kBenchmarkSeed)
            .front();
    Seconds worst{0};
    for (int round = 0; state.KeepRunning(); ++round) {
        searcher.forget();
        std::jthread search{
            [&](const std::stop_token& stop) { searcher.search({.position = position}, stop); }};
        std::this_thread::sleep_for(std::chrono::milliseconds{5 + 7 * round});
        const Stopwatch since_stop;
        search.request_stop();
        search.join();
        state.SetIterationTime(since_stop.elapsed().count());
        worst = std::max(worst, since_stop.elapsed());
    }
    state.counters["worst_ms"] = worst.count() * 1e3;
}

bool register_engine_benchmarks() {
    using Function = void (*)(benchmark::State&, Cpu, Rules);
    const std::array<std::pair<const char*, Function>, 4> functions{
        {{"legal_moves", legal_moves},
         {"flips", flips},
         {"evaluation", evaluation},
         {"solve_18_empties", solve_18_empties}}};
    for (const auto& [name, function] : functions) {
        for (const Rules rules : {Rules::Othello, Rules::Cascade}) {
            for (const Cpu cpu : kCpus) {
                if (!can_run(cpu)) continue;
                const std::string label =
                    fmt::format("{}/{}/{}", name, rule_set(rules).name, name_of(cpu));
                // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns it
                benchmark::RegisterBenchmark(label.c_str(), function, cpu, rules);
            }
        }
    }
    return true;
}

[[maybe_unused]] const bool engine_benchmarks_registered = register_engine_benchmarks();

BENCHMARK(stop_latency)
    ->ArgNames({"empties", "threads"})
    ->ArgsProduct({{50, 28}, {1, 2}})
    ->Iterations(30)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace outflank
