// GTP's commands are rows in a few tables, which dispatch them and list them.
#pragma once

#include <functional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "player/session.hpp"
#include "protocol/background.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::gtp {

/// What one command leaves for the next.
struct GtpState {
    /// `time_settings 0 1 0` means no clock, unless a `time_left` shows that it is a second a move.
    bool may_have_second_a_move = false;
};

/// One use of a command.
struct GtpCall {
    Session& session;
    GtpState& state;
    Words arguments;
    std::stop_token stop;
    /// Sends a line of a successful reply ahead of the rest.
    std::function<void(std::string_view)> stream;

    /// Takes `b`, `w`, `black`, `white` or the rule set's own name for a colour.
    Colour colour();
};

struct GtpCommand {
    std::string_view name;
    int fewest_arguments;
    int most_arguments;
    /// Returns the reply's text, or throws an `Error` and changes nothing. `SyntaxError` and
    /// `IllegalMove` are reported in the standard's words.
    std::string (*run)(GtpCall&);
    Background::Kind kind = Background::Kind::Task;
};

/// As a command's most arguments: it takes the rest of the line.
inline constexpr int kAnyNumber = 1 << 30;

[[nodiscard]] std::span<const GtpCommand> game_commands();
[[nodiscard]] std::span<const GtpCommand> clock_commands();
[[nodiscard]] std::span<const GtpCommand> gogui_commands();
[[nodiscard]] std::span<const GtpCommand> extension_commands();

/// "F5" or "pass".
[[nodiscard]] std::string vertex(Move move);
/// With blanks between them.
[[nodiscard]] std::string vertices(std::span<const Move> moves);

}  // namespace outflank::protocol::gtp
