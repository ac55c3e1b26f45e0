// Edax's options, which work on the command line, in a file and as commands.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "player/session.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::edax {

/// Who moves without being asked, numbered as in the `mode` command.
enum class Mode : std::uint8_t { White, Black, Both, Neither };

/// As numbered by `-verbose`.
enum class Verbosity : std::uint8_t { Quiet, Results, Passes };

/// What the console does when a game has been played out.
struct AfterGame {
    /// Where the game is added.
    std::filesystem::path file;
    bool stores_in_book = false;
    bool swaps_colours = false;
    /// Games to play in a row, this one included.
    int games_left = 1;
    bool quits = false;
    bool starts_anew = false;
};

/// What the options govern: a value, so that it can be changed on trial.
struct ConsoleSettings {
    Settings session;
    std::optional<TimeControl> time_control;
    Mode mode = Mode::Neither;
    Verbosity verbosity = Verbosity::Results;
    Discs alpha = -kWipeOut;
    Discs beta = kWipeOut;
    /// These two reach the session's settings through `open_book`.
    std::optional<bool> uses_book;
    std::filesystem::path book_file;
    AfterGame after_game;
    std::vector<std::filesystem::path> log_files;
    /// Those that have been read.
    std::vector<std::filesystem::path> option_files;

    /// From alpha and beta, in whichever order they were given.
    [[nodiscard]] Bounds window() const;
};

struct ConsoleOption {
    std::string_view name;
    std::string_view short_name;
    /// Empty for a flag.
    std::string_view value_name;
    std::string_view help;
    /// Throws `Error`.
    void (*read)(ConsoleSettings&, Words& value);
};

[[nodiscard]] std::span<const ConsoleOption> options();
/// By either name; null if there is none.
[[nodiscard]] const ConsoleOption* option_named(std::string_view name);

/// Reads "[set] NAME [=] VALUE". False if there is no such option; throws `Error` for a bad value.
[[nodiscard]] bool read_option(ConsoleSettings& settings, Words line);
/// One to a line, as in `edax.ini`. Throws an `Error` that names the line.
void read_option_file(ConsoleSettings& settings, const std::filesystem::path& file);

}  // namespace outflank::protocol::edax
