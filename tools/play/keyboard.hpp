#pragma once

#include <exception>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/host/raw_terminal.hpp"
#include "engine/clock.hpp"

namespace outflank::play {

/// The player has left: by Esc, by an interruption, or by ending the input when asked for some.
class Abandoned : public std::exception {};

/// Input from a terminal or a pipe. Every wait throws `Abandoned` when the player leaves.
class Keyboard {
public:
    explicit Keyboard(std::stop_token interruption) : interruption_{std::move(interruption)} {}

    [[nodiscard]] bool is_terminal() const { return terminal_.is_active(); }

    [[nodiscard]] std::string ask(std::string_view prompt);
    [[nodiscard]] char next_key();
    /// Returns when `done` is stopped. What is typed meanwhile is kept for later.
    void wait_until(std::stop_source done);

private:
    /// Adds to the unread keys, unless the wait is stopped or runs out.
    void take_input(const std::stop_token& stop, std::optional<Seconds> patience = {});
    void erase(std::string& line, std::size_t characters) const;
    [[nodiscard]] bool escape_is_due() const;

    system::RawTerminal terminal_;
    std::stop_token interruption_;
    std::string unread_;
    char previous_key_ = 0;
    bool ended_ = false;
};

}  // namespace outflank::play
