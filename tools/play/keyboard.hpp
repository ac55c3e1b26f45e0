#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/host/raw_terminal.hpp"
#include "engine/clock.hpp"

namespace outflank::play {

/// The player has left: by Esc, by an interruption, or by ending the input when asked for some.
class Abandoned : public std::exception {};

inline constexpr char kEscape = '\x1b';

/// Input from a terminal or a pipe. Every wait throws `Abandoned` when the player leaves.
class Keyboard {
public:
    /// Is called about ten times a second during a wait, and may end it by throwing.
    using Pulse = std::function<void()>;

    explicit Keyboard(std::stop_token interruption) : interruption_{std::move(interruption)} {}

    [[nodiscard]] bool is_terminal() const { return terminal_.is_active(); }

    /// `prompt` is a pulse too, so that a terminal can keep it up to date.
    [[nodiscard]] std::string ask(const std::function<std::string()>& prompt);
    /// Esc is a key like any other here.
    [[nodiscard]] char next_key(const Pulse& pulse);
    /// Returns when `done` is stopped. What is typed meanwhile is kept for later.
    void wait_until(std::stop_source done, const Pulse& pulse);

private:
    /// Adds to the unread keys, unless the wait is stopped or runs out.
    void take_input(const std::stop_token& stop, Seconds patience);
    /// Lets the player edit it, up to Enter.
    void read_line(std::string& line, const Pulse& pulse);
    void erase(std::string& line, std::size_t characters) const;
    [[nodiscard]] bool escape_is_due() const;

    system::RawTerminal terminal_;
    std::stop_token interruption_;
    std::string unread_;
    char previous_key_ = 0;
    bool ended_ = false;
};

}  // namespace outflank::play
