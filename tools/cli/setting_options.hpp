// The options that mean the same in every command that has them.
#pragma once

#include <initializer_list>

#include "base/shard.hpp"
#include "player/settings.hpp"
#include "tools/cli/command.hpp"

namespace outflank::cli {

/// Offers rows of the table of settings as options. What `settings` holds now is their default.
void add_settings(Command& command, Settings& settings,
                  std::initializer_list<std::string_view> names);
void add_settings(Command& command, Settings& settings, Setting::Group group);

/// The limits and the engine's resources.
void add_search_settings(Command& command, Settings& settings);

/// `--seed`, without which each run is different.
void add_fresh_seed(Command& command, Settings& settings);

/// The rules, a fresh seed, the book and the engine's resources, for a command that plays.
void add_player_settings(Command& command, Settings& settings);

void add_quiet_option(Command& command);
void add_shard_option(Command& command, Shard& shard);

}  // namespace outflank::cli
