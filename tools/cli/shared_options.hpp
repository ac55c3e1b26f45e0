// The options that mean the same in every command that has them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "engine/shard.hpp"
#include "search/searcher.hpp"
#include "tools/cli/command.hpp"

namespace outflank::cli {

/// `--threads`, `--hash`, `--cpu`, `--weights` and `--guide`.
struct EngineOptions {
    SearcherOptions searcher;
    std::optional<std::filesystem::path> weights;
    std::optional<std::filesystem::path> guide;

    /// The defaults for batch work: all cores and a large table. Protocols take the plain ones.
    [[nodiscard]] static EngineOptions for_whole_machine();

    void add_to(Command& command);
    /// Reads the files that were named.
    [[nodiscard]] SearcherOptions load() const;
};

/// `--depth`, `--move-time`, `--nodes` and `--confidence`.
void add_limit_options(Command& command, Limits& limits);

/// Left empty unless given, since a file may name its own rules.
void add_rules_option(Command& command, std::optional<Rules>& rules);
void add_cpu_option(Command& command, Cpu& cpu);
void add_threads_option(Command& command, int& threads);
void add_seed_option(Command& command, std::uint64_t& seed);
void add_shard_option(Command& command, Shard& shard);

}  // namespace outflank::cli
