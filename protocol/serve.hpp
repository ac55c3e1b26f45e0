// Each of these speaks on stdin and stdout until the client quits, ends its input or stops
// listening.
#pragma once

#include <cstdint>

#include "protocol/edax/options.hpp"

namespace outflank::protocol {

enum class Dialect : std::uint8_t {
    Gtp,
    NBoard,
    Cassio,
    Ugi,
    ByFirstLine,  ///< GTP, unless the first line can only be another's.
};

/// The time control holds until the client names one.
void serve(const Settings& settings, Dialect dialect, std::optional<TimeControl> control = {});

/// Like Edax, the console gives way to another protocol when it is sent that one's greeting.
void serve_edax_console(const edax::ConsoleSettings& settings);

}  // namespace outflank::protocol
