#pragma once

namespace outflank::system {

/// While it lives, the terminal on stdin hands over each key at once and echoes nothing. The
/// terminal is restored at its end, when a signal kills the process, and while the process is
/// suspended. It does nothing if stdin is no terminal. Only one may live at a time.
class RawTerminal {
public:
    RawTerminal();
    RawTerminal(const RawTerminal&) = delete;
    RawTerminal& operator=(const RawTerminal&) = delete;
    ~RawTerminal();

    [[nodiscard]] bool is_active() const { return active_; }

private:
    bool active_;
};

/// Whether stdout is a terminal that can show colours, and `NO_COLOR` does not forbid them.
[[nodiscard]] bool output_takes_colour();
[[nodiscard]] bool locale_is_utf8();

}  // namespace outflank::system
