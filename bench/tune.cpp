// Measures the solver on self-play positions and, in a build with -DOUTFLANK_TUNING=ON, searches
// for better values of the parameters in search/tuning.hpp.
//
//   outflank_tune EMPTIES COUNT [lopsided] [NAME=VALUE]... [nodes|time PREFIX...]
//
// The last part varies the parameters whose names start with a prefix, one at a time, for as long
// as the cost falls. Tune ordering weights for nodes, and band limits for time on an idle machine.
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/values.hpp"
#include "search/tunable.hpp"
#include "tools/report/output.hpp"
#include "tools/workload.hpp"

namespace outflank {
namespace {

constexpr std::uint64_t kTuningSeed = 2;
/// A smaller gain is taken for luck.
constexpr double kLeastGain = 0.003;

/// Geometric means, so that a few hard positions do not decide alone.
struct Cost {
    double nodes = 0;
    double seconds = 0;
    /// Of all positions together.
    double total_seconds = 0;
};

Cost measure(std::span<const Position> positions) {
    Searcher searcher{{.hash = Mebibytes{256}}};
    Cost logs;
    for (const Position& position : positions) {
        searcher.forget();
        const Result result = searcher.search({.position = position});
        logs.nodes += std::log(static_cast<double>(result.nodes));
        logs.seconds += std::log(result.elapsed.count());
        logs.total_seconds += result.elapsed.count();
    }
    const auto count = static_cast<double>(positions.size());
    return {std::exp(logs.nodes / count), std::exp(logs.seconds / count), logs.total_seconds};
}

void print_cost(std::string_view label, Cost cost) {
    report::print(fmt::format(
        "{:<40}{:12.0f} nodes {:9.3f} ms {:6.1f} M nodes/s {:7.2f} s in all\n", label, cost.nodes,
        cost.seconds * 1e3, cost.nodes / cost.seconds / 1e6, cost.total_seconds));
}

void assign(const std::string& setting) {
    const std::size_t equals = setting.find('=');
    for (const tuning::Tunable& tunable : tuning::tunables()) {
        if (tunable.name != setting.substr(0, equals)) continue;
        *tunable.value = static_cast<int>(parse_integer(setting.substr(equals + 1), -9999, 9999));
        return;
    }
    throw Error{fmt::format("{}: no such parameter in this build", setting)};
}

/// Steps the parameter either way for as long as that pays. True if it did.
bool improve(const tuning::Tunable& tunable, std::span<const Position> positions,
             double Cost::*measured, Cost& best) {
    for (const int step : {tunable.step, -tunable.step}) {
        const int start = *tunable.value;
        for (;;) {
            *tunable.value += step;
            const Cost cost = measure(positions);
            if (cost.*measured > best.*measured * (1 - kLeastGain)) break;
            best = cost;
            print_cost(fmt::format("{}={}", tunable.name, *tunable.value), best);
        }
        *tunable.value -= step;
        if (*tunable.value != start) return true;
    }
    return false;
}

void tune(std::span<const std::string> arguments) {
    if (arguments.size() < 2)
        throw Error{"usage: EMPTIES COUNT [lopsided] [NAME=VALUE]... [nodes|time PREFIX...]"};
    const bool is_lopsided = arguments.size() > 2 && arguments[2] == "lopsided";
    const auto sample = is_lopsided ? sample_lopsided_positions : sample_positions;
    const std::vector<Position> positions =
        sample(Rules::Othello, static_cast<int>(parse_integer(arguments[0], 1, 40)),
               static_cast<int>(parse_integer(arguments[1], 1, 100'000)), kTuningSeed);
    arguments = arguments.subspan(is_lopsided ? 3 : 2);
    for (; !arguments.empty() && arguments.front().find('=') != std::string::npos;
         arguments = arguments.subspan(1)) {
        assign(arguments.front());
    }
    Cost best = measure(positions);
    print_cost("start", best);
    if (arguments.empty()) return;

    const auto measured = arguments.front() == "time" ? &Cost::seconds : &Cost::nodes;
    for (bool improved = true; improved;) {
        improved = false;
        for (const std::string& prefix : arguments.subspan(1)) {
            for (const tuning::Tunable& tunable : tuning::tunables()) {
                if (tunable.step == 0 || !tunable.name.starts_with(prefix)) continue;
                improved |= improve(tunable, positions, measured, best);
            }
        }
    }
}

}  // namespace
}  // namespace outflank

int main(int argc, char** argv) {
    try {
        outflank::tune(std::vector<std::string>(argv + 1, argv + argc));
        return 0;
    } catch (const std::exception& error) {
        outflank::report::complain(error.what());
        return 1;
    }
}
