#pragma once

#include <optional>

#include "player/session.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::ugi {

/// What a `go` asks for. It applies along with the limits of the settings.
struct GoTerms {
    std::optional<Clock> clock;
    std::optional<Depth> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<Seconds> move_time;
    bool is_infinite = false;

    /// Takes what follows `go`. Throws `Error`.
    [[nodiscard]] static GoTerms read(Words arguments, Colour mover);

    [[nodiscard]] Limits tighten(Limits limits) const;
};

}  // namespace outflank::protocol::ugi
