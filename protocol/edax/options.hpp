// Edax's options, which work both on the command line and as commands.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "player/session.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::edax {

/// Who moves without being asked, numbered as in the `mode` command.
enum class Mode : std::uint8_t { White, Black, Both, Neither };

/// What the options govern: a value, so that it can be changed on trial.
struct ConsoleSettings {
    Settings session;
    std::optional<TimeControl> time_control;
    Mode mode = Mode::Neither;
    bool quiet = false;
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

}  // namespace outflank::protocol::edax
