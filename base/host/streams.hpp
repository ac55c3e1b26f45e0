// Standard input and output for a program that must stay responsive: every wait can be cut short.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/stopwatch.hpp"

namespace outflank::system {

/// To be called first. It keeps a standard stream that was closed at the start from being mistaken
/// for the next file that is opened. Reading it then finds the end, and writing it fails.
void prepare_standard_streams();

/// Waits for some bytes of stdin. Empty at the end of input; nothing if stopped or out of patience.
[[nodiscard]] std::optional<std::string> read_input(const std::stop_token& stop,
                                                    std::optional<Seconds> patience = {});

/// Writes to stdout without buffering. False if nobody reads it any more; throws `Error` on any
/// other failure.
[[nodiscard]] bool write_output(std::string_view text);

/// Waits until nobody reads stdout any more. False if stopped first.
[[nodiscard]] bool await_closed_output(const std::stop_token& stop);

}  // namespace outflank::system
