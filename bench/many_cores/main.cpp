// Simulates the search on more cores than the machine has: the real search, in virtual time.
//
//   outflank_many_cores [--depth N] FILE THREADS...
//
// Without a depth it solves. Speed and nodes are given against the first number of threads, which
// is usually 1.
#include <chrono>
#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/values.hpp"
#include "bench/many_cores/virtual_time.hpp"
#include "formats/reader.hpp"
#include "search/parallel/thread_pool.hpp"
#include "search/root/root_moves.hpp"
#include "search/root/schedule.hpp"
#include "search/searcher.hpp"

namespace outflank {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kTableBytes = std::size_t{1} << 30;

// They give about the time of one thread's searches on a Zen 5 at 3 GHz.
constexpr VirtualTime::Prices kSolverPrices{.node = 30ns, .large_node = 1800ns};
constexpr VirtualTime::Prices kMidgamePrices{.node = 70ns, .large_node = 200ns};

struct Simulation {
    Seconds elapsed{0};
    Seconds at_rest{0};
    double nodes = 0;
    std::vector<Score> scores;
};

void simulate(const Request& request, int threads, TranspositionTable& table, Simulation& sum) {
    const Position& position = request.position;
    const FlipRule rule = rule_set(position.rules()).flip_rule;
    const auto weights = Weights::embedded(rule);
    const auto guide = Guide::embedded(rule);
    const ProbCut probcut{*weights};
    const Context context{*weights, *guide, probcut, table};
    table.forget();
    table.begin_search();

    VirtualTime time{request.limits.depth ? kMidgamePrices : kSolverPrices};
    ThreadPool pool{threads, time};
    Tree tree{tree_search_for(best_cpu(), rule), context, pool.leader()};
    RootMoves moves{tree, request};
    {
        ThreadPool::SearchScope scope{pool, {}};
        for (const Draft draft : schedule_passes(request, Aim::Proof)) {
            if (is_worth_sharing(draft, position.empties())) scope.call_helpers();
            moves.run_pass(draft);
        }
    }
    sum.elapsed += time.now();
    sum.at_rest += time.time_at_rest();
    sum.nodes += static_cast<double>(pool.nodes());
    sum.scores.push_back(moves.lines().front().score);
}

void compare_thread_counts(std::span<const std::string> arguments) {
    Limits limits;
    if (arguments.size() > 1 && arguments.front() == "--depth") {
        limits.depth = Depth{static_cast<int>(parse_integer(arguments[1], 1, kSquareCount))};
        arguments = arguments.subspan(2);
    }
    if (arguments.size() < 2) throw Error{"usage: [--depth N] FILE THREADS..."};
    std::vector<Position> positions;
    for (auto reader = formats::Reader::open(arguments.front()); auto record = reader.next();) {
        if (!record->game.position().is_over()) positions.push_back(record->game.position());
    }
    TranspositionTable table{kTableBytes};
    std::optional<Simulation> first;
    for (const std::string& argument : arguments.subspan(1)) {
        const auto threads = static_cast<int>(parse_integer(argument, 1, kMaxThreads));
        Simulation sum;
        for (const Position& position : positions) {
            simulate({.position = position, .limits = limits}, threads, table, sum);
        }
        if (!first) first = sum;
        if (!limits.depth && sum.scores != first->scores) {
            throw Error{"the scores depend on the threads"};
        }
        fmt::print(
            "simulated: {:4} threads {:9.4f} s, speed {:5.2f}, nodes {:4.2f}, idle {:4.1f}%\n",
            threads, sum.elapsed.count(), first->elapsed / sum.elapsed, sum.nodes / first->nodes,
            100 * (sum.at_rest / sum.elapsed) / threads);
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace outflank

int main(int argc, char** argv) {
    try {
        outflank::compare_thread_counts(std::vector<std::string>(argv + 1, argv + argc));
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
