#include "tools/cli/shared_options.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "engine/system/resources.hpp"
#include "eval/guide/guide.hpp"
#include "eval/weights.hpp"
#include "tools/cli/readers.hpp"

namespace outflank::cli {
namespace {

constexpr std::int64_t kLargestInt = std::numeric_limits<int>::max();
constexpr std::int64_t kLargestCount = std::numeric_limits<std::int64_t>::max();
constexpr double kLongestMoveTime = 1e9;

}  // namespace

EngineOptions EngineOptions::for_whole_machine() {
    const auto quarter_of_memory = static_cast<int>(system::usable_memory() >> 22);
    return {.searcher = {.threads = std::min(system::usable_cores(), kMaxThreads),
                         .hash = Mebibytes{std::clamp(quarter_of_memory, 1, 256)}}};
}

void EngineOptions::add_to(Command& command) {
    add_threads_option(command, searcher.threads);
    command.option("--hash", "MIB", integer_into(searcher.hash, 1, kLargestInt),
                   fmt::format("Transposition memory in all (default {})", searcher.hash.count()));
    add_cpu_option(command, searcher.cpu);
    command.option("--weights", "FILE", text_into(weights),
                   "Evaluator weights (default: the embedded ones)");
    command.option("--guide", "FILE", text_into(guide),
                   "The solver's move ordering (default: the embedded one)");
}

SearcherOptions EngineOptions::load() const {
    SearcherOptions loaded = searcher;
    if (weights) loaded.weights = Weights::load(*weights);
    if (guide) loaded.guide = Guide::read(*guide);
    return loaded;
}

void add_limit_options(Command& command, Limits& limits) {
    command.option("--depth", "N", integer_into(limits.depth, 0, kLargestInt),
                   "Look so many moves ahead; 0 is the static evaluation");
    command.option("--move-time", "SECONDS", decimal_into(limits.move_time, 0, kLongestMoveTime),
                   "Search each position for at most so long");
    command.option("--nodes", "N", integer_into(limits.nodes, 1, kLargestCount),
                   "Stop each search after about so many nodes");
    const auto read_confidence = [&limits](const std::string& text) {
        const std::string number = text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0));
        limits.confidence = confidence_of_at_least(parse_decimal(number, 1, 100));
    };
    command.option("--confidence", "PERCENT", read_confidence,
                   "Prune what is this sure not to matter; 100 prunes nothing");
}

void add_rules_option(Command& command, std::optional<Rules>& rules) {
    const auto read = [&rules](const std::string& name) {
        rules = rules_named(name);
        if (!rules) throw Error{fmt::format("\"{}\" is not othello, reversi or cascade", name)};
    };
    command.option("--rules", "NAME", read, "othello (the default), reversi or cascade");
}

void add_cpu_option(Command& command, Cpu& cpu) {
    const auto read = [&cpu](const std::string& name) {
        for (const Cpu candidate : kCpus) {
            if (name_of(candidate) != name) continue;
            require_runnable(candidate);
            cpu = candidate;
            return;
        }
        throw Error{fmt::format("\"{}\" is not scalar, avx2, avx512 or neon", name)};
    };
    command.option("--cpu", "PATH", read,
                   fmt::format("scalar, avx2, avx512 or neon (default here: {})", name_of(cpu)));
}

void add_threads_option(Command& command, int& threads) {
    command.option("--threads", "N", integer_into(threads, 1, kMaxThreads),
                   fmt::format("Threads to work with (default {})", threads));
}

void add_seed_option(Command& command, std::uint64_t& seed) {
    command.option("--seed", "N", integer_into(seed, 0, kLargestCount),
                   "Fixes every random choice");
}

void add_shard_option(Command& command, Shard& shard) {
    const auto read = [&shard](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) throw Error{fmt::format("\"{}\" is not K/N", text)};
        shard.count = static_cast<int>(parse_integer(text.substr(slash + 1), 1, kLargestInt));
        shard.number = static_cast<int>(parse_integer(text.substr(0, slash), 1, shard.count));
    };
    command.option("--shard", "K/N", read, "Do only the K-th of N equal shares");
}

}  // namespace outflank::cli
