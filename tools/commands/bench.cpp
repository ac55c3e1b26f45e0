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

struct BenchOptions {
    Settings settings;
    bool json = false;
};

std::string bench_row(std::string_view label, Work work) {
    return fmt::format("{:<32}{:>14} nodes {:7.3f} s {:6.1f} M nodes/s\n", label,
                       with_commas(work.nodes), work.seconds,
                       static_cast<double>(work.nodes) / work.seconds / 1e6);
}

ExitStatus run_bench(const BenchOptions& options) {
    const Cpu cpu = options.settings.searcher.cpu;
    Searcher searcher{{.cpu = cpu}};
    Work total;
    for (const BenchPart& part : kBenchParts) {
        const Work effort = part.run(searcher);
        total += effort;
        if (options.json) continue;
        report::print(bench_row(fmt::format("{}, {} empties, depth {}", rule_set(part.rules).name,
                                            part.empties, part.depth),
                                effort));
    }
    report::print(options.json ? json_line({{"cpu", name_of(cpu)},
                                            {"nodes", total.nodes},
                                            {"seconds", rounded(total.seconds, 3)}})
                               : bench_row(fmt::format("in all, on {}", name_of(cpu)), total) +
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
