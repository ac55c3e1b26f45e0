#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"
#include "tools/workload.hpp"

namespace outflank::cli {
namespace {

struct BenchPart {
    Rules rules;
    int empties;
    int depth;
    int positions;
};

constexpr std::array<BenchPart, 4> kBenchParts{{{Rules::Othello, 20, 20, 10},
                                                {Rules::Othello, 40, 14, 10},
                                                {Rules::Cascade, 18, 18, 5},
                                                {Rules::Cascade, 40, 10, 5}}};
constexpr std::uint64_t kBenchSeed = 1;

struct BenchOptions {
    Settings settings;
    bool json = false;
};

struct Work {
    std::uint64_t nodes = 0;
    double seconds = 0;

    [[nodiscard]] std::string row(std::string_view label) const {
        return fmt::format("{:<32}{:>14} nodes {:7.3f} s {:6.1f} M nodes/s\n", label,
                           with_commas(nodes), seconds, static_cast<double>(nodes) / seconds / 1e6);
    }
};

ExitStatus run_bench(const BenchOptions& options) {
    const Cpu cpu = options.settings.searcher.cpu;
    Searcher searcher{{.cpu = cpu}};
    Work total;
    for (const BenchPart& part : kBenchParts) {
        Work effort;
        for (const Position& position :
             sample_positions(part.rules, part.empties, part.positions, kBenchSeed)) {
            searcher.forget();
            const Result result = searcher.search({position, {.depth = Depth{part.depth}}});
            effort = {effort.nodes + result.nodes, effort.seconds + result.elapsed.count()};
        }
        total = {total.nodes + effort.nodes, total.seconds + effort.seconds};
        if (options.json) continue;
        report::print(effort.row(fmt::format("{}, {} empties, depth {}", rule_set(part.rules).name,
                                             part.empties, part.depth)));
    }
    report::print(options.json ? json_line({{"cpu", name_of(cpu)},
                                            {"nodes", total.nodes},
                                            {"seconds", rounded(total.seconds, 3)}})
                               : total.row(fmt::format("in all, on {}", name_of(cpu))) +
                                     fmt::format("signature {}\n", total.nodes));
    return ExitStatus::Done;
}

}  // namespace

void add_bench(Command program) {
    const auto options = std::make_shared<BenchOptions>();
    Command command = program.subcommand("bench", "Time a fixed workload on one thread");
    add_settings(command, options->settings, {"cpu"});
    command.flag("--json", options->json, "Print the totals as JSON");
    command.on_run([options] { return run_bench(*options); });
}

}  // namespace outflank::cli
