// What the commands of `games` share.
#pragma once

#include <filesystem>

#include "player/games/filter.hpp"
#include "player/settings.hpp"
#include "tools/cli/command.hpp"
#include "tools/commands/games/games_report.hpp"

namespace outflank::cli {

/// Throws `UsageError` if there is none.
[[nodiscard]] std::filesystem::path user_data_folder();

struct GamesOptions {
    std::optional<std::filesystem::path> named_base;
    Settings settings = Settings::for_whole_machine();
    std::vector<std::string> inputs;
    games::GameFilter filter;
    report::Form form = report::Form::Table;

    void add_base_to(Command& command);
    /// `--base`, `--rules` and `--json`, which is returned.
    Option add_to(Command& command);
    Option add_csv_to(Command& command);
    void add_filter_to(Command& command);
    void add_input_to(Command& command, const std::string& help);

    /// By default a file in the user's data folder.
    [[nodiscard]] std::filesystem::path base_path() const;
    /// The INPUT, or else the start.
    [[nodiscard]] Game line() const;
    /// Those through the INPUT if there is one, or else those of `--rules` or of any rules.
    [[nodiscard]] std::vector<games::GameNumber> matching_games(const games::GameBase& base) const;
};

/// For a command that writes: says that it waits, and goes on waiting until it is interrupted.
[[nodiscard]] games::Database::KeepWaiting patiently(std::stop_token interrupt);

void add_games_add(Command games);
void add_games_queries(Command games);
void add_games_review(Command games);

}  // namespace outflank::cli
